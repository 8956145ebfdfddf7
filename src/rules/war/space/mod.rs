//! Satellites: getting them up, what they see, and who sees them. They move at the update.

pub mod orbit;
pub mod pass;

use crate::config::{Ability, UnitKind, UnitType};
use crate::rules::core::units::Label;
use crate::rules::sensing::watch::{self, Horizon};
use crate::world::{Class, CountryId, Place, Source, UnitId, World};

/// What happens as a satellite is launched. Unless it says otherwise, an event is for the satellite's owner.
#[derive(Clone, Debug, PartialEq)]
pub enum SpaceEvent {
    BoosterFailed(Label),
    OffCourse {
        satellite: Label,
        to: Place,
    },
    /// A satellite has been launched over a sector. For the sector's owner.
    Overhead {
        by: CountryId,
        at: Place,
    },
    InOrbit {
        satellite: Label,
        at: Place,
        is_geostationary: bool,
    },
}

/// The satellites that are in view, by number.
pub fn skywatch(world: &mut World, country: CountryId, horizon: &Horizon) -> Vec<UnitId> {
    let near = world.able_inside(UnitKind::Plane, Ability::Satellite, horizon.bounds()).into_iter();
    let seen: Vec<UnitId> = near
        .filter(|plane| plane.is_in_orbit(world.config) && horizon.takes_in(plane.at))
        .map(|plane| plane.id)
        .collect();
    let would_show = |_: &World, plane: &UnitType, at| Class::of(plane) == Class::Satellite && horizon.takes_in(at);
    watch::note_in_full(world, country, horizon.bounds(), would_show, &seen, Source::Skywatch);
    seen
}
