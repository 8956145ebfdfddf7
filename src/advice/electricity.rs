//! Whether the grid needs another facility, and which: by what each would earn in the forecast weather with option
//! STORMS, and otherwise by rules of thumb.

use std::collections::{BTreeMap, BTreeSet};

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

/// A plan for more facilities in some of a country's sectors.
pub struct Expansion {
    /// `None` without a forecast to judge by.
    trial: Option<Trial>,
    places: BTreeSet<Place>,
}

impl Expansion {
    pub fn new(planner: &Planner, places: BTreeSet<Place>) -> Expansion {
        Expansion { trial: Trial::of(planner), places }
    }

    pub fn at_home(planner: &Planner) -> Expansion {
        Expansion::new(planner, planner.home().map(|home| home.places).unwrap_or_default())
    }

    /// The types of which the grid could do with one more, the best first.
    fn wanted(&self, planner: &Planner) -> Vec<&'static FacilityType> {
        let types = planner.config.tables.facilities.iter();
        let Some(trial) = &self.trial else {
            let mut kinds: Vec<&'static FacilityType> = types.filter(|_| seems_short(planner)).collect();
            kinds.sort_by_key(|kind| abundance(planner, kind.plant));
            return kinds;
        };
        let sites = Sites::of(planner, &self.places);
        let judge = |kind| Some((kind, trial.yield_of(planner, sites.best(kind, |_| true)?, kind)));
        let mut kinds: Vec<(&'static FacilityType, f64)> = types.filter_map(judge).collect();
        kinds.retain(|&(_, earns)| earns >= 1.0);
        kinds.sort_by(|one, other| other.1.total_cmp(&one.1));
        kinds.into_iter().map(|(kind, _)| kind).collect()
    }

    /// Builds the facility that would help most. `None` if none is wanted, or without the means.
    pub fn build(&mut self, planner: &mut Planner) -> Option<Vec<Order>> {
        let sites = Sites::of(planner, &self.places);
        let (kind, at) = self.wanted(planner).into_iter().find_map(|kind| {
            let has_means = |sector: &Sector| sector.avail >= kind.work && planner.funds() >= kind.cost.into();
            Some((kind, sites.best(kind, has_means)?))
        })?;
        let mut orders = supply::gather(planner, at, &kind.materials)?;
        orders.push(Order::BuildFacility(at, kind));
        planner.country.money -= i64::from(kind.cost);
        planner.edit(at, |sector| sector.avail -= kind.work.get());
        planner.facilities.push(Facility { at, type_id: kind.number, ..Facility::default() });
        if let Some(trial) = &mut self.trial {
            trial.build(&planner[at], kind);
        }
        Some(orders)
    }
}

/// The rule of thumb for a grid that is too small.
fn seems_short(planner: &Planner) -> bool {
    let plants = planner.facilities.iter().map(|facility| plant_of(planner, facility));
    let rating: f64 = plants.filter(|plant| !plant.is_battery()).map(Plant::power).sum();
    planner.electrification < ENOUGH && rating < AMPLE_RATING * planner.demand
}

pub(super) fn advise(planner: &mut Planner) -> Option<Advice> {
    let concern = Concern::Unpowered { electrification: planner.electrification, demand: planner.demand };
    let mut expansion = Expansion::at_home(planner);
    let is_short = !expansion.wanted(planner).is_empty();
    is_short.then(|| Advice::new(concern, expansion.build(planner).unwrap_or_default(), "info Electricity"))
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

/// Some sectors, and the facilities that stand in each.
struct Sites<'a> {
    planner: &'a Planner,
    standing: BTreeMap<Place, Vec<&'a Facility>>,
}

impl<'a> Sites<'a> {
    fn of(planner: &'a Planner, places: &BTreeSet<Place>) -> Sites<'a> {
        let places = places.iter().copied().filter(|&at| !planner.is_aside(at));
        let mut standing: BTreeMap<Place, Vec<&Facility>> = places.map(|at| (at, Vec::new())).collect();
        for facility in &planner.facilities {
            standing.entry(facility.at).and_modify(|there| there.push(facility));
        }
        Sites { planner, standing }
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
