//! What another facility would earn, found by running the grid through the coming update's forecast.

use std::collections::BTreeMap;

use super::Planner;
use crate::config::{FacilityType, Plant};
use crate::rules::core::storms::{self, Outlook};
use crate::rules::economy::electricity::{self, Site};
use crate::world::{Place, Sector};

/// The forecast is read at most this many times, at whole hours.
const MOST_READINGS: i64 = 96;
/// The dollars that a unit of an industry's work is worth.
const WORTH_OF_WORK: f64 = 1.5;
/// A facility should earn its price back in this many updates.
const PAYBACK_UPDATES: f64 = 12.0;

/// A country's grid in the weather that is forecast.
pub(super) struct Trial {
    /// The MW that are asked for.
    demand: f64,
    outlooks: Vec<Outlook>,
    /// The hours that each outlook stands for.
    hours: f64,
    plants: Plants,
}

#[derive(Clone)]
struct Plants {
    /// The MW that are generated under each outlook.
    supply: Vec<f64>,
    /// The MWh that the batteries hold, and the MW at which they fill or drain.
    capacity: f64,
    rate: f64,
}

impl Trial {
    /// `None` where the adviser has no forecast, which comes with option STORMS.
    pub fn of(planner: &Planner) -> Option<Trial> {
        planner.outlook.sky()?;
        let period = storms::forecast_hours(planner.config);
        let hours = (period + MOST_READINGS - 1) / MOST_READINGS;
        let outlooks: Vec<Outlook> =
            (0..period / hours).map(|step| planner.outlook.hours_later(step * hours)).collect();
        let mut plants = Plants { supply: vec![0.0; outlooks.len()], capacity: 0.0, rate: 0.0 };
        let mut trial = Trial { demand: planner.demand, outlooks, hours: hours as f64, plants: plants.clone() };
        let mut alike = BTreeMap::new();
        for facility in planner.facilities.iter().filter(|facility| planner.owns(facility.at)) {
            *alike.entry((facility.at, facility.type_id)).or_insert(0.0) += 1.0;
        }
        for ((at, type_id), number) in alike {
            trial.add(&mut plants, &planner[at], planner.config.tables.facility_type(type_id).plant, number);
        }
        trial.plants = plants;
        Some(trial)
    }

    /// What one more facility in a sector would earn in an update, over what it would cost.
    pub fn yield_of(&self, planner: &Planner, at: Place, kind: &FacilityType) -> f64 {
        let (config, more) = (planner.config, self.with_another(&planner[at], kind));
        let megawatts = self.mean_served(&more) - self.mean_served(&self.plants);
        let work = electricity::work_per_megawatt(config, planner.country.tech()) * megawatts;
        let cost = electricity::upkeep_of(config, kind) + f64::from(kind.cost) / PAYBACK_UPDATES;
        WORTH_OF_WORK * work / cost.max(1.0)
    }

    /// Counts in a facility that has been planned since the trial began.
    pub fn build(&mut self, sector: &Sector, kind: &FacilityType) {
        self.plants = self.with_another(sector, kind);
    }

    fn with_another(&self, sector: &Sector, kind: &FacilityType) -> Plants {
        let mut more = self.plants.clone();
        self.add(&mut more, sector, kind.plant, 1.0);
        more
    }

    fn add(&self, plants: &mut Plants, sector: &Sector, plant: Plant, number: f64) {
        let site =
            Site { river: sector.river.real(), efficiency: sector.efficiency.fraction(), ..Site::unseen(sector.at) };
        if plant.is_battery() {
            plants.capacity += number * plant.capacity();
            plants.rate += number * plant.power() * site.efficiency;
            return;
        }
        for (supply, sky) in plants.supply.iter_mut().zip(self.outlooks.iter().filter_map(Outlook::sky)) {
            *supply += number * site.output(plant, site.reading(plant, sky));
        }
    }

    /// The MW of demand that would be met on average, with batteries that begin empty.
    fn mean_served(&self, plants: &Plants) -> f64 {
        let (demand, mut charge) = (self.demand, 0.0_f64);
        let serve = |&supply: &f64| {
            let flow = (supply - demand).max(-plants.rate).min(plants.rate);
            let next = (charge + flow * self.hours).max(0.0).min(plants.capacity);
            let stored = (next - std::mem::replace(&mut charge, next)) / self.hours;
            demand.min(supply - stored)
        };
        plants.supply.iter().map(serve).sum::<f64>() / plants.supply.len() as f64
    }
}
