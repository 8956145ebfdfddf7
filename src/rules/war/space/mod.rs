//! Satellites: getting them up, what they see, and who sees them. They move at the update.

pub mod orbit;
pub mod pass;

use crate::config::{Ability, UnitKind};
use crate::rules::core::units::Label;
use crate::rules::sensing::watch::Horizon;
use crate::world::{CountryId, Place, UnitId, World};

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
pub fn skywatch(world: &World, horizon: &Horizon) -> Vec<UnitId> {
    let near = world.able_inside(UnitKind::Plane, Ability::Satellite, horizon.bounds()).into_iter();
    near.filter(|plane| plane.is_in_orbit(world.config) && horizon.takes_in(plane.at)).map(|plane| plane.id).collect()
}
