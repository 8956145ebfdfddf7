//! Cheapest paths over the hex grid.

use std::cell::RefMut;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, VecDeque};
use std::ops::ControlFlow;

use super::sectors;
use crate::rules::Game;
use crate::world::{CountryId, Direction, Place, effort};

/// How many costs of paths are remembered.
const MOST_KNOWN_COSTS: usize = 4096;

#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    pub steps: Vec<Direction>,
    pub cost: f64,
}

impl Path {
    pub fn letters(&self) -> String {
        self.steps.iter().map(|step| step.letter()).collect()
    }
}

/// Working space that outlives a search, so that a search costs what it visits and not the size of the map.
#[derive(Default)]
pub struct SearchBuffers {
    /// For each sector, the search that last reached it and the step that led there.
    reached: Vec<(u16, Direction)>,
    search: u16,
    frontier: Frontier,
    known_costs: KnownCosts,
}

/// The answers that [`best_cost`] has given since the ground last changed.
#[derive(Default)]
struct KnownCosts {
    ground_version: (u64, u64),
    costs: BTreeMap<(CountryId, Place, Place), Option<f64>>,
}

/// The sectors that have been reached and not yet visited, with their costs. Costs are never negative, so their bits
/// sort as the numbers do.
///
/// Most land costs the same, so most sectors arrive in order and need only queue. The heap sorts the rest.
#[derive(Default)]
struct Frontier {
    in_order: VecDeque<(u64, Place)>,
    out_of_order: BinaryHeap<Reverse<(u64, Place)>>,
}

impl Frontier {
    fn start(&mut self, from: Place) {
        self.in_order.clear();
        self.out_of_order.clear();
        self.push(0.0, from);
    }

    #[inline]
    fn push(&mut self, cost: f64, at: Place) {
        let entry = (cost.to_bits(), at);
        if self.in_order.back().is_none_or(|last| last.0 <= entry.0) {
            self.in_order.push_back(entry);
        } else {
            self.out_of_order.push(Reverse(entry));
        }
    }

    #[inline]
    fn pop_cheapest(&mut self) -> Option<(f64, Place)> {
        let queued = self.in_order.front().map_or(u64::MAX, |first| first.0);
        let (bits, at) = match self.out_of_order.peek() {
            Some(Reverse((sorted, _))) if *sorted < queued => self.out_of_order.pop()?.0,
            _ => self.in_order.pop_front()?,
        };
        Some((f64::from_bits(bits), at))
    }
}

/// Visits sectors by the rising cost of getting there from `from`, which comes first, until `visit` breaks.
/// `entry_cost` is `None` for a sector that may not be entered. Neither closure may start another search.
pub fn spread<T>(
    game: &Game,
    from: Place,
    entry_cost: impl Fn(Place) -> Option<f64>,
    mut visit: impl FnMut(Place, f64) -> ControlFlow<T>,
) -> Option<T> {
    let grid = game.grid;
    let SearchBuffers { reached, search, frontier, .. } = &mut *game.search.borrow_mut();
    *search = search.wrapping_add(1);
    if reached.is_empty() || *search == 0 {
        *reached = vec![(0, Direction::Right); grid.sector_count()];
        *search = 1;
    }
    let reached = reached.as_mut_slice();
    let search = *search;
    reached[grid.index(from)].0 = search;
    frontier.start(from);
    while let Some((cost, at)) = frontier.pop_cheapest() {
        game.spend_effort(effort::VISIT);
        if let ControlFlow::Break(result) = visit(at, cost) {
            return Some(result);
        }
        for (&next, &direction) in grid.neighbours(at).iter().zip(&Direction::ALL) {
            // A sector costs the same from every side, so the first way in is the cheapest.
            let entry = &mut reached[grid.index(next)];
            if entry.0 != search {
                *entry = (search, direction);
                if let Some(more) = entry_cost(next) {
                    frontier.push(cost + more, next);
                }
            }
        }
    }
    None
}

/// The cheapest path between two sectors. `entry_cost` is `None` for a sector that may not be entered.
pub fn cheapest(game: &Game, from: Place, to: Place, entry_cost: impl Fn(Place) -> Option<f64>) -> Option<Path> {
    let cost =
        spread(
            game,
            from,
            entry_cost,
            |at, cost| if at == to { ControlFlow::Break(cost) } else { ControlFlow::Continue(()) },
        )?;
    Some(retrace(game, from, to, cost))
}

/// The way by which the last search, which began in `from`, reached `to`.
fn retrace(game: &Game, from: Place, to: Place, cost: f64) -> Path {
    let buffers = game.search.borrow();
    let mut steps = Vec::new();
    let mut at = to;
    while at != from {
        let step = buffers.reached[game.grid.index(at)].1;
        let (dx, dy) = step.offset();
        steps.push(step);
        at = game.grid.offset(at, -dx, -dy);
    }
    steps.reverse();
    Path { steps, cost }
}

/// The cheapest way for goods, entering only this country's sectors.
pub fn best_path(game: &Game, country: CountryId, from: Place, to: Place) -> Option<Path> {
    cheapest(game, from, to, |at| sectors::domestic_cost(game, country, at))
}

/// The [`best_path`] from one sector to each of the `ends` that has one. One search serves them all.
pub fn best_paths(game: &Game, country: CountryId, from: Place, ends: &[Place]) -> BTreeMap<Place, Path> {
    let entry_cost = |at| sectors::domestic_cost(game, country, at);
    let mut pending: BTreeSet<Place> =
        ends.iter().copied().filter(|&at| at == from || entry_cost(at).is_some()).collect();
    let mut found = Vec::new();
    spread(game, from, entry_cost, |at, cost| {
        found.extend(pending.take(&at).map(|end| (end, cost)));
        if pending.is_empty() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    found.into_iter().map(|(end, cost)| (end, retrace(game, from, end, cost))).collect()
}

/// The cost of the [`best_path`]. It is remembered, since every unit of a stack asks for the same when it draws supplies.
pub fn best_cost(game: &Game, country: CountryId, from: Place, to: Place) -> Option<f64> {
    let known = || RefMut::map(game.search.borrow_mut(), |buffers| &mut buffers.known_costs);
    let (key, ground_version) = ((country, from, to), game.sectors.ground_version());
    let is_outdated = known().ground_version != ground_version;
    if is_outdated || known().costs.len() >= MOST_KNOWN_COSTS {
        *known() = KnownCosts { ground_version, costs: BTreeMap::new() };
    }
    if let Some(&cost) = known().costs.get(&key) {
        return cost;
    }
    let cost = best_path(game, country, from, to).map(|path| path.cost);
    known().costs.insert(key, cost);
    cost
}

/// What the best path to `centre` costs from each of the `starts` that has one.
/// One search outwards from the centre serves them all.
pub fn costs_to(game: &Game, centre: Place, starts: &[Place]) -> BTreeMap<Place, f64> {
    let owner = game.sectors[centre].owner;
    let mut pending: BTreeSet<Place> = starts.iter().copied().filter(|&at| game.sectors[at].owner == owner).collect();
    let mut costs: BTreeMap<Place, f64> = pending.take(&centre).map(|at| (at, 0.0)).into_iter().collect();
    let Some(last_step) = sectors::domestic_cost(game, owner, centre) else { return costs };
    let entry_cost = |at| sectors::domestic_cost(game, owner, at);
    spread(game, centre, entry_cost, |first_entered, cost| {
        let reached = game.grid.neighbours(first_entered).into_iter().filter(|at| pending.remove(at));
        costs.extend(reached.map(|start| (start, cost + last_step)));
        if pending.is_empty() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    costs
}
