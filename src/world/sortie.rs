//! Planes in the air.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Place, Unit, UnitId, UnitRef, World};

/// One command's planes aloft. Their records stay at their bases, so coming home is no more than leaving this list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sortie {
    pub aloft: BTreeSet<UnitRef>,
    /// The sector that a pinpoint raid is circling.
    pub target: Option<Place>,
    /// The planes of that raid that have yet to bomb, in the order of their turns.
    pub bombers: Vec<UnitRef>,
}

impl World {
    pub fn is_aloft(&self, id: UnitId) -> bool {
        let unit = &self.units[id];
        self.underway.of(unit.owner).any(|underway| underway.sortie.aloft.contains(&unit.reference()))
    }

    /// Whether a unit shares its sector's fate: it is not aboard a carrier, in orbit or in the air.
    pub fn is_on_the_ground(&self, unit: &Unit) -> bool {
        unit.carrier.is_none() && !unit.is_in_orbit(self.config) && !self.is_aloft(unit.id)
    }
}
