//! What war has to report. An event holds only what every country that is told of it may know.

use crate::rules::units::Label;
use crate::world::{CountryId, Place};

#[derive(Clone, Debug, PartialEq)]
pub enum CombatEvent {
    /// To both countries.
    Overrun { unit: Label, at: Place, loser: CountryId, winner: CountryId, fate: Fate },
    /// To the winner. The loser has its own bulletin.
    Sacked { victim: CountryId, gained: i64 },
}

/// What becomes of a unit whose sector is taken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    Captured,
    BlownUp,
    Executed,
}
