//! The queries `dashboard`, `balance` and `history`.

use serde::{Deserialize, Serialize};

use crate::commands::economy::electricity::dashboard::{Dashboard, OUTLOOK_HOURS};
use crate::commands::framework::Window;
use crate::commands::history::course;
use crate::commands::prelude::*;
use crate::commands::queries::{Answer, Asker, FAULT, check_open};
use crate::commands::update::budget;
use crate::commands::weather::measure::{Measure, conditions_at};
use crate::config::{Config, Symbol};
use crate::history::{Figure, Identity};
use crate::notices::storms;
use crate::rules::core::storms::forecast_hours;
use crate::rules::economy::electricity::Site;
use crate::rules::update::forecast;
use crate::weather::Sky;
use crate::weather::calendar::{TICKS_PER_HOUR, fraction_of_day};

/// The ticks from one point of a forecast to the next.
const STEP: i64 = 5;

#[derive(Serialize)]
pub struct Outlook {
    /// The time of day at each forecast's first point, which is the present, in hours.
    hour: f64,
    step_hours: f64,
    conditions: String,
    /// With option STORMS, a sentence on each gale, storm and flood that has begun or is coming.
    warnings: Vec<String>,
    weather: Vec<Reading>,
    grid: Grid,
}

#[derive(Serialize)]
struct Reading {
    name: &'static str,
    title: &'static str,
    unit: &'static str,
    at: [i32; 2],
    forecast: Vec<f64>,
}

#[derive(Serialize)]
struct Grid {
    sources: Vec<Source>,
    supply: Vec<f64>,
    demand: f64,
    coming_demand: f64,
    charge: f64,
    capacity: f64,
    storage: &'static str,
    electrification: f64,
    work_bonus: f64,
}

/// The facilities of one type.
#[derive(Serialize)]
struct Source {
    name: String,
    count: usize,
    megawatts: f64,
}

pub async fn dashboard(asker: &Asker) -> Answer<Outlook> {
    let copy = |game: &mut Game, viewer: Viewer| {
        let hours = check_open(game, viewer.country, "forecast").map_or(0, |()| forecast_hours(game.config));
        Ok((Dashboard::copy(game, viewer, Window::default()), hours.min(OUTLOOK_HOURS), game.config))
    };
    let (dashboard, hours, config) = asker.read_as("dashboard", copy).await?;
    asker.compute(move || outlook(&dashboard, hours, config)).await
}

fn hundredths(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

/// Reads the sky of the present, and of each step through so many hours.
fn series(dashboard: &Dashboard, hours: i64, read: impl Fn(&Sky) -> f64) -> Vec<f64> {
    let ticks = (0..=hours * TICKS_PER_HOUR / STEP).map(|point| dashboard.outlook.start + point * STEP);
    ticks.map(|tick| hundredths(read(&dashboard.weather.at(tick)))).collect()
}

fn outlook(dashboard: &Dashboard, hours: i64, config: &Config) -> Outlook {
    let survey = &dashboard.survey;
    let capital = (survey.viewer.coord(survey.capital), Site::unseen(survey.capital));
    let reading = |(name, measure): (&'static str, Measure)| {
        let (at, site) = if measure == Measure::River { dashboard.river? } else { capital };
        let forecast = series(dashboard, hours, |sky| measure.read(sky, &site));
        Some(Reading { name, title: measure.title(), unit: measure.unit(), at: [at.x, at.y], forecast })
    };
    let present = survey.reading(survey.capital);
    let flood = dashboard.river.and_then(|(at, _)| survey.outlook.flood_warning(survey.viewer.place(at)));
    let spells = survey.outlook.warnings(survey.capital, false).into_iter().chain(flood);
    Outlook {
        hour: 24.0 * fraction_of_day(dashboard.outlook.start),
        step_hours: STEP as f64 / TICKS_PER_HOUR as f64,
        conditions: conditions_at(&survey.outlook, survey.capital, 100.0 * present.cloud, present.wind),
        warnings: spells.map(|spell| storms::warning(config, survey.viewer.frame, spell)).collect(),
        weather: Measure::CHOICES.into_iter().filter_map(reading).collect(),
        grid: grid(dashboard, config),
    }
}

fn grid(dashboard: &Dashboard, config: &Config) -> Grid {
    let network = &dashboard.network;
    let source = |name: &String| {
        let stations = network.stations().filter(|it| config.tables.facility_type(it.facility.type_id).name == *name);
        let (count, megawatts) = stations.fold((0, 0.0), |(count, sum), station| (count + 1, sum + station.output));
        (count > 0).then(|| Source { name: name.clone(), count, megawatts: hundredths(megawatts) })
    };
    let (charge, capacity) = dashboard.storage();
    Grid {
        sources: config.tables.facilities.iter().filter_map(|kind| source(&kind.name)).collect(),
        supply: series(dashboard, OUTLOOK_HOURS, |sky| network.supply(sky)),
        demand: hundredths(network.demand),
        coming_demand: hundredths(dashboard.coming_demand),
        charge: hundredths(charge),
        capacity,
        storage: dashboard.storage_state(),
        electrification: hundredths(100.0 * dashboard.electrification),
        work_bonus: hundredths(100.0 * (dashboard.work_factor - 1.0)),
    }
}

#[derive(Serialize)]
pub struct Balance {
    income: i64,
    expenses: i64,
    change: i64,
    treasury: i64,
}

pub async fn balance(asker: &Asker) -> Answer<Balance> {
    let copy = |game: &mut Game, viewer: Viewer| {
        if viewer.is_deity {
            fail!("A deity has no treasury to balance.");
        }
        let account = forecast::budget(game, viewer.country);
        let [income, spent] = budget::totals(game.config, &account);
        let change = income.saturating_add(spent);
        let treasury = account.treasury.saturating_add(change);
        Ok(Balance { income, expenses: spent.saturating_neg(), change, treasury })
    };
    asker.read_as("budget", copy).await
}

#[derive(Debug, Deserialize)]
pub struct Whose {
    /// A country's number. Without it, the asker's own.
    country: Option<u32>,
}

#[derive(Serialize)]
pub struct Course {
    updates: Vec<i32>,
    figures: Vec<Series>,
}

#[derive(Serialize)]
struct Series {
    name: &'static str,
    title: String,
    values: Vec<f64>,
}

pub async fn history(asker: &Asker, whose: Whose) -> Answer<Course> {
    let copy = move |game: &mut Game, viewer: Viewer| {
        let id = whose.country.map_or(Ok(viewer.country), |number| game.find_country(&number.to_string()))?;
        Ok((id, Identity::of(&game.countries[id]), viewer))
    };
    let (id, identity, viewer) = asker.read_as("history", copy).await?;
    let (history, has_ended) = asker.engine.history().await.map_err(|_| FAULT.to_owned())?;
    let sees_all = viewer.is_deity || has_ended;
    if !sees_all && id != viewer.country {
        return Err(course::SECRET.to_owned());
    }
    let chart = move || {
        let course = course::of(&history, id, &identity, sees_all);
        let series = |&figure: &Figure| Series {
            name: figure.name(),
            title: figure.title(),
            values: course.iter().map(|(_, figures)| figure.value(figures)).collect(),
        };
        let updates = course.iter().map(|&(update, _)| update).collect();
        Course { updates, figures: Figure::ALL.iter().map(series).collect() }
    };
    asker.compute(chart).await
}
