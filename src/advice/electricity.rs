//! Whether the grid needs another facility, and which: by what each would earn in the forecast weather with option
//! STORMS, and otherwise by rules of thumb.

use std::collections::BTreeMap;

use super::grid::Trial;
use super::{Advice, Concern, Order, Planner, supply};
use crate::config::{FacilityType, Plant};
use crate::rules::core::sectors::WORKING_EFFICIENCY;
use crate::world::{Facility, Place, Sector};

/// Above this electrification, most of what another generator made would be spilled.
const ENOUGH: f64 = 0.75;
/// Generators make about a quarter of their rating. With this many times the demand, a shortfall is only weather.
const AMPLE_RATING: f64 = 5.0;
/// A river that gives this share of a hydro plant's rating makes power more cheaply than wind or sun.
const GOOD_RIVER: f64 = 0.25;
const GENERATORS_PER_BATTERY: usize = 5;
/// Wind also blows at night and in winter.
const WIND_PER_SOLAR: usize = 2;

pub fn is_short(planner: &Planner) -> bool {
    if let Some(kinds) = worth_building(planner) {
        return !kinds.is_empty();
    }
    let plants = planner.facilities.iter().map(|facility| plant_of(planner, facility));
    let rating: f64 = plants.filter(|plant| !plant.is_battery()).map(Plant::power).sum();
    planner.electrification < ENOUGH && rating < AMPLE_RATING * planner.demand
}

pub(super) fn advise(planner: &mut Planner) -> Option<Advice> {
    let concern = Concern::Unpowered { electrification: planner.electrification, demand: planner.demand };
    is_short(planner).then(|| Advice::new(concern, build(planner).unwrap_or_default(), "info Electricity"))
}

/// Builds the facility that would help most, in the capital's province. `None` without the means.
pub fn build(planner: &mut Planner) -> Option<Vec<Order>> {
    let kinds = worth_building(planner).unwrap_or_else(|| {
        let mut kinds: Vec<&'static FacilityType> = planner.config.tables.facilities.iter().collect();
        kinds.sort_by_key(|kind| abundance(planner, kind.plant));
        kinds
    });
    let sites = Sites::of(planner)?;
    let (kind, at) = kinds.into_iter().find_map(|kind| {
        let has_means = |sector: &Sector| sector.avail >= kind.work && planner.funds() >= kind.cost.into();
        Some((kind, sites.best(kind, has_means)?))
    })?;
    let price = i64::from(kind.cost);
    let mut orders = supply::gather(planner, at, &kind.materials)?;
    orders.push(Order::BuildFacility(at, kind));
    planner.country.money -= price;
    planner.edit(at, |sector| sector.avail -= kind.work.get());
    planner.facilities.push(Facility { at, type_id: kind.number, ..Facility::default() });
    Some(orders)
}

fn plant_of(planner: &Planner, facility: &Facility) -> Plant {
    planner.config.tables.facility_type(facility.type_id).plant
}

/// How well a country is served with a kind of plant, on a scale where the lowest is to be built next.
fn abundance(planner: &Planner, plant: Plant) -> usize {
    let is_alike =
        |other: &Facility| std::mem::discriminant(&plant_of(planner, other)) == std::mem::discriminant(&plant);
    let with_another = planner.facilities.iter().filter(|other| is_alike(other)).count() + 1;
    match plant {
        Plant::Hydro { .. } => 0,
        Plant::Wind { .. } => with_another * (WIND_PER_SOLAR + 1),
        Plant::Solar { .. } => with_another * (WIND_PER_SOLAR + 1) * WIND_PER_SOLAR,
        Plant::Battery { .. } => with_another * GENERATORS_PER_BATTERY * WIND_PER_SOLAR,
    }
}

/// The types of which one more would earn what it costs, the best first. `None` without a forecast to judge by.
fn worth_building(planner: &Planner) -> Option<Vec<&'static FacilityType>> {
    let trial = Trial::of(planner)?;
    let Some(sites) = Sites::of(planner) else { return Some(Vec::new()) };
    let judge = |kind| Some((kind, trial.yield_of(sites.best(kind, |_| true)?, kind)));
    let mut kinds: Vec<(&'static FacilityType, f64)> =
        planner.config.tables.facilities.iter().filter_map(judge).collect();
    kinds.retain(|&(_, earns)| earns >= 1.0);
    kinds.sort_by(|one, other| other.1.total_cmp(&one.1));
    Some(kinds.into_iter().map(|(kind, _)| kind).collect())
}

/// The sectors of the capital's province, and the facilities that stand in each.
struct Sites<'a> {
    planner: &'a Planner,
    standing: BTreeMap<Place, Vec<&'a Facility>>,
}

impl<'a> Sites<'a> {
    fn of(planner: &'a Planner) -> Option<Sites<'a>> {
        let places = planner.home()?.places.into_iter().filter(|&at| !planner.is_aside(at));
        let mut standing: BTreeMap<Place, Vec<&Facility>> = places.map(|at| (at, Vec::new())).collect();
        for facility in &planner.facilities {
            standing.entry(facility.at).and_modify(|there| there.push(facility));
        }
        Some(Sites { planner, standing })
    }

    /// The best of the sectors that suit a type and have the means.
    fn best(&self, kind: &FacilityType, has_means: impl Fn(&Sector) -> bool) -> Option<Place> {
        let sectors = self.standing.iter().map(|(&at, standing)| (&self.planner[at], standing));
        let fit = sectors.filter(|(sector, standing)| suits(self.planner, sector, standing, kind) && has_means(sector));
        Some(fit.max_by_key(|(sector, _)| (sector.efficiency.get(), sector.avail.get()))?.0.at)
    }
}

fn suits(planner: &Planner, sector: &Sector, standing: &[&Facility], kind: &FacilityType) -> bool {
    let alike = standing.iter().filter(|facility| facility.type_id == kind.number).count();
    let has_room = standing.len() < planner.config.power.facilities_per_sector as usize
        && kind.per_sector.is_none_or(|most| alike < most.into());
    let has_water = match kind.plant {
        Plant::Hydro { power, per_discharge } => per_discharge * sector.river.real() >= GOOD_RIVER * power,
        _ => true,
    };
    has_room && has_water && sector.efficiency >= WORKING_EFFICIENCY
}
