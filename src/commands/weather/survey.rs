//! What a player may know of the weather over an area.

use std::collections::BTreeMap;

use super::measure::Measure;
use crate::commands::prelude::*;
use crate::rules::economy::electricity::Site;
use crate::syntax::{Region, SectorSelection};
use crate::weather::calendar::Date;
use crate::weather::{Sky, Weather};

/// One step copies the player's own sectors. The sky needs no copying, so the session works it out.
pub struct Survey {
    pub viewer: Viewer,
    pub date: Date,
    pub region: Region,
    pub capital: Place,
    sky: Sky,
    /// The letter and the ground of each sector that is the viewer's.
    own: BTreeMap<Place, (char, Site)>,
    /// A condition can be asked only of one's own sectors, so it leaves the others out.
    is_own_only: bool,
}

impl Survey {
    pub fn of(world: &World, viewer: Viewer, region: Region) -> Survey {
        let copy = |at: Place| (at, (world.sector_type(at).letter, Site::centre_of(world, at)));
        let tick = world.state.timeline.tick;
        Survey {
            viewer,
            date: Date::of(tick),
            region,
            capital: world.countries[viewer.country].capital,
            sky: Weather::of(world).at(tick),
            own: region.owned(world, &viewer).into_iter().map(copy).collect(),
            is_own_only: false,
        }
    }

    pub fn of_selection(world: &World, viewer: Viewer, sectors: &SectorSelection) -> Survey {
        let mut survey = Survey::of(world, viewer, sectors.region(world, &viewer));
        survey.own.retain(|&at, _| sectors.meets_condition(world, &viewer, at));
        Survey { is_own_only: !sectors.condition.is_empty(), ..survey }
    }

    /// For a place in the region's rectangle.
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

    /// Cloud, sun and wind, which are seen anywhere.
    pub fn read_sky(&self, at: Place) -> [f64; 3] {
        [Measure::Cloud, Measure::Sun, Measure::Wind].map(|measure| measure.read(&self.sky, &Site::unseen(at)))
    }

    /// `None` for a river that the viewer cannot see.
    pub fn read(&self, measure: Measure, at: Place) -> Option<f64> {
        match self.own.get(&at) {
            Some((_, site)) => Some(measure.read(&self.sky, site)),
            None => (measure != Measure::River).then(|| measure.read(&self.sky, &Site::unseen(at))),
        }
    }
}
