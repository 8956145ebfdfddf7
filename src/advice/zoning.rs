//! Which industries a province should have, and where.

use std::cmp::Reverse;

use super::{Domain, Order, Province, Search};
use crate::config::{Designation, Item, Resource};
use crate::rules::core::sectors;
use crate::world::{Place, Sector};

/// With less of its resource than this, a sector is not worth working.
const EXHAUSTED: i32 = 10;
/// A harbor is of use only on water of at least this many sectors.
const OPEN_SEA: usize = 20;
/// In choosing a site, each step from the most populous sector counts as this much of a resource given up.
const WORTH_PER_STEP: i32 = 15;

struct Industry {
    designation: Designation,
    /// The smallest province overseas that has one. `None` if only the capital's does.
    overseas_from: Option<usize>,
    /// A province has one more for each time this many sectors.
    another_per: Option<usize>,
}

const fn industry(designation: Designation, overseas_from: Option<usize>, another_per: Option<usize>) -> Industry {
    Industry { designation, overseas_from, another_per }
}

/// In the order in which a country needs them.
const INDUSTRIES: [Industry; 13] = [
    industry(Designation::HARBOR, Some(1), None),
    industry(Designation::AGRIBUSINESS, Some(2), Some(10)),
    industry(Designation::MINE, None, Some(10)),
    industry(Designation::LIGHT_MANUFACTURING, None, Some(16)),
    industry(Designation::SCHOOL, None, None),
    industry(Designation::GOLD_MINE, Some(3), None),
    industry(Designation::OIL_FIELD, None, None),
    industry(Designation::TECHNICAL_CENTER, None, None),
    industry(Designation::HEAVY_MANUFACTURING, None, None),
    industry(Designation::BANK, Some(3), None),
    industry(Designation::PARK, None, None),
    industry(Designation::ENLISTMENT_CENTER, Some(6), None),
    industry(Designation::HEADQUARTERS, None, None),
];

/// The lower, the sooner a sector of this type gets workers.
pub(super) fn rank(designation: Designation) -> usize {
    match designation {
        // The capital's civilians make the BTUs.
        Designation::CAPITAL | Designation::WAREHOUSE => 0,
        _ => INDUSTRIES.iter().position(|industry| industry.designation == designation).unwrap_or(INDUSTRIES.len()),
    }
}

/// One of each kind comes before the second of any.
fn wanted(domain: &Domain, province: &Province) -> Vec<Designation> {
    let size = province.places.len();
    let kinds = INDUSTRIES.iter().filter(|industry| {
        let is_needless = industry.designation == Designation::AGRIBUSINESS && domain.config.options.nofood;
        !is_needless && (province.is_home || industry.overseas_from.is_some_and(|least| size >= least))
    });
    let more = |industry: &Industry| vec![industry.designation; industry.another_per.map_or(0, |per| size / per)];
    kinds.clone().map(|industry| industry.designation).chain(kinds.flat_map(more)).collect()
}

/// How a province differs from what it should be.
pub struct Review {
    /// The most needed first.
    pub missing: Vec<Designation>,
    /// The sectors that are none of those wanted, and can be designated.
    pub others: Vec<Place>,
}

pub fn review(domain: &Domain, province: &Province) -> Review {
    let is_free = |at: &Place| {
        let is_seat = (province.is_home && *at == domain.country.capital) || province.hub == Some(*at);
        !is_seat && !domain.config.tables.sector(domain[*at].designation).deity_only
    };
    let mut others: Vec<Place> = province.places.iter().copied().filter(is_free).collect();
    let mut missing = wanted(domain, province);
    missing.retain(|&designation| {
        if designation == Designation::HARBOR {
            return province.hub.is_none();
        }
        let serves = |&at: &Place| domain[at].new_designation == designation && !is_exhausted(domain, &domain[at]);
        others.iter().position(serves).map(|index| others.remove(index)).is_none()
    });
    Review { missing, others }
}

fn richness(domain: &Domain, sector: &Sector, designation: Designation) -> Option<i32> {
    Some(sector.resources[domain.product_of(designation)?.resource?.kind].get())
}

fn is_exhausted(domain: &Domain, sector: &Sector) -> bool {
    richness(domain, sector, sector.new_designation).is_some_and(|left| left < EXHAUSTED)
}

/// Whether a sector does nothing that its owner could miss.
fn is_unused(domain: &Domain, at: Place) -> bool {
    let designation = domain[at].new_designation;
    let is_spare_capital = designation == Designation::CAPITAL && domain.has_capital && at != domain.country.capital;
    designation == Designation::WILDERNESS || is_spare_capital || is_exhausted(domain, &domain[at])
}

/// The same, or it is only a highway.
pub(super) fn is_spare(domain: &Domain, at: Place) -> bool {
    is_unused(domain, at) || domain[at].new_designation == Designation::HIGHWAY
}

/// Designates the best of the `candidates`. Where no harbor fits, a warehouse stands in.
pub fn place(domain: &mut Domain, designation: Designation, candidates: &[Place]) -> Option<(Place, Order)> {
    match best_site(domain, designation, candidates) {
        Some(at) => Some((at, designate(domain, at, designation))),
        None if designation == Designation::HARBOR => place(domain, Designation::WAREHOUSE, candidates),
        None => None,
    }
}

pub fn designate(domain: &mut Domain, at: Place, designation: Designation) -> Order {
    domain.edit(at, |sector| {
        sector.new_designation = designation;
        if sector.designation != designation && sector.efficiency < sectors::INSTANT_DESIGNATION {
            sector.designation = designation;
            sector.efficiency.set(0);
        }
    });
    Order::Designate(at, designation)
}

/// A mine goes where there is most to dig, and anything else near the people, where it covers least.
pub(super) fn best_site(domain: &Domain, designation: Designation, candidates: &[Place]) -> Option<Place> {
    let people = |at: Place| domain.stock(at, Item::Civilians) + domain.stock(at, Item::Military);
    let town = domain.around(*candidates.first()?).map(|(at, _)| at).min_by_key(|&at| Reverse(people(at)))?;
    let terrain = |designation| domain.config.tables.sector(designation).terrain;
    let merit = |at: Place| {
        let (sector, steps) = (&domain[at], domain.grid.distance(at, town));
        let covered =
            [Resource::Minerals, Resource::Gold, Resource::Oil].map(|resource| sector.resources[resource].get());
        match richness(domain, sector, designation) {
            _ if terrain(designation) != terrain(sector.designation) => None,
            Some(richness) => (richness >= EXHAUSTED).then_some((richness, people(at))),
            None if designation == Designation::HARBOR && !is_on_open_sea(domain, at) => None,
            None => Some((-covered.iter().sum::<i32>() - WORTH_PER_STEP * steps, people(at))),
        }
    };
    candidates.iter().filter_map(|&at| Some((merit(at)?, at))).max().map(|(_, at)| at)
}

/// Whatever is not known to be land is taken for water.
fn is_on_open_sea(domain: &Domain, at: Place) -> bool {
    let is_land = |at: Place| domain.owns(at) || domain.vacant.contains_key(&at) || domain.border.contains(&at);
    domain[at].coastal && Search::new(domain.grid, at, |at| (!is_land(at)).then_some(1.0)).nth(OPEN_SEA).is_some()
}

/// Gives the province around `at` an industry of a kind that it has none of, on land that it can spare.
/// A country in debt could not build it.
pub(super) fn provide(domain: &mut Domain, at: Place, designation: Designation) -> Option<Order> {
    let province = domain.province_of(at);
    let serves = |&at: &Place| domain[at].new_designation == designation && !is_exhausted(domain, &domain[at]);
    if domain.country.money < 0 || province.places.iter().any(serves) {
        return None;
    }
    place(domain, designation, &sites(domain, &province, designation)).map(|(_, order)| order)
}

/// The same for a farm, of which a large province needs several.
pub(super) fn provide_farm(domain: &mut Domain, at: Place) -> Option<Order> {
    let (farm, province) = (Designation::AGRIBUSINESS, domain.province_of(at));
    if !review(domain, &province).missing.contains(&farm) {
        return provide(domain, at, farm);
    }
    place(domain, farm, &sites(domain, &province, farm)).map(|(_, order)| order)
}

/// The land that a province can spare for an industry. Highways are given up only if nothing else will do.
pub(super) fn sites(domain: &Domain, province: &Province, designation: Designation) -> Vec<Place> {
    let mut spare = review(domain, province).others;
    spare.retain(|&at| is_spare(domain, at));
    let unused: Vec<Place> = spare.iter().copied().filter(|&at| is_unused(domain, at)).collect();
    if best_site(domain, designation, &unused).is_some() { unused } else { spare }
}
