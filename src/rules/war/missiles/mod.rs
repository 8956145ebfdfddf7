//! Missiles: launching them by hand, their flight, what rises against them, and their silos.

pub mod defense;
pub mod flight;
pub mod launch;
pub mod silos;

use crate::rules::Game;
use crate::rules::core::units::{self, Label};
use crate::world::{CountryId, Place, UnitId};

/// What happens in a missile's flight. `by` is the attacker, unless the missile came from a submarine.
#[derive(Clone, Debug, PartialEq)]
pub enum MissileEvent {
    /// A missile lifts off. `ship` is the target, if that is one. For the owner.
    Launched { missile: Label, from: Place, at: Place, ship: Option<Label> },
    /// A missile has blown up at launch. For the owner.
    BlewUp(Label),
    /// A missile is on its way. For the victim.
    Inbound { by: Option<CountryId>, at: Place, ship: Option<Label> },
    /// A defender has shot at a missile or satellite. For both countries, and the owner of the sector below.
    Engaged { defender: CountryId, with: Label, incoming: Incoming, at: Place, is_hit: bool },
    /// A missile has aimed at a unit. For the owner.
    Aimed { chance: i32, is_hit: bool },
    /// A missile has missed. For the victim.
    Missed { by: Option<CountryId>, at: Place },
    /// A missile has hit. For a launch at a sector the `damage` is a percentage, and otherwise a hit. For both
    /// countries.
    Hit { by: Option<CountryId>, at: Place, ship: Option<Label>, damage: i32 },
    /// An anti-sat has destroyed a satellite. For both countries.
    SatelliteDowned { by: Option<CountryId>, satellite: Label, at: Place },
}

/// What a defender shoots at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Incoming {
    Missile,
    Satellite,
}

/// Removes a unit that has been used up, without the notice of a loss. Any nuke on it is lost.
pub(super) fn expend(game: &mut Game, id: UnitId) {
    units::change(game, id, |unit| unit.owner = CountryId::NOBODY);
}
