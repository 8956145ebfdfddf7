//! The power facilities that a country may see: its own.

use crate::rules::economy::electricity;
use crate::syntax::{Area, Condition, Parse, SyntaxError, Which};
use crate::world::columns::FacilityReading;
use crate::world::{Facility, Place, Viewer, World};

/// The viewer's facilities that a `<FACILITIES>` argument picks: `*`, an area or a list of numbers.
pub fn pick_facilities(
    world: &World,
    viewer: &Viewer,
    typed: &str,
    condition: &Condition<FacilityReading>,
) -> Result<Vec<FacilityReading>, SyntaxError> {
    let all = &world.facilities;
    let facilities: Vec<&Facility> = match Which::parse(typed, world.config) {
        Ok(Which::All) if viewer.is_deity => all.iter().collect(),
        Ok(Which::All) => all.owned_by(viewer.country).collect(),
        Ok(Which::Numbers(numbers)) => numbers.into_iter().filter_map(|number| all.get(number)).collect(),
        Ok(Which::In(area)) => facilities_in(world, area.locate(world, viewer).owned(world, viewer)),
        Err(why) if Area::is_meant(typed) || typed.contains('/') => return Err(why),
        _ => {
            let why = format!("\"{typed}\" picks no facilities. Write 7 or 7/3/12, an area or *.");
            return Err(SyntaxError(why));
        }
    };
    let mut readings = electricity::readings(world, facilities.into_iter().filter(|row| viewer.controls(row.owner)));
    readings.retain(|reading| condition.holds(reading, world, viewer));
    Ok(readings)
}

/// The facilities in these sectors, by rising number.
pub fn facilities_in(world: &World, places: Vec<Place>) -> Vec<&Facility> {
    let mut facilities: Vec<&Facility> = places.into_iter().flat_map(|at| world.facilities.at(at)).collect();
    facilities.sort_unstable_by_key(|facility| facility.number);
    facilities
}
