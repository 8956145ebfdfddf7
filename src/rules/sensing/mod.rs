//! Ships: sailing, sea mines, and seeing and being seen.

pub mod lookout;
pub mod radar;
pub mod scouting;
pub mod sight;
pub mod sonar;
pub mod watch;

use super::core::units::Label;
use crate::config::Designation;
use crate::world::{CountryId, Place, UnitId, World};

#[derive(Clone, Debug, PartialEq)]
pub enum SensingEvent {
    /// By the reader's coast.
    Sighted { owner: CountryId, ship: Label, at: Place },
    /// A fort, which the reader cannot place, fires at the reader's passing ships.
    Shelled { hit: i32 },
    /// The reader's fort does.
    FortFired { fort: Place, on: CountryId, at: Place, hit: i32 },
    /// The reader's ship hears a ping.
    Pinged { ship: Label, from: Place },
    /// The reader's ship notices a submarine that is looking out: by sonar, or else by its periscope.
    NoticedSubmarine { ship: Label, at: Place, by_sonar: bool },
}

/// On open water: not under a bridge, and not in a harbor.
pub fn is_at_sea(world: &World, id: UnitId) -> bool {
    world.sectors[world.units[id].at].designation == Designation::SEA
}
