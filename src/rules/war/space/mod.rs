//! Satellites: getting them up, what they see, and who sees them. They move at the update.

pub mod orbit;
pub mod pass;

use crate::config::UnitKind;
use crate::rules::core::units::Label;
use crate::rules::sensing::watch;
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

/// The satellites that can be seen from these sectors, by number.
pub fn skywatch(world: &World, sectors: &[Place]) -> Vec<UnitId> {
    let posts: Vec<(Place, i32)> = sectors.iter().map(|&at| (at, watch::watch_range(world, at))).collect();
    let is_in_view = |at: Place| posts.iter().any(|&(post, range)| world.grid.distance(post, at) <= range);
    let satellites = world.units.living(UnitKind::Plane).filter(|plane| plane.is_in_orbit(world.config));
    satellites.filter(|satellite| is_in_view(satellite.at)).map(|satellite| satellite.id).collect()
}
