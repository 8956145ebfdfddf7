//! Cheapest paths over the hex grid.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, VecDeque};
use std::ops::ControlFlow;

use super::sectors;
use crate::rules::Game;
use crate::world::{CountryId, Direction, Grid, Place, effort};

/// How many steps of paths are remembered.
const MOST_KNOWN_STEPS: usize = 1 << 15;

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
pub struct Searcher {
    /// For each sector, the search that last reached it, and the direction of the step that led there.
    reached: Vec<(u16, u8)>,
    search: u16,
    frontier: Frontier,
}

/// The answers that [`best_path`] has given since the ground last changed. Goods take the same few ways again and
/// again, and every unit of a stack asks for the same when it draws supplies.
#[derive(Default)]
pub struct KnownPaths {
    /// The ground's version, and the address of the settings.
    valid_for: (u64, usize),
    paths: BTreeMap<(CountryId, Place, Place), Option<Path>>,
    /// The steps of all the paths, and one more for each.
    size: usize,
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

impl Searcher {
    /// Works as [`spread`] does, without counting effort.
    #[inline]
    pub fn spread<T>(
        &mut self,
        grid: Grid,
        from: Place,
        entry_cost: impl Fn(Place) -> Option<f64>,
        mut visit: impl FnMut(Place, f64) -> ControlFlow<T>,
    ) -> Option<T> {
        self.start(grid, from);
        let (reached, search) = (self.reached.as_mut_slice(), self.search);
        while let Some((cost, at)) = self.frontier.pop_cheapest() {
            if let ControlFlow::Break(result) = visit(at, cost) {
                return Some(result);
            }
            for (next, direction) in grid.neighbours(at).into_iter().zip(0..) {
                // A sector costs the same from every side, so the first way in is the cheapest.
                let entry = &mut reached[grid.index(next)];
                if entry.0 != search {
                    *entry = (search, direction);
                    if let Some(more) = entry_cost(next) {
                        self.frontier.push(cost + more, next);
                    }
                }
            }
        }
        None
    }

    fn start(&mut self, grid: Grid, from: Place) {
        self.search = self.search.wrapping_add(1);
        if self.reached.is_empty() || self.search == 0 {
            // Not `vec!`: a search reads before it writes, which takes two page faults for each untouched page.
            self.reached.clear();
            self.reached.resize(grid.sector_count(), (0, 0));
            self.search = 1;
        }
        self.reached[grid.index(from)].0 = self.search;
        self.frontier.start(from);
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
    game.searcher.borrow_mut().spread(game.grid, from, entry_cost, |at, cost| {
        game.spend_effort(effort::VISIT);
        visit(at, cost)
    })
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
    let searcher = game.searcher.borrow();
    let mut steps = Vec::new();
    let mut at = to;
    while at != from {
        let step = Direction::ALL[usize::from(searcher.reached[game.grid.index(at)].1)];
        let (dx, dy) = step.offset();
        steps.push(step);
        at = game.grid.offset(at, -dx, -dy);
    }
    steps.reverse();
    Path { steps, cost }
}

/// The cheapest way for goods, entering only this country's sectors.
pub fn best_path(game: &Game, country: CountryId, from: Place, to: Place) -> Option<Path> {
    let mut known = game.known_paths.borrow_mut();
    let valid_for = (game.sectors.ground_version(), std::ptr::from_ref(game.config).addr());
    if known.valid_for != valid_for || known.size >= MOST_KNOWN_STEPS {
        *known = KnownPaths { valid_for, ..KnownPaths::default() };
    }
    if let Some(path) = known.paths.get(&(country, from, to)) {
        return path.clone();
    }
    let path = cheapest(game, from, to, |at| sectors::domestic_cost(game, country, at));
    known.size += 1 + path.as_ref().map_or(0, |path| path.steps.len());
    known.paths.insert((country, from, to), path.clone());
    path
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
