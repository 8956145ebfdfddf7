//! Land units digging in.

use crate::config::{Ability, UnitKind};
use crate::world::{Relation, UnitId, World};

/// An engineer in the sector makes digging in this much faster.
const ENGINEER_BONUS: f64 = 1.5;

/// Fortification for each point of mobility.
pub fn digging_rate(world: &World, id: UnitId) -> f64 {
    let unit = &world.units[id];
    let mut present = world.units.at(UnitKind::Land, unit.at);
    let helped = present.any(|other| {
        world.can(other.id, Ability::Engineer) && world.relation(other.owner, unit.owner) == Relation::Allied
    });
    if helped { ENGINEER_BONUS } else { 1.0 }
}
