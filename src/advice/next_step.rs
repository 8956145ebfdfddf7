//! The way from sanctuary to a working economy, at home and in each colony, one step at a time.

use super::sea::{fleet, sailing};
use super::{Advice, Concern, Duty, Order, Planner, Province, Step, exploring, migration, supply, zoning};
use crate::config::{Designation, Item, ItemCounts, Yield};
use crate::rules::core::sectors;
use crate::world::{Place, Sector};

/// With fewer sectors than this, a country has too little choice of sites to begin building.
const SECTORS_TO_BEGIN: usize = 8;
/// One step explores, or sets up distribution for, at most this many sectors, and one more for each so many that the
/// country has.
const SECTORS_AT_ONCE: usize = 6;
/// So few people are all needed where they are, as on a beach where they build a harbor.
const LANDING_PARTY: i32 = 30;
/// A threshold is raised when a sector could use one part in this many more.
const OUTGROWN: i32 = 4;
/// A threshold for work that costs money is lowered when it is this many times too high.
const LAVISH: i32 = 2;

type Proposal = Option<(Step, Vec<Order>)>;

pub(super) fn advise(planner: &mut Planner) -> Option<Advice> {
    let provinces = planner.provinces();
    let home = provinces.first().filter(|province| province.is_home)?;
    let first_land = if home.places.len() < SECTORS_TO_BEGIN { explore(planner) } else { None };
    let in_any = |planner: &mut Planner, propose: fn(&mut Planner, &Province) -> Proposal| {
        provinces.iter().take(planner.patience()).find_map(|province| propose(planner, province))
    };
    let (step, remedy) = first_land
        .or_else(|| in_any(planner, open_colony))
        .or_else(|| in_any(planner, supply))
        .or_else(|| in_any(planner, develop))
        .or_else(|| explore(planner))
        .or_else(|| open_port(planner, home))
        .or_else(|| in_any(planner, pave))?;
    Some(Advice::new(Concern::Next(step), remedy, "update"))
}

fn at_once(planner: &Planner) -> usize {
    SECTORS_AT_ONCE + planner.sectors.len() / SECTORS_AT_ONCE
}

fn explore(planner: &mut Planner) -> Proposal {
    planner.limits.wants(Duty::Settling).then_some(())?;
    let orders = exploring::claim(planner, at_once(planner), LANDING_PARTY);
    (!orders.is_empty()).then_some((Step::Explore, orders))
}

/// Gives a colony a harbor where most of its people are, and keeps a landing party there until ships can come in.
fn open_colony(planner: &mut Planner, colony: &Province) -> Proposal {
    (!colony.is_home && planner.limits.wants(Duty::Settling) && planner.funds() >= 0).then_some(())?;
    let (at, mut orders) = match colony.hub {
        Some(hub) => (hub, Vec::new()),
        None => {
            let mut sites = zoning::review(planner, colony).others;
            sites.retain(|&at| zoning::is_spare(planner, at) && sailing::is_on_open_sea(planner, at));
            let at = sites.into_iter().max_by_key(|&at| planner[at].stock.head_count())?;
            (at, vec![zoning::designate(planner, at, Designation::HARBOR)])
        }
    };
    if !sectors::is_open_to_ships(&planner[at]) && planner.stock(at, Item::Civilians) == 0 {
        orders
            .extend(planner.top_up(Item::Military, at, LANDING_PARTY, |_, sector| sector.stock[Item::Military].get()));
    }
    (!orders.is_empty()).then_some((Step::Colony(at), orders))
}

/// Gives a harbor to a homeland whose hub is a warehouse, or lies on a lake.
fn open_port(planner: &mut Planner, home: &Province) -> Proposal {
    let is_port =
        |&at: &Place| planner[at].new_designation == Designation::HARBOR && sailing::is_on_open_sea(planner, at);
    let is_wanted = planner.limits.wants(Duty::Settling) && home.hub.is_some() && planner.has_spare_money();
    (is_wanted && fleet::home_port(planner).is_none() && !home.places.iter().any(is_port)).then_some(())?;
    let sites = zoning::sites(planner, home, Designation::HARBOR);
    zoning::best_site(planner, Designation::HARBOR, &sites)?;
    found(planner, Designation::HARBOR, &sites).map(|(_, orders)| (Step::Port, orders))
}

/// Has distribution bring sectors what they need and have no standing order for, or have outgrown.
fn supply(planner: &mut Planner, province: &Province) -> Proposal {
    let (hub, most) = (province.hub.filter(|_| planner.limits.wants(Duty::Industry))?, at_once(planner));
    let connect = |&at: &Place| {
        let is_staffed = planner.stock(at, Item::Civilians) >= migration::LEAST_PARTY;
        (is_staffed && !planner.is_aside(at)).then_some(())?;
        let levels = Some(wrong_thresholds(planner, &planner[at])).filter(|levels| levels.present_bits() != 0)?;
        let centre = supply::centre_for(planner, at, province)?;
        Some((at, supply::connect(planner, at, centre, &levels))).filter(|(_, orders)| !orders.is_empty())
    };
    let (places, orders): (Vec<Place>, Vec<Vec<Order>>) =
        province.places.iter().filter(|&&at| at != hub).filter_map(connect).take(most).unzip();
    (!places.is_empty()).then(|| (Step::Supply(places), orders.concat()))
}

/// The thresholds that a sector should have in place of those that are far off. Others are the ruler's own business.
fn wrong_thresholds(planner: &Planner, sector: &Sector) -> ItemCounts {
    let (needs, mut levels) = (supply::needs(planner, sector), ItemCounts::default());
    let product = planner.product_of(sector.new_designation);
    for item in Item::all() {
        let (need, threshold) = (needs[item], sector.thresholds[item].get());
        // A bank must leave the dust to a technical center that is short of it.
        let is_rationed = product.is_some_and(|product| {
            product.materials[item] > 0 && matches!(product.makes, Yield::Level(_) | Yield::Item(Item::Bars))
        });
        // Derricks bring their oil to a harbor.
        let is_landed = item == Item::Oil && sector.designation == Designation::HARBOR && sector.stock[item] > 0;
        if need > threshold + threshold / OUTGROWN
            || (is_rationed && threshold > LAVISH * need.max(supply::EXPORT_ALL))
            || (is_landed && threshold == 0)
        {
            levels[item] = need.max(supply::EXPORT_ALL);
        }
    }
    levels
}

/// Founds the most needed industry that there are a site and workers for.
fn develop(planner: &mut Planner, province: &Province) -> Proposal {
    let has_hub = province.is_home || province.hub.is_some();
    (planner.limits.wants(Duty::Industry) && planner.funds() >= 0 && has_hub).then_some(())?;
    let mut missing = zoning::review(planner, province).missing;
    // A large province lacks hundreds of one kind, and they come together.
    missing.dedup();
    let (designation, sites) = missing.into_iter().find_map(|designation| {
        let sites = zoning::sites(planner, province, designation);
        let has_site = designation == Designation::HARBOR || zoning::best_site(planner, designation, &sites).is_some();
        has_site.then_some((designation, sites))
    })?;
    found(planner, designation, &sites).map(|(at, orders)| (Step::Develop(planner[at].new_designation), orders))
}

/// Designates the best site and brings it workers, unless there are too few.
fn found(planner: &mut Planner, designation: Designation, sites: &[Place]) -> Option<(Place, Vec<Order>)> {
    planner.attempt(|planner| {
        let (at, order) = zoning::place(planner, designation, sites)?;
        let (mut orders, crew) = (vec![order], migration::crew_of(planner, at));
        orders.extend(migration::staff(planner, at));
        (planner.stock(at, Item::Civilians) >= crew / 2).then_some((at, orders))
    })
}

/// Makes highways of a rich country's peopled wilderness.
fn pave(planner: &mut Planner, province: &Province) -> Proposal {
    (planner.limits.wants(Duty::Industry) && planner.is_rich()).then_some(())?;
    let mut wild = zoning::review(planner, province).others;
    wild.retain(|&at| {
        planner[at].new_designation == Designation::WILDERNESS && planner.stock(at, Item::Civilians) >= migration::CREW
    });
    wild.truncate(at_once(planner));
    let orders = zoning::pave(planner, wild);
    (!orders.is_empty()).then_some((Step::Pave(orders.len()), orders))
}
