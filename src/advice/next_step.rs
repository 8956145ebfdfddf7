//! The way from sanctuary to a working economy and beyond the sea, one step at a time.

use super::{Advice, Concern, Duty, Order, Planner, Province, Step, exploring, migration, supply, zoning};
use crate::config::{Designation, Item, ItemCounts, UnitKind};
use crate::rules::core::sectors::WORKING_EFFICIENCY;
use crate::world::Place;

/// A country counts as young for this many updates.
const YOUTH: i32 = 40;
/// With fewer sectors than this, a country has too little choice of sites to begin building.
const SECTORS_TO_BEGIN: usize = 8;
/// One step explores, or sets up distribution for, at most this many sectors.
const SECTORS_AT_ONCE: usize = 6;
/// So few people are all needed where they are, as on a beach where they build a harbor.
const LANDING_PARTY: i32 = 30;
/// A threshold is raised when a sector could use this many times as much.
const OUTGROWN: i32 = 2;

type Proposal = Option<(Step, Vec<Order>)>;

pub(super) fn advise(planner: &mut Planner) -> Option<Advice> {
    let home = planner.home().filter(|_| planner.age() < YOUTH)?;
    let first_land = if home.places.len() < SECTORS_TO_BEGIN { explore(planner) } else { None };
    let (step, remedy) = first_land
        .or_else(|| supply(planner, &home))
        .or_else(|| develop(planner, &home))
        .or_else(|| explore(planner))
        .or_else(|| build_ship(planner, &home))
        .or_else(|| settle(planner, &home))
        .unwrap_or((Step::Wait, Vec::new()));
    Some(Advice::new(Concern::Next(step), remedy, "update"))
}

fn explore(planner: &mut Planner) -> Proposal {
    planner.limits.wants(Duty::Settling).then_some(())?;
    let orders = exploring::claim(planner, SECTORS_AT_ONCE, LANDING_PARTY);
    (!orders.is_empty()).then_some((Step::Explore, orders))
}

/// Has distribution bring sectors what they need and have no standing order for, or have outgrown.
fn supply(planner: &mut Planner, home: &Province) -> Proposal {
    let hub = home.hub.filter(|_| planner.limits.wants(Duty::Industry))?;
    let connect = |&at: &Place| {
        (!planner.is_aside(at)).then_some(())?;
        let sector = &planner[at];
        let is_staffed = sector.stock[Item::Civilians] >= migration::LEAST_PARTY;
        let (needs, mut levels) = (supply::needs(planner, sector), ItemCounts::default());
        let lacking = needs.listed().filter(|&(item, level)| level >= OUTGROWN * sector.thresholds[item].get());
        for (item, level) in lacking {
            levels[item] = level;
        }
        let centre = supply::centre_for(planner, at, home).filter(|_| is_staffed && levels.present_bits() != 0)?;
        Some((at, supply::connect(planner, at, centre, &levels)))
    };
    let (places, orders): (Vec<Place>, Vec<Vec<Order>>) =
        home.places.iter().filter(|&&at| at != hub).filter_map(connect).take(SECTORS_AT_ONCE).unzip();
    (!places.is_empty()).then(|| (Step::Supply(places), orders.concat()))
}

/// Founds the most needed industry that there are a site and workers for.
fn develop(planner: &mut Planner, home: &Province) -> Proposal {
    planner.limits.wants(Duty::Industry).then_some(())?;
    let mut missing = zoning::review(planner, home).missing;
    // A large province lacks hundreds of one kind, and they come together.
    missing.dedup();
    let (designation, sites) = missing.into_iter().find_map(|designation| {
        let sites = zoning::sites(planner, home, designation);
        let has_site = designation == Designation::HARBOR || zoning::best_site(planner, designation, &sites).is_some();
        has_site.then_some((designation, sites))
    })?;
    planner.attempt(|planner| {
        let (at, order) = zoning::place(planner, designation, &sites)?;
        let (mut orders, crew) = (vec![order], migration::crew_of(planner, at));
        orders.extend(migration::staff(planner, at));
        (planner.stock(at, Item::Civilians) >= crew / 2).then_some((Step::Develop(planner[at].new_designation), orders))
    })
}

fn settle(planner: &Planner, home: &Province) -> Proposal {
    let is_built_up = planner.limits.wants(Duty::Settling)
        && !planner.ships.is_empty()
        && zoning::review(planner, home).missing.is_empty();
    is_built_up.then(|| (Step::Settle, vec![Order::Consult("info Ships")]))
}

fn build_ship(planner: &mut Planner, home: &Province) -> Proposal {
    let harbor = *home
        .hub
        .map(|at| &planner[at])
        .filter(|_| planner.ships.is_empty() && planner.limits.wants(Duty::Settling))?;
    let ships = planner.config.tables.unit_types(UnitKind::Ship).iter();
    let known = ships.filter(|kind| f64::from(kind.tech) <= planner.country.tech());
    let kind = known.filter(|kind| kind.capacity[Item::Civilians] > 0).min_by_key(|kind| kind.cost)?;
    let is_ready = harbor.designation == Designation::HARBOR && harbor.efficiency >= WORKING_EFFICIENCY;
    let has_means = harbor.avail >= i32::from(kind.work)
        && planner.funds() >= kind.cost.into()
        && kind.materials.listed().all(|(item, amount)| harbor.stock[item] >= amount);
    (is_ready && has_means).then(|| (Step::BuildShip, vec![Order::BuildUnit(harbor.at, kind)]))
}
