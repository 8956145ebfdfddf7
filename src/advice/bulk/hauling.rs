//! Matching sectors that have something with sectors that want it, nearest first.

use std::collections::BTreeMap;

use super::{End, MOST_ORDERS};
use crate::advice::Search;
use crate::rules::core::math;
use crate::world::{Direction, Grid, Place};

/// The sectors that the searches of one plan may visit: so many, and so many more for each sector of the country.
const VISITS: (usize, usize) = (200_000, 40);

/// A sector that can send something.
pub struct Source {
    pub spare: i32,
    pub mobility: i32,
    /// What one of the item weighs when it leaves this sector.
    pub weight: f64,
}

pub struct Haul {
    pub from: Place,
    pub to: Place,
    pub amount: i32,
    pub mobility: f64,
    pub path: Vec<Direction>,
}

/// The loads of one plan, and the searching that it has left.
pub struct Hauling {
    grid: Grid,
    pub hauls: Vec<Haul>,
    visits_left: usize,
    is_cut_short: bool,
}

impl Hauling {
    pub fn new(grid: Grid, sectors: usize) -> Hauling {
        Hauling { grid, hauls: Vec::new(), visits_left: VISITS.0 + VISITS.1 * sectors, is_cut_short: false }
    }

    pub fn end(&self) -> End {
        if self.is_cut_short { End::TooLong } else { End::Done }
    }

    /// Adds loads until no source can reach a sector that wants more. No sector may be on both sides.
    pub fn supply(
        &mut self,
        mut sources: BTreeMap<Place, Source>,
        mut wanted: BTreeMap<Place, i32>,
        entry_cost: impl Fn(Place) -> Option<f64>,
    ) {
        sources.retain(|&at, source| source.spare > 0 && source.mobility > 0 && entry_cost(at).is_some());
        wanted.retain(|&at, amount| *amount > 0 && entry_cost(at).is_some());
        while !self.is_cut_short && self.pair_off(&mut sources, &mut wanted, &entry_cost) {}
    }

    /// Searches outwards from all of the smaller side at once, and pairs each sector of the other side with the nearest
    /// of those. One search thus serves a warehouse and all its customers. False if it finds no pair.
    fn pair_off(
        &mut self,
        sources: &mut BTreeMap<Place, Source>,
        wanted: &mut BTreeMap<Place, i32>,
        entry_cost: &impl Fn(Place) -> Option<f64>,
    ) -> bool {
        let is_from_sources = sources.len() <= wanted.len();
        let starts: Vec<Place> =
            if is_from_sources { sources.keys().copied().collect() } else { wanted.keys().copied().collect() };
        let mut search = Search::from_all(self.grid, starts, entry_cost);
        let mut nearest_start: BTreeMap<Place, Place> = BTreeMap::new();
        let mut visits_at_last_pair = None;
        // Where the nearest start has dropped out, the search finds nobody. Once it has gone as far again in vain, a new
        // one from the starts that are left does better.
        while !sources.is_empty()
            && !wanted.is_empty()
            && visits_at_last_pair.is_none_or(|visits| nearest_start.len() < 2 * visits)
            && let Some((at, outward_cost)) = search.next()
        {
            if self.visits_left == 0 || self.hauls.len() >= MOST_ORDERS {
                self.is_cut_short = true;
                break;
            }
            self.visits_left -= 1;
            let start = search.came_from(at).and_then(|before| nearest_start.get(&before).copied()).unwrap_or(at);
            nearest_start.insert(at, start);
            let (from, to) = if is_from_sources { (start, at) } else { (at, start) };
            let (Some(source), Some(lacking)) = (sources.get_mut(&from), wanted.get_mut(&to)) else { continue };
            visits_at_last_pair = Some(nearest_start.len());
            // The way back enters the same sectors, but for the one at each end.
            let entry = |at| entry_cost(at).unwrap_or_default();
            let each = source.weight * (outward_cost + if is_from_sources { 0.0 } else { entry(to) - entry(from) });
            let affordable = math::floor(f64::from(source.mobility) / each);
            let amount = source.spare.min(*lacking).min(affordable);
            let mobility = f64::from(amount) * each;
            if amount > 0 {
                let outward = search.path_to(at);
                let path = if is_from_sources {
                    outward
                } else {
                    outward.into_iter().rev().map(|step| step.turned(3)).collect()
                };
                self.hauls.push(Haul { from, to, amount, mobility, path });
            }
            source.spare -= amount;
            source.mobility -= math::ceil(mobility);
            *lacking -= amount;
            if source.spare == 0 || source.mobility <= 0 || amount == affordable {
                sources.remove(&from);
            }
            if *lacking == 0 {
                wanted.remove(&to);
            }
        }
        visits_at_last_pair.is_some()
    }
}
