//! Seeing and being seen: lookouts, radar, sonar, coast watches and spies.

pub mod lookout;
pub mod radar;
pub mod scouting;
pub mod sight;
pub mod sonar;
pub mod spies;
pub mod stations;
pub mod watch;

use super::core::units::Label;
use crate::world::{CountryId, Place};

#[derive(Clone, Debug, PartialEq)]
pub enum SensingEvent {
    /// The reader's coast has sighted a foreign ship.
    Sighted { owner: CountryId, ship: Label, at: Place },
    /// A fort, which the reader cannot place, fires at the reader's passing ships.
    Shelled { by: CountryId, hit: i32 },
    /// The reader's fort fires at passing ships.
    FortFired { fort: Place, on: CountryId, at: Place, hit: i32 },
    /// The reader's ship hears a ping.
    Pinged { ship: Label, from: Place },
    /// The reader's ship notices a submarine that is looking out: by sonar, or else by its periscope.
    NoticedSubmarine { ship: Label, at: Place, by_sonar: bool },
}
