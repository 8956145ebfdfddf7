//! Cheapest ways over what a country knows, which unlike [`paths`](crate::rules::core::paths) needs no game to search in.

use std::cmp::Reverse;
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BinaryHeap};

use crate::world::{Direction, Grid, Place};

/// Yields places by the rising cost of getting there, each with that cost, beginning with the start.
pub struct Search<F> {
    grid: Grid,
    /// What entering a sector costs, or `None` if it may not be entered.
    entry_cost: F,
    /// The places to yield next, by the bits of their costs, which are never negative and so sort as the costs do.
    frontier: BinaryHeap<Reverse<(u64, Place)>>,
    /// The step that led to each place, and where it came from.
    reached: BTreeMap<Place, Option<(Direction, Place)>>,
}

impl<F: Fn(Place) -> Option<f64>> Search<F> {
    pub fn new(grid: Grid, from: Place, entry_cost: F) -> Search<F> {
        Search::from_all(grid, vec![from], entry_cost)
    }

    /// A search in which each place is reached from the nearest of several starts.
    pub fn from_all(grid: Grid, starts: Vec<Place>, entry_cost: F) -> Search<F> {
        let frontier = starts.iter().map(|&at| Reverse((0, at))).collect();
        Search { grid, entry_cost, frontier, reached: starts.into_iter().map(|at| (at, None)).collect() }
    }

    /// The place before one that has been yielded, unless that is a start.
    pub fn came_from(&self, at: Place) -> Option<Place> {
        self.reached.get(&at)?.map(|(_, before)| before)
    }

    /// The way from the start to a place that has been yielded.
    pub fn path_to(&self, mut at: Place) -> Vec<Direction> {
        let mut steps = Vec::new();
        while let Some(&Some((step, before))) = self.reached.get(&at) {
            steps.push(step);
            at = before;
        }
        steps.reverse();
        steps
    }

    /// The way to the nearest goal. It is empty if the start is one.
    pub fn path_to_any(mut self, is_goal: impl Fn(Place) -> bool) -> Option<Vec<Direction>> {
        let (goal, _) = self.find(|&(at, _)| is_goal(at))?;
        Some(self.path_to(goal))
    }
}

impl<F: Fn(Place) -> Option<f64>> Iterator for Search<F> {
    type Item = (Place, f64);

    fn next(&mut self) -> Option<(Place, f64)> {
        let Reverse((bits, at)) = self.frontier.pop()?;
        let cost = f64::from_bits(bits);
        for (next, step) in self.grid.neighbours(at).into_iter().zip(Direction::ALL) {
            // A sector costs the same from every side, so the first way in is the cheapest.
            if let Entry::Vacant(entry) = self.reached.entry(next) {
                entry.insert(Some((step, at)));
                self.frontier.extend((self.entry_cost)(next).map(|more| Reverse(((cost + more).to_bits(), next))));
            }
        }
        Some((at, cost))
    }
}
