//! Nukes: putting them on planes, and what they do when they go off. Their fallout acts at the update.

pub mod arming;
pub mod blast;

use crate::config::TypeId;
use crate::rules::core::units::Label;
use crate::world::{CountryId, Place};

#[derive(Clone, Debug, PartialEq)]
pub enum NukeEvent {
    /// To the country that now has it.
    Given { by: CountryId, nuke: Label, at: Place },
    /// To the attacker.
    Detonated { type_id: TypeId, at: Place, is_airburst: bool },
    /// To the attacker, and to the sector's owner. `by` is `None` for a submarine's missile.
    Blasted { by: Option<CountryId>, at: Place, effect: Effect },
    /// To a country whose units are about to feel it.
    UnitsCaught { by: Option<CountryId>, at: Place },
}

/// What a blast does to a sector.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    /// It is a sanctuary.
    Nothing,
    Damage(i32),
    Wasteland,
    /// A bridge is gone.
    Sunk,
}

impl NukeEvent {
    /// Whether this, mailed to a country, tells it of an attack.
    pub fn is_attack(&self) -> bool {
        matches!(self, NukeEvent::Blasted { .. } | NukeEvent::UnitsCaught { .. })
    }
}
