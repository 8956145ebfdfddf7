//! What a player may know of the weather over an area.

use std::collections::BTreeMap;

use super::query::{Picked, Query};
use crate::rules::core::storms::Outlook;
use crate::rules::economy::electricity::Site;
use crate::syntax::{Area, Condition, Parse, Region};
use crate::weather::calendar::Date;
use crate::weather::{Point, Sky, Weather};
use crate::world::columns::WeatherReading;
use crate::world::{Place, Stamp, Viewer, World};

/// The weather over a region at one tick. It copies only the viewer's own sectors: the sky is worked out on demand.
pub struct WeatherSurvey {
    pub viewer: Viewer,
    pub date: Date,
    pub taken: Stamp,
    pub region: Region,
    pub capital: Place,
    /// Cloud, sun and wind, which are seen anywhere.
    pub sky: Sky,
    pub outlook: Outlook,
    /// The letter and the ground of each sector that is the viewer's.
    own: BTreeMap<Place, (char, Site)>,
    /// Whether only the sectors in `own` are reported on.
    is_own_only: bool,
}

impl WeatherSurvey {
    /// The weather over a region that is small enough to copy in one step.
    pub fn of(world: &World, viewer: Viewer, region: Region) -> WeatherSurvey {
        let mut survey = WeatherSurvey::begin(world, viewer, region, false);
        for at in region.owned(world, &viewer) {
            survey.add_own(world, at);
        }
        survey
    }

    /// A survey that has yet to be given the viewer's sectors. If `is_own_only`, it reports on no others.
    pub fn begin(world: &World, viewer: Viewer, region: Region, is_own_only: bool) -> WeatherSurvey {
        let tick = world.state.timeline.tick;
        WeatherSurvey {
            viewer,
            date: Date::of(tick),
            taken: world.timestamp(),
            region,
            capital: world.countries[viewer.country].capital,
            sky: Weather::of(world).at(tick),
            outlook: Outlook::of(world),
            own: BTreeMap::new(),
            is_own_only,
        }
    }

    /// Copies a sector, which must be the viewer's.
    pub fn add_own(&mut self, world: &World, at: Place) {
        self.own.insert(at, (world.sector_type(at).letter, Site::centre_of(world, at)));
    }

    /// Whether no place is reported on.
    pub fn is_empty(&self) -> bool {
        if self.is_own_only { self.own.is_empty() } else { self.region.places().next().is_none() }
    }

    /// Whether a place in the region's rectangle is reported on.
    pub fn covers(&self, at: Place) -> bool {
        if self.is_own_only { self.own.contains_key(&at) } else { self.region.is_in_circle(at) }
    }

    /// The places that are reported on in one row, counted from the north.
    pub fn places(&self, row: i32) -> impl Iterator<Item = Place> {
        self.region.rectangle.row(row).places().filter(|&at| self.covers(at))
    }

    /// The records of the table `weather` that are in one row and meet a condition.
    pub fn records(&self, row: i32, condition: &Condition<WeatherReading>) -> impl Iterator<Item = WeatherReading> {
        self.places(row).map(|at| self.reading(at)).filter(|reading| condition.holds_for_copy(reading, &self.viewer))
    }

    /// The designation of a sector that is the viewer's.
    pub fn letter(&self, at: Place) -> Option<char> {
        self.own.get(&at).map(|&(letter, _)| letter)
    }

    /// The discharge of a sector's river. `None` in a sector that is not the viewer's.
    pub fn discharge(&self, at: Place) -> Option<f64> {
        self.own.get(&at).map(|(_, site)| site.discharge(&self.sky))
    }

    /// Whether a sector is the viewer's, and has a river.
    pub fn has_river(&self, at: Place) -> bool {
        self.own.get(&at).is_some_and(|(_, site)| site.river > 0.0)
    }

    /// The weather in the middle of a sector.
    pub fn reading(&self, at: Place) -> WeatherReading {
        let (sky, centre) = (&self.sky, Point::centre_of(at));
        WeatherReading {
            at,
            cloud: sky.cloud(centre),
            irradiance: sky.irradiance(centre),
            wind: sky.wind(centre),
            discharge: self.discharge(at),
        }
    }
}

/// The rows of the table `weather`, for an area.
pub(super) fn readings(query: Query<WeatherReading>) -> Picked<WeatherReading> {
    let Query { world, viewer, typed, condition, .. } = query;
    let survey = WeatherSurvey::of(world, viewer, Area::parse(&typed, world.config)?.locate(world, &viewer));
    Ok((0..survey.region.rectangle.height).flat_map(|row| survey.records(row, &condition)).collect())
}
