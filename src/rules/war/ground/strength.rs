//! What sectors and land units are worth in a fight.

use crate::config::{Ability, Config, Item};
use crate::world::{Sector, UnitId, World};

/// What a sector multiplies those who attack from it by.
pub fn attack_bonus(config: &Config, sector: &Sector) -> f64 {
    1.0 + (config.tables.sector(sector.designation).offense - 1.0) * sector.efficiency.fraction()
}

pub fn attack_value(world: &World, id: UnitId) -> f64 {
    let (unit, unit_type) = (&world.units[id], world.unit_type(id));
    let attack = unit_type.land_strength_at(unit_type.stats.attack, unit.tech.get());
    unit.cargo[Item::Military].real() * attack * unit.efficiency.fraction()
}

/// What a unit is worth as it comes ashore.
pub fn landing_value(world: &World, id: UnitId) -> f64 {
    attack_value(world, id) * if world.can(id, Ability::Marine) { 1.0 } else { world.config.combat.assault_penalty }
}

/// What a unit is worth as it climbs aboard a ship.
pub fn boarding_value(world: &World, id: UnitId) -> f64 {
    if world.can(id, Ability::Marine) {
        attack_value(world, id)
    } else {
        world.units[id].cargo[Item::Military].real() * world.config.combat.assault_penalty
    }
}

/// What a unit is worth in defense, which is at least 1 while it has military.
pub(super) fn defense_value(world: &World, id: UnitId) -> f64 {
    let (unit, unit_type) = (&world.units[id], world.unit_type(id));
    let defense = unit_type.land_strength_at(unit_type.stats.defense, unit.tech.get());
    let men = unit.cargo[Item::Military].real();
    let dug_in = 1.0 + unit.fortification.real() / f64::from(world.config.mobility.land_mob_max.max(1));
    (men * defense * unit.efficiency.fraction() * dug_in).max(men.min(1.0))
}
