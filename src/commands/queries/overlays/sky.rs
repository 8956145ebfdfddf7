//! The query `sky`: cloud, sunlight and wind at the points of a coarse grid, at present or as `forecast` has them.

use serde::{Deserialize, Serialize};

use crate::commands::prelude::*;
use crate::commands::queries::{Answer, Asker, check_open};
use crate::rules::core::storms::forecast_hours;
use crate::rules::core::storms::{Hazard, Outlook};
use crate::weather::calendar::{Date, TICKS_PER_HOUR};
use crate::weather::{Point, Weather};

const MOST_POINTS: u32 = 20_000;
/// The irradiance that counts as full daylight, in W/m².
const FULL_SUN: f64 = 1000.0;

/// A part of the map, in coordinates. Its points lie `step` sectors apart, and so twice that in x.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Patch {
    left: i32,
    top: i32,
    width: u16,
    height: u16,
    step: u16,
    #[serde(default)]
    hours: u32,
}

/// The lists go row by row from the north.
#[derive(Serialize)]
pub struct Sky {
    date: String,
    hours: i64,
    most_hours: i64,
    columns: u32,
    rows: u32,
    cloud: Vec<f64>,
    daylight: Vec<f64>,
    wind: Vec<u16>,
    /// With option STORMS: 1 in a gale, 2 in a storm, and otherwise 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    gales: Option<Vec<u8>>,
    /// Where the weather drifts to, in degrees clockwise from north.
    wind_heading: f64,
}

pub async fn sky(asker: &Asker, patch: Patch) -> Answer<Sky> {
    let step = u32::from(patch.step.max(1));
    let (columns, rows) = (u32::from(patch.width).div_ceil(2 * step), u32::from(patch.height).div_ceil(step));
    if columns * rows > MOST_POINTS {
        return Err(format!("The sky comes in at most {MOST_POINTS} points. Ask for less, or with a larger `step`."));
    }
    let copy = move |game: &mut Game, viewer: Viewer| {
        check_open(game, viewer.country, if patch.hours == 0 { "weather" } else { "forecast" })?;
        Ok((viewer, Weather::of(game), Outlook::of(game), game.state.timeline.tick))
    };
    let (viewer, weather, outlook, now) = asker.read(copy).await?;
    let work_out = move || {
        let most_hours = forecast_hours(viewer.config);
        let hours = i64::from(patch.hours).min(most_hours);
        let tick = now + hours * TICKS_PER_HOUR;
        let (sky, grid, drift) = (weather.at(tick), viewer.frame.grid, &viewer.config.weather);
        let corner = viewer.place(Coord { x: patch.left, y: patch.top });
        let place = |index: u32| {
            let (east, south) = (index % columns * 2 * step, index / columns * step);
            grid.offset(corner, east as i32, south as i32)
        };
        let points: Vec<Point> = (0..columns * rows).map(place).map(Point::centre_of).collect();
        let outlook = outlook.hours_later(hours);
        let severity = |at| u8::from(outlook.has(Hazard::Gale, at)) + u8::from(outlook.has(Hazard::Storm, at));
        let share = |value: f64| (100.0 * value.min(1.0)).round() / 100.0;
        Sky {
            date: Date::of(tick).to_string(),
            hours,
            most_hours,
            columns,
            rows,
            cloud: points.iter().map(|&point| share(sky.cloud(point))).collect(),
            daylight: points.iter().map(|&point| share(sky.irradiance(point) / FULL_SUN)).collect(),
            wind: points.iter().map(|&point| sky.wind(point).round() as u16).collect(),
            gales: outlook.sky().map(|_| (0..columns * rows).map(place).map(severity).collect()),
            wind_heading: drift.drift_east.atan2(-drift.drift_south).to_degrees().rem_euclid(360.0).round(),
        }
    };
    asker.compute(work_out).await
}
