//! Education and technology, and why they fall.

use super::{Advice, Concern, Planner, Shortage, Stall, waste};
use crate::config::{Level, Yield};
use crate::rules::update::forecast::Production;
use crate::rules::update::{Run, nations};
use crate::view::Forecast;
use crate::world::Place;

/// With less of a level than this, its fall is not worth a word.
const WORTH_KEEPING: f64 = 5.0;

/// These only explain. The orders are those for the idle or missing industry.
pub(super) fn advise(planner: &Planner, forecast: &Forecast) -> Vec<Advice> {
    let made = |level| makers(planner, level).filter_map(|at| run(forecast, at)).fold(0.0, |sum, run| sum + run.amount);
    let (config, levels, mut concerns) = (planner.config, &planner.country.levels, Vec::new());
    let gain = nations::damped_gain(config, Level::Technology, made(Level::Technology));
    let loss = (planner.country.tech() + gain) * nations::share_forgotten(config);
    if gain < loss && planner.country.tech() >= WORTH_KEEPING {
        concerns.push(Concern::TechnologyFalls { gain, loss, cause: stall(planner, forecast) });
    }
    if made(Level::Education) <= 0.0 && levels[Level::Education] >= WORTH_KEEPING {
        concerns.push(Concern::Unschooled);
    }
    concerns.into_iter().map(|concern| Advice::new(concern, Vec::new(), "info Levels")).collect()
}

/// The sectors that make a level, or are being rebuilt to.
fn makers(planner: &Planner, level: Level) -> impl Iterator<Item = Place> {
    let makes_it = move |designation| planner.product_of(designation).is_some_and(|it| it.makes == Yield::Level(level));
    planner.sectors.values().filter(move |sector| makes_it(sector.new_designation)).map(|sector| sector.at)
}

fn run(forecast: &Forecast, at: Place) -> Option<&Run> {
    match &forecast.sectors.get(&at)?.production {
        Some(Production::Product { expected, .. }) if matches!(expected.product.makes, Yield::Level(_)) => {
            Some(expected)
        }
        _ => None,
    }
}

fn stall(planner: &Planner, forecast: &Forecast) -> Stall {
    let Some(at) = makers(planner, Level::Technology).next() else { return Stall::NoCentre };
    match run(forecast, at) {
        _ if planner[at].stopped || forecast.balance < 0.0 => Stall::Money,
        None => Stall::Centre(at, Shortage::Workers),
        Some(run) if run.amount > 0.0 && run.product_efficiency < 0.5 => Stall::Yield(run.product_efficiency),
        Some(run) => {
            Stall::Centre(at, waste::shortage_of(run, &forecast.sectors[&at].built).unwrap_or(Shortage::Workers))
        }
    }
}
