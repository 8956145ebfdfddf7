//! Nukes: putting them on planes, and what they do when they go off. Their fallout acts at the update.

pub mod arming;
pub mod blast;

use crate::config::TypeId;
use crate::rules::core::units::Label;
use crate::world::{CountryId, Place};

#[derive(Clone, Debug, PartialEq)]
pub enum NukeEvent {
    /// A nuke has changed hands. For the country that now has it.
    Given { by: CountryId, nuke: Label, at: Place },
    /// A warhead has gone off. For the attacker.
    Detonated { type_id: TypeId, at: Place, is_airburst: bool },
    /// A blast has reached a sector. `by` is `None` for a submarine's missile. For the attacker, and the sector's
    /// owner.
    Blasted { by: Option<CountryId>, at: Place, effect: Effect },
    /// A blast has reached units. For their owner.
    UnitsCaught { by: Option<CountryId>, at: Place },
}

/// What a blast does to a sector.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    /// The sector is a sanctuary.
    Nothing,
    Damage(i32),
    Wasteland,
    /// A bridge is gone.
    Sunk,
}
