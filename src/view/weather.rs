//! What a player may know of the weather over an area.

use std::collections::BTreeMap;

use super::query::{Picked, Query};
use crate::rules::economy::electricity::Site;
use crate::syntax::{Area, Parse, Region, SectorSelection};
use crate::weather::calendar::Date;
use crate::weather::{Point, Sky, Weather};
use crate::world::columns::WeatherReading;
use crate::world::{Place, Viewer, World};

/// The weather over a region at one tick. It copies only the viewer's own sectors: the sky is worked out on demand.
pub struct WeatherSurvey {
    pub viewer: Viewer,
    pub date: Date,
    pub region: Region,
    pub capital: Place,
    /// Cloud, sun and wind, which are seen anywhere.
    pub sky: Sky,
    /// The letter and the ground of each sector that is the viewer's.
    own: BTreeMap<Place, (char, Site)>,
    /// A condition can be asked only of one's own sectors, so it leaves the others out.
    is_own_only: bool,
}

impl WeatherSurvey {
    pub fn of(world: &World, viewer: Viewer, region: Region) -> WeatherSurvey {
        let copy = |at: Place| (at, (world.sector_type(at).letter, Site::centre_of(world, at)));
        let tick = world.state.timeline.tick;
        WeatherSurvey {
            viewer,
            date: Date::of(tick),
            region,
            capital: world.countries[viewer.country].capital,
            sky: Weather::of(world).at(tick),
            own: region.owned(world, &viewer).into_iter().map(copy).collect(),
            is_own_only: false,
        }
    }

    pub fn of_selection(world: &World, viewer: Viewer, sectors: &SectorSelection) -> WeatherSurvey {
        let mut survey = WeatherSurvey::of(world, viewer, sectors.region(world, &viewer));
        survey.own.retain(|&at, _| sectors.meets_condition(world, &viewer, at));
        WeatherSurvey { is_own_only: !sectors.condition.is_empty(), ..survey }
    }

    /// Whether a place in the region's rectangle is reported on.
    pub fn covers(&self, at: Place) -> bool {
        if self.is_own_only { self.own.contains_key(&at) } else { self.region.is_in_circle(at) }
    }

    pub fn places(&self) -> impl Iterator<Item = Place> {
        self.region.rectangle.places().filter(|&at| self.covers(at))
    }

    /// The designation of a sector that is the viewer's.
    pub fn letter(&self, at: Place) -> Option<char> {
        self.own.get(&at).map(|&(letter, _)| letter)
    }

    /// The discharge of a sector's river. `None` in a sector that is not the viewer's.
    pub fn discharge(&self, at: Place) -> Option<f64> {
        self.own.get(&at).map(|(_, site)| site.discharge(&self.sky))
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
    let readings = survey.places().map(|at| survey.reading(at));
    Ok(readings.filter(|reading| condition.holds(reading, world, &viewer)).collect())
}
