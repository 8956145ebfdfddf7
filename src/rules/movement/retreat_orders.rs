//! Standing orders for when a fight goes badly: when to break, and which way to retreat.

use crate::config::{Flags, Level};
use crate::rules::Game;
use crate::rules::core::math;
use crate::world::{RetreatFlag, UnitId, World};

pub const MAX_RETREAT_STEPS: usize = 9;

/// The lowest retreat percentage that a land unit can be given. A happier country's units hold out longer.
pub fn least_retreat_percent(world: &World, id: UnitId) -> i32 {
    let happiness = world.countries[world.units[id].owner].levels[Level::Happiness];
    world.config.combat.morale_base.saturating_sub(math::floor(happiness)).clamp(0, 100)
}

/// Sets a land unit's retreat percentage as near to `wanted` as is allowed, and returns what it now is.
pub fn set_retreat_percent(game: &mut Game, id: UnitId, wanted: i32) -> i32 {
    let least = least_retreat_percent(game, id);
    game.units.edit(id, |unit| {
        unit.retreat_percent.set(wanted.max(least));
        unit.retreat_percent.get()
    })
}

/// When a unit is to retreat, and which way. The default is no orders.
#[derive(Clone, Debug, Default)]
pub struct Retreat {
    /// Direction letters, with `h` where one retreat ends and the next begins.
    pub path: String,
    pub flags: Flags<RetreatFlag>,
}

pub fn set_retreat(game: &mut Game, id: UnitId, orders: &Retreat) {
    game.units.edit(id, |unit| {
        unit.retreat_path = orders.path.clone();
        unit.retreat_flags = orders.flags;
    });
}
