//! Picking readings by what the player has typed.

use super::measure::Measure;
use super::survey::Survey;
use crate::commands::prelude::*;
use crate::rules::economy::electricity;
use crate::syntax::{Area, Condition, Which};
use crate::world::Facility;
use crate::world::columns::{FacilityReading, WeatherReading};

/// The weather in an area, as far as the viewer may know it.
pub fn pick_weather(
    world: &World,
    viewer: &Viewer,
    typed: &str,
    condition: &Condition<WeatherReading>,
) -> Outcome<Vec<WeatherReading>> {
    let survey = Survey::of(world, *viewer, Area::parse(typed, world.config)?.locate(world, viewer));
    let read = |at| {
        let [percent, irradiance, wind] = survey.read_sky(at);
        WeatherReading { at, cloud: percent / 100.0, irradiance, wind, discharge: survey.read(Measure::River, at) }
    };
    Ok(survey.places().map(read).filter(|reading| condition.holds(reading, world, viewer)).collect())
}

/// The viewer's facilities that a `<FACILITIES>` argument picks: `*`, an area or a list of numbers.
pub fn pick_facilities(
    world: &World,
    viewer: &Viewer,
    typed: &str,
    condition: &Condition<FacilityReading>,
) -> Outcome<Vec<FacilityReading>> {
    let all = &world.facilities;
    let facilities: Vec<&Facility> = match Which::parse(typed, world.config) {
        Ok(Which::All) if viewer.is_deity => all.iter().collect(),
        Ok(Which::All) => all.owned_by(viewer.country).collect(),
        Ok(Which::Numbers(numbers)) => numbers.into_iter().filter_map(|number| all.get(number)).collect(),
        Ok(Which::In(area)) => within(world, area.locate(world, viewer).owned(world, viewer)),
        Err(why) if Area::is_meant(typed) || typed.contains('/') => usage!("{why}"),
        _ => usage!("\"{typed}\" picks no facilities. Write 7 or 7/3/12, an area or *."),
    };
    let mut readings = electricity::readings(world, facilities.into_iter().filter(|row| viewer.controls(row.owner)));
    readings.retain(|reading| condition.holds(reading, world, viewer));
    Ok(readings)
}

/// Those in these sectors, by rising number.
pub fn within(world: &World, places: Vec<Place>) -> Vec<&Facility> {
    let mut facilities: Vec<&Facility> = places.into_iter().flat_map(|at| world.facilities.at(at)).collect();
    facilities.sort_unstable_by_key(|facility| facility.number);
    facilities
}
