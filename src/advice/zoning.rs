//! Which industries a province should have, and where.

use std::cmp::Reverse;

use super::sea::sailing::is_on_open_sea;
use super::{Order, Planner, Province};
use crate::config::{Designation, Item, Resource};
use crate::rules::core::sectors;
use crate::world::{Place, Sector};

/// With less of its resource than this, a sector is not worth working.
pub const EXHAUSTED: i32 = 10;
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

/// The industries, in the order in which a country needs them.
const INDUSTRIES: [Industry; 13] = [
    industry(Designation::HARBOR, Some(1), None),
    industry(Designation::AGRIBUSINESS, Some(2), Some(10)),
    industry(Designation::MINE, None, Some(10)),
    industry(Designation::LIGHT_MANUFACTURING, None, Some(14)),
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

/// The homeland teaches and amuses the colonies too, so it has one more of each of these for each time this many
/// civilians overseas.
const FOR_THE_COLONIES: [(Designation, i32); 4] = [
    (Designation::MINE, 80_000),
    (Designation::LIGHT_MANUFACTURING, 80_000),
    (Designation::SCHOOL, 60_000),
    (Designation::PARK, 160_000),
];

/// The lower, the sooner a sector of this type gets workers.
pub(super) fn rank(designation: Designation) -> usize {
    match designation {
        // The capital's civilians make the BTUs.
        Designation::CAPITAL | Designation::WAREHOUSE => 0,
        _ => INDUSTRIES.iter().position(|industry| industry.designation == designation).unwrap_or(INDUSTRIES.len()),
    }
}

/// The industries that a province should have. One of each kind comes before the second of any.
fn wanted(planner: &Planner, province: &Province) -> Vec<Designation> {
    let size = province.places.len();
    let kinds = INDUSTRIES.iter().filter(|industry| {
        let is_needless = industry.designation == Designation::AGRIBUSINESS && planner.config.options.nofood;
        !is_needless && (province.is_home || industry.overseas_from.is_some_and(|least| size >= least))
    });
    let more = |industry: &Industry| vec![industry.designation; industry.another_per.map_or(0, |per| size / per)];
    let mut wanted: Vec<_> = kinds.clone().map(|industry| industry.designation).chain(kinds.flat_map(more)).collect();
    if province.is_home {
        let overseas = planner.population() - planner.total(province.places.iter().copied(), Item::Civilians);
        for (designation, per) in FOR_THE_COLONIES {
            wanted.extend((0..overseas / per).map(|_| designation));
        }
    }
    wanted
}

/// How a province differs from what it should be.
pub struct Review {
    /// The industries that the province lacks, the most needed first.
    pub missing: Vec<Designation>,
    /// The sectors that are none of those wanted, and can be designated.
    pub others: Vec<Place>,
}

pub fn review(planner: &Planner, province: &Province) -> Review {
    let is_free = |at: &Place| {
        let is_capital_or_hub = (province.is_home && *at == planner.country.capital) || province.hub == Some(*at);
        !is_capital_or_hub && !planner.config.tables.sector(planner[*at].designation).deity_only
    };
    let mut others: Vec<Place> = province.places.iter().copied().filter(is_free).collect();
    let mut missing = wanted(planner, province);
    let mut vacancies = [0_usize; INDUSTRIES.len()];
    let industry = |designation| INDUSTRIES.iter().position(|industry| industry.designation == designation);
    for index in missing.iter().filter(|&&wanted| wanted != Designation::HARBOR).filter_map(|&wanted| industry(wanted))
    {
        vacancies[index] += 1;
    }
    // The first sectors of each kind fill the first of its vacancies.
    let mut filled = [0_usize; INDUSTRIES.len()];
    others.retain(|&at| {
        let served = industry(planner[at].new_designation).filter(|_| !is_exhausted(planner, &planner[at]));
        served.filter(|&index| filled[index] < vacancies[index]).map(|index| filled[index] += 1).is_none()
    });
    missing.retain(|&designation| match industry(designation) {
        _ if designation == Designation::HARBOR => province.hub.is_none(),
        Some(index) if filled[index] > 0 => {
            filled[index] -= 1;
            false
        }
        _ => true,
    });
    others.retain(|&at| !planner.is_aside(at));
    Review { missing, others }
}

pub fn richness(planner: &Planner, sector: &Sector, designation: Designation) -> Option<i32> {
    Some(sector.resources[planner.product_of(designation)?.resource?.kind].get())
}

pub fn is_exhausted(planner: &Planner, sector: &Sector) -> bool {
    richness(planner, sector, sector.new_designation).is_some_and(|left| left < EXHAUSTED)
}

/// Whether a sector does nothing that its owner could miss.
fn is_unused(planner: &Planner, at: Place) -> bool {
    let designation = planner[at].new_designation;
    let is_spare_capital = designation == Designation::CAPITAL && planner.has_capital && at != planner.country.capital;
    designation == Designation::WILDERNESS || is_spare_capital || is_exhausted(planner, &planner[at])
}

/// Whether a sector is unused, or only a highway.
pub(super) fn is_spare(planner: &Planner, at: Place) -> bool {
    is_unused(planner, at) || planner[at].new_designation == Designation::HIGHWAY
}

/// Designates the best of the `candidates`. Where no harbor fits, a warehouse stands in.
pub fn place(planner: &mut Planner, designation: Designation, candidates: &[Place]) -> Option<(Place, Order)> {
    match best_site(planner, designation, candidates) {
        Some(at) => Some((at, designate(planner, at, designation))),
        None if designation == Designation::HARBOR => place(planner, Designation::WAREHOUSE, candidates),
        None => None,
    }
}

pub fn designate(planner: &mut Planner, at: Place, designation: Designation) -> Order {
    planner.edit(at, |sector| {
        sector.new_designation = designation;
        if sector.designation != designation && sector.efficiency < sectors::INSTANT_DESIGNATION {
            sector.designation = designation;
            sector.efficiency.set(0);
        }
    });
    Order::Designate(at, designation)
}

/// Picks a site: for a mine where there is most to dig, and otherwise near the people, covering the least resources.
pub(super) fn best_site(planner: &Planner, designation: Designation, candidates: &[Place]) -> Option<Place> {
    let people = |at: Place| planner.stock(at, Item::Civilians) + planner.stock(at, Item::Military);
    let town = planner.around(*candidates.first()?).map(|(at, _)| at).min_by_key(|&at| Reverse(people(at)))?;
    let terrain = |designation| planner.config.tables.sector(designation).terrain;
    let merit = |at: Place| {
        let (sector, steps) = (&planner[at], planner.grid.distance(at, town));
        let covered =
            [Resource::Minerals, Resource::Gold, Resource::Oil].map(|resource| sector.resources[resource].get());
        match richness(planner, sector, designation) {
            _ if terrain(designation) != terrain(sector.designation) => None,
            Some(richness) => (richness >= EXHAUSTED).then_some((richness, people(at))),
            None if designation == Designation::HARBOR && !is_on_open_sea(planner, at) => None,
            None => Some((-covered.iter().sum::<i32>() - WORTH_PER_STEP * steps, people(at))),
        }
    };
    candidates.iter().filter_map(|&at| Some((merit(at)?, at))).max().map(|(_, at)| at)
}

/// Gives the province around `at` an industry of a kind that it has none of, on land that it can spare.
/// A country in debt could not build it.
pub(super) fn provide(planner: &mut Planner, at: Place, designation: Designation) -> Option<Order> {
    let province = planner.province_of(at);
    let serves = |&at: &Place| planner[at].new_designation == designation && !is_exhausted(planner, &planner[at]);
    if planner.country.money < 0 || province.places.iter().any(serves) {
        return None;
    }
    place(planner, designation, &sites(planner, &province, designation)).map(|(_, order)| order)
}

/// Gives the province around `at` a farm if it has too few. A large province needs several.
pub(super) fn provide_farm(planner: &mut Planner, at: Place) -> Option<Order> {
    let (farm, province) = (Designation::AGRIBUSINESS, planner.province_of(at));
    if !review(planner, &province).missing.contains(&farm) {
        return provide(planner, at, farm);
    }
    place(planner, farm, &sites(planner, &province, farm)).map(|(_, order)| order)
}

/// The land that a province can spare for an industry. Highways are given up only for what is under them, or if nothing
/// else will do.
pub(super) fn sites(planner: &Planner, province: &Province, designation: Designation) -> Vec<Place> {
    let mut spare = review(planner, province).others;
    spare.retain(|&at| is_spare(planner, at));
    if planner.product_of(designation).is_some_and(|product| product.resource.is_some()) {
        return spare;
    }
    let unused: Vec<Place> = spare.iter().copied().filter(|&at| is_unused(planner, at)).collect();
    if best_site(planner, designation, &unused).is_some() { unused } else { spare }
}

/// Makes highways of spare sectors. A highway pays the same tax as any other, and makes all transport cheap.
pub fn pave(planner: &mut Planner, mut spare: Vec<Place>) -> Vec<Order> {
    spare.retain(|&at| planner[at].new_designation != Designation::HIGHWAY);
    spare.into_iter().map(|at| designate(planner, at, Designation::HIGHWAY)).collect()
}
