//! Satellites go round the world.

use std::f64::consts::TAU;

use super::UpdateEvent;
use crate::config::UnitKind;
use crate::rules::Game;
use crate::rules::core::{math, units};
use crate::world::{Grid, PlaneFlag, Unit, UnitId};

/// The share of its orbit that a satellite does in one update.
const PHASE_PER_UPDATE: f64 = 0.05;
/// In one orbit a satellite goes this many times round the world.
const LAPS: f64 = 2.0;
/// In one orbit a satellite swings this many times north and south.
const SWINGS: f64 = 3.0;
/// A satellite swings over the world's height divided by this, to each side.
const SWING_DIVISOR: i32 = 4;

pub(super) fn move_satellites(game: &mut Game) {
    let is_moving = |plane: &&Unit| plane.is_in_orbit(game.config) && !plane.plane_flags.has(PlaneFlag::Synchronous);
    let satellites: Vec<UnitId> = game.units.living(UnitKind::Plane).filter(is_moving).map(|plane| plane.id).collect();
    for id in satellites {
        let Unit { owner, at, orbit_phase, .. } = game.units[id];
        let advanced = orbit_phase + PHASE_PER_UPDATE;
        let phase = (advanced - f64::from(math::floor(advanced))).max(0.0);
        let (from, to) = (track(game.grid, orbit_phase), track(game.grid, phase));
        let dx = to.0 - from.0;
        let dy = to.1 - from.1;
        let at = game.grid.offset(at, dx + (dx + dy).rem_euclid(2), dy);
        units::change(game, id, |satellite| {
            satellite.at = at;
            satellite.orbit_phase = phase;
        });
        let below = game.sectors[at].owner;
        if below != owner {
            game.tell(below, UpdateEvent::SatelliteSeen { owner, at });
        }
    }
}

/// How far east and south of its starting point a satellite is.
fn track(grid: Grid, phase: f64) -> (i32, i32) {
    let swing = libm::sin(SWINGS * TAU * phase) * f64::from(grid.height / SWING_DIVISOR);
    (math::truncate(LAPS * phase * f64::from(grid.width)), math::truncate(swing))
}
