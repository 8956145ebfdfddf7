//! Planes in the air.

use std::collections::BTreeSet;

use super::record::record;
use super::{Place, Unit, UnitId, UnitRef, World};

record! {
    /// One command's planes aloft. Their records stay at their bases, so to come home is only to leave this list.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Sortie {
        0 => pub aloft: BTreeSet<UnitRef>,
        /// The sector that a pinpoint raid is circling.
        1 => pub target: Option<Place>,
        /// The planes of that raid that have yet to bomb, in the order of their turns.
        2 => pub bombers: Vec<UnitRef>,
    }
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
