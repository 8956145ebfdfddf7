//! Feeding an area, levelling a commodity over it, and gathering one from it, all with `move`.

use std::collections::{BTreeMap, BTreeSet};

use super::hauling::{Haul, Hauling, Source};
use super::{Action, Plan, Planned, Quota, stocks};
use crate::advice::Planner;
use crate::config::{Item, Level};
use crate::rules::core::{math, sectors};
use crate::rules::update::forecast;
use crate::world::{Place, Sector};

/// A stock for each of some sectors.
pub type Levels = BTreeMap<Place, i32>;

/// Where a commodity is to go, and where it may come from.
#[derive(Clone, Debug)]
pub struct Targets {
    pub item: Item,
    /// In each round, the sectors of the first part are brought up to their levels, from what those of the second have
    /// above theirs. The last round's first part is the whole aim.
    rounds: Vec<(Levels, Levels)>,
}

impl Targets {
    /// Brings an area the food to survive the next update, or also that for its births. Food comes first from sectors
    /// that have enough for their own births, and nobody's births come before another's life.
    pub fn feed(planner: &Planner, area: &BTreeSet<Place>, is_to_grow: bool) -> Targets {
        let (config, research) = (planner.config, planner.country.levels[Level::Research]);
        let to_survive = |sector: &Sector| {
            forecast::famine_in(config, sector).map_or(0, |famine| sector.stock[Item::Food].get() + famine.shortfall)
        };
        let to_grow = |sector: &Sector| forecast::food_to_grow(config, sector, research).unwrap_or_default();
        let everywhere = || planner.sectors.keys();
        let surviving = levels(planner, area, to_survive);
        let mut rounds = vec![
            (surviving.clone(), levels(planner, everywhere(), to_grow)),
            (surviving, levels(planner, everywhere(), |_| 0)),
        ];
        if is_to_grow {
            let to_thrive = |sector: &Sector| to_survive(sector).max(to_grow(sector));
            rounds.push((levels(planner, area, to_thrive), levels(planner, everywhere(), to_grow)));
        }
        Targets { item: Item::Food, rounds }
    }

    /// Brings each sector of an area to a level, from those in it that have more. Without a level, each part of the area
    /// that hangs together shares out what it has.
    pub fn spread(planner: &Planner, area: &BTreeSet<Place>, item: Item, level: Option<i32>) -> Targets {
        if let Some(level) = level {
            let even = levels(planner, area, |_| level);
            return Targets { item, rounds: vec![(even.clone(), even)] };
        }
        let mut even = Levels::new();
        for province in planner.provinces() {
            let takes_part =
                |at: &&Place| area.contains(at) && !(item == Item::Civilians && planner[**at].is_occupied());
            let places: Vec<Place> = province.places.iter().filter(takes_part).copied().collect();
            let total: i64 = places.iter().map(|&at| i64::from(planner.stock(at, item))).sum();
            let share = total / places.len().max(1) as i64;
            even.extend(places.into_iter().map(|at| (at, share as i32)));
        }
        // Those that have only one too many are asked last, since a BTU is much to pay for that.
        let one_more = even.iter().map(|(&at, &share)| (at, share + 1)).collect();
        Targets { item, rounds: vec![(even.clone(), one_more), (even.clone(), even)] }
    }

    /// Brings a commodity from an area to one sector.
    pub fn gather(planner: &Planner, area: &BTreeSet<Place>, item: Item, quota: Quota, to: Place) -> Targets {
        let kept = levels(planner, area.iter().filter(|&&at| at != to), |_| quota.left_behind());
        let amount = if quota.0 > 0 {
            quota.0
        } else {
            let spare = kept.iter().map(|(&at, &kept)| stocks::spare(planner.config, &planner[at], item, kept));
            spare.fold(0, i32::saturating_add)
        };
        let level = levels(planner, &[to], |sector| sector.stock[item].get().saturating_add(amount));
        Targets { item, rounds: vec![(level, kept)] }
    }

    /// The sectors that are short of their aim, and by how much.
    pub fn shortfalls(&self, planner: &Planner) -> Vec<(Place, i32)> {
        let aims = self.rounds.last().into_iter().flat_map(|(aims, _)| aims).filter(|&(&at, _)| planner.owns(at));
        aims.map(|(&at, &aim)| (at, aim - planner.stock(at, self.item))).filter(|&(_, lack)| lack > 0).collect()
    }

    pub fn plan(&self, planner: &mut Planner) -> Plan {
        let (config, item, research) = (planner.config, self.item, planner.country.levels[Level::Research]);
        let mut hauling = Hauling::new(planner.grid, planner.sectors.len());
        for (aims, kept) in &self.rounds {
            let lack = |(&at, &aim): (&Place, &i32)| {
                let room = stocks::room(config, research, planner.sectors.get(&at)?, item);
                Some((at, (aim - planner.stock(at, item)).min(room))).filter(|&(_, lack)| lack > 0)
            };
            let wanted: Levels = aims.iter().filter_map(lack).collect();
            let source = |(&at, &kept): (&Place, &i32)| {
                let sector = planner.sectors.get(&at).filter(|_| !wanted.contains_key(&at))?;
                let weight = config.tables.item(item).weight.real() / sectors::packing(config, sector, item);
                let spare = stocks::spare(config, sector, item, kept);
                Some((at, Source { spare, mobility: sector.mobility.get(), weight }))
            };
            let (sources, earlier) = (kept.iter().filter_map(source).collect(), hauling.hauls.len());
            hauling.supply(sources, wanted, |at| planner.entry_cost(at));
            for haul in &hauling.hauls[earlier..] {
                planner.edit(haul.from, |sector| {
                    sector.stock[item] -= haul.amount;
                    sector.mobility -= math::ceil(haul.mobility);
                });
                planner.edit(haul.to, |sector| sector.stock[item] += haul.amount);
            }
        }
        Plan { end: hauling.end(), orders: moves(item, hauling.hauls) }
    }
}

fn levels<'a>(
    planner: &Planner,
    places: impl IntoIterator<Item = &'a Place>,
    level: impl Fn(&Sector) -> i32,
) -> Levels {
    places.into_iter().filter_map(|&at| Some((at, level(planner.sectors.get(&at)?)))).collect()
}

/// One `move` for each pair of sectors, however many rounds had a load for it.
fn moves(item: Item, hauls: Vec<Haul>) -> Vec<Planned> {
    let mut merged: Vec<Haul> = Vec::new();
    let mut positions = BTreeMap::new();
    for haul in hauls {
        let position = *positions.entry((haul.from, haul.to)).or_insert(merged.len());
        match merged.get_mut(position) {
            Some(first) => {
                first.amount += haul.amount;
                first.mobility += haul.mobility;
            }
            None => merged.push(haul),
        }
    }
    let order =
        |Haul { from, to, amount, mobility, .. }| Planned { action: Action::Move { item, from, amount, to }, mobility };
    merged.into_iter().map(order).collect()
}
