//! Missions: standing orders, on which units act by themselves within their op area.
//!
//! `orders` gives them. A `strike` is one country's guns, missiles and planes at one target, and serves `interdiction`
//! and air support alike. Air defense is in `air::interception`, and reserves are in `ground::reserves`.

mod guns;
pub mod interdiction;
pub mod orders;
mod planes;
pub mod strike;

pub use strike::TargetKind;

use super::naval::torpedo::Weapon;
use crate::config::UnitKind;
use crate::rules::core::units::Label;
use crate::world::{CountryId, MissionKind, Place, UnitId, World};

/// What units do on their missions. Unless it says otherwise, an event is for the owner of the unit on the mission.
#[derive(Clone, Debug, PartialEq)]
pub enum MissionEvent {
    /// A ship or land unit has fired. `hit` is 0 for a miss.
    Fired {
        unit: Label,
        weapon: Weapon,
        at: Place,
        hit: i32,
    },
    FlewOut {
        from: Place,
        to: Place,
        is_support: bool,
    },
    /// A plane has dropped its bombs. `chance` is `None` where nothing can miss.
    Bombed {
        plane: Label,
        chance: Option<i32>,
        hit: i32,
    },
    /// A plane that hunts submarines drops nothing. It knows their `owner`, or has not found them.
    HeldBombs {
        plane: Label,
        at: Place,
        owner: Option<CountryId>,
    },
    /// A move has drawn fire. `by` is `None` if only submarines took part. For the victim.
    Interdicted {
        by: Option<CountryId>,
        at: Place,
        hit: i32,
    },
    /// What one country's strike was aimed at, and what it came to. Nobody is sure whose submarines they were.
    Struck {
        target: TargetKind,
        of: Option<CountryId>,
        at: Place,
        hit: i32,
    },
    /// A strike has destroyed a unit that was on the move.
    Destroyed {
        unit: Label,
        at: Place,
    },
    /// What missiles on interdiction did to a ship that fired. For the country whose ship it fired at.
    Avenged {
        ship: Label,
        at: Place,
        hit: i32,
    },
}

/// The units of a kind that have one of these missions and a sector in their op area, by number.
/// The cost grows with the missions near that sector, and not with the world.
pub fn covering(world: &World, kind: UnitKind, missions: &[MissionKind], at: Place) -> Vec<UnitId> {
    let posted = missions.iter().flat_map(|&mission| world.units.posted_over(world.grid, kind, mission, at));
    let in_reach =
        posted.filter(|unit| world.grid.distance(unit.at, at) <= orders::reach(world, unit.id, unit.mission.kind));
    let mut ids: Vec<UnitId> = in_reach.map(|unit| unit.id).collect();
    ids.sort_unstable();
    ids
}
