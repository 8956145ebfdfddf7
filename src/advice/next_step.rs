//! The way from sanctuary to a working economy and beyond the sea, one step at a time.

use super::{Advice, Concern, Domain, Order, Province, Step, exploring, migration, supply, zoning};
use crate::config::{Designation, Item, ItemCounts, UnitKind};
use crate::rules::core::sectors::WORKING_EFFICIENCY;
use crate::world::Place;

/// A country counts as young for this many updates.
const YOUTH: i32 = 40;
/// Until it has this many sectors, it has too little choice of sites to begin building.
const ELBOW_ROOM: usize = 8;
/// One step explores, or sets up distribution for, at most this many.
const SECTORS_AT_ONCE: usize = 6;
/// So few people are all needed where they are, as on a beach where they build a harbor.
const LANDING_PARTY: i32 = 30;
/// A threshold is raised when a sector could use this many times as much.
const OUTGROWN: i32 = 2;

type Proposal = Option<(Step, Vec<Order>)>;

pub(super) fn advise(domain: &mut Domain) -> Option<Advice> {
    let home = domain.home().filter(|_| domain.age() < YOUTH)?;
    let first_land = if home.places.len() < ELBOW_ROOM { explore(domain) } else { None };
    let (step, remedy) = first_land
        .or_else(|| supply(domain, &home))
        .or_else(|| develop(domain, &home))
        .or_else(|| explore(domain))
        .or_else(|| build_ship(domain, &home))
        .or_else(|| settle(domain, &home))
        .unwrap_or((Step::Wait, Vec::new()));
    Some(Advice::new(Concern::Next(step), remedy, "update"))
}

fn explore(domain: &mut Domain) -> Proposal {
    let orders = exploring::claim(domain, SECTORS_AT_ONCE, LANDING_PARTY);
    (!orders.is_empty()).then_some((Step::Explore, orders))
}

/// Has distribution bring sectors what they need and have no standing order for, or have outgrown.
fn supply(domain: &mut Domain, home: &Province) -> Proposal {
    let hub = home.hub?;
    let connect = |&at: &Place| {
        let sector = &domain[at];
        let is_staffed = sector.stock[Item::Civilians] >= migration::LEAST_PARTY;
        let (needs, mut levels) = (supply::needs(domain, sector), ItemCounts::default());
        let lacking = needs.listed().filter(|&(item, level)| level >= OUTGROWN * sector.thresholds[item].get());
        lacking.for_each(|(item, level)| levels[item] = level);
        let centre = supply::centre_for(domain, at, home).filter(|_| is_staffed && levels.present_bits() != 0)?;
        Some((at, supply::connect(domain, at, centre, &levels)))
    };
    let (places, orders): (Vec<Place>, Vec<Vec<Order>>) =
        home.places.iter().filter(|&&at| at != hub).filter_map(connect).take(SECTORS_AT_ONCE).unzip();
    (!places.is_empty()).then(|| (Step::Supply(places), orders.concat()))
}

/// Founds the most needed industry that there are a site and workers for.
fn develop(domain: &mut Domain, home: &Province) -> Proposal {
    let (designation, sites) = zoning::review(domain, home).missing.into_iter().find_map(|designation| {
        let sites = zoning::sites(domain, home, designation);
        let has_site = designation == Designation::HARBOR || zoning::best_site(domain, designation, &sites).is_some();
        has_site.then_some((designation, sites))
    })?;
    domain.attempt(|domain| {
        let (at, order) = zoning::place(domain, designation, &sites)?;
        let (mut orders, crew) = (vec![order], migration::crew_of(domain, at));
        orders.extend(migration::staff(domain, at));
        (domain.stock(at, Item::Civilians) >= crew / 2).then_some((Step::Develop(domain[at].new_designation), orders))
    })
}

fn settle(domain: &Domain, home: &Province) -> Proposal {
    let is_built_up = !domain.ships.is_empty() && zoning::review(domain, home).missing.is_empty();
    is_built_up.then(|| (Step::Settle, vec![Order::Consult("info Ships")]))
}

fn build_ship(domain: &mut Domain, home: &Province) -> Proposal {
    let harbor = *home.hub.map(|at| &domain[at]).filter(|_| domain.ships.is_empty())?;
    let ships = domain.config.tables.unit_types(UnitKind::Ship).iter();
    let known = ships.filter(|kind| f64::from(kind.tech) <= domain.country.tech());
    let kind = known.filter(|kind| kind.capacity[Item::Civilians] > 0).min_by_key(|kind| kind.cost)?;
    let is_ready = harbor.designation == Designation::HARBOR && harbor.efficiency >= WORKING_EFFICIENCY;
    let has_means = harbor.avail >= i32::from(kind.work)
        && domain.country.money >= kind.cost.into()
        && kind.materials.listed().all(|(item, amount)| harbor.stock[item] >= amount);
    (is_ready && has_means).then(|| (Step::BuildShip, vec![Order::BuildUnit(harbor.at, kind)]))
}
