//! Claiming all the free land in view, with `explore`.

use std::collections::{BTreeMap, BTreeSet};

use super::hauling::{Haul, Hauling, Source};
use super::{Action, End, Plan, Planned, stocks};
use crate::advice::Planner;
use crate::config::{Designation, Item};
use crate::world::Place;

/// Sends one person from the nearest of the `bases` to each sector of `free` that any can reach, and takes those sectors
/// off that list. Explorers may cross free land on their way.
pub fn claim(planner: &Planner, free: &mut BTreeMap<Place, Designation>, item: Item, bases: &BTreeSet<Place>) -> Plan {
    let config = planner.config;
    let source = |&at: &Place| {
        let sector = planner.sectors.get(&at)?;
        let (spare, weight) = (stocks::spare(config, sector, item, 0), config.tables.item(item).weight.real());
        Some((at, Source { spare, mobility: sector.mobility.get(), weight }))
    };
    let entry_cost = |at| planner.entry_cost(at).or_else(|| config.tables.sector(*free.get(&at)?).base_cost(0));
    let mut hauling = Hauling::new(planner.grid, planner.sectors.len() + free.len());
    hauling.supply(bases.iter().filter_map(source).collect(), free.keys().map(|&at| (at, 1)).collect(), entry_cost);
    let end = if hauling.end() == End::Done && !hauling.hauls.is_empty() { End::OutOfSight } else { hauling.end() };
    let order = |Haul { from, to, mobility, path, .. }| {
        free.remove(&to);
        Planned { action: Action::Explore { item, from, path, to }, mobility }
    };
    Plan { orders: hauling.hauls.into_iter().map(order).collect(), end }
}
