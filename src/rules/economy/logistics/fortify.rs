//! Land units digging in.

use crate::config::{Ability, UnitKind};
use crate::rules::Game;
use crate::rules::core::math;
use crate::world::{Relation, UnitId, World};

/// An engineer in the sector makes digging in this much faster.
const ENGINEER_BONUS: f64 = 1.5;

/// The fortification that a land unit gains for each point of mobility.
pub fn digging_rate(world: &World, id: UnitId) -> f64 {
    let unit = &world.units[id];
    let mut engineers = world.able_at(UnitKind::Land, Ability::Engineer, unit.at);
    let helped = engineers.any(|other| world.relation(other.owner, unit.owner) == Relation::Allied);
    if helped { ENGINEER_BONUS } else { 1.0 }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CannotFortify {
    Loaded,
    NoMobility,
    AtLimit,
}

/// Has a land unit dig in, and returns the mobility that it spent. A positive `mobility` is the most that it spends,
/// and a negative one what it keeps.
pub fn fortify(game: &mut Game, id: UnitId, mobility: i32) -> Result<i32, CannotFortify> {
    let (unit, rate) = (&game.units[id], digging_rate(game, id));
    let has = unit.mobility.get();
    let room = game.config.mobility.land_mob_max - unit.fortification.get();
    let offered = if mobility < 0 { has.saturating_add(mobility) } else { has.min(mobility) };
    if unit.carrier.is_some() {
        return Err(CannotFortify::Loaded);
    }
    if room <= 0 {
        return Err(CannotFortify::AtLimit);
    }
    if offered <= 0 {
        return Err(CannotFortify::NoMobility);
    }
    let gain = math::floor(f64::from(offered) * rate);
    let (gain, spent) = if gain > room { (room, math::ceil(f64::from(room) / rate)) } else { (gain, offered) };
    game.units.edit(id, |unit| {
        unit.mobility -= spent;
        unit.fortification += gain;
    });
    Ok(spent)
}
