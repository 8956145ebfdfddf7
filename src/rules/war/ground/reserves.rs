//! The reserve mission: land units that march to a sector's defense.

use super::strength;
use crate::config::{Designation, UnitKind};
use crate::rules::Game;
use crate::rules::core::{math, paths, supply};
use crate::rules::movement::march;
use crate::rules::war::missions;
use crate::world::{MissionKind, Place, Unit, UnitId, World};

/// The reserves elsewhere whose orders cover a sector, by number. None come to a mountain.
pub(super) fn covering(world: &World, at: Place) -> Vec<UnitId> {
    let sector = &world.sectors[at];
    if sector.designation == Designation::MOUNTAIN {
        return Vec::new();
    }
    let mut reserves = missions::covering(world, UnitKind::Land, &[MissionKind::Reserve], at);
    reserves.retain(|&id| {
        let unit = &world.units[id];
        unit.owner == sector.owner
            && unit.at != at
            && unit.carrier.is_none()
            && strength::defense_value(world, id) >= 1.0
    });
    reserves
}

/// Has a reserve draw its supplies and pay for the march to a sector. False if it cannot come.
/// Its record stays where it is, since it marches home again for nothing.
pub(super) fn call_up(game: &mut Game, id: UnitId, to: Place) -> bool {
    let Unit { owner, at, mobility, .. } = game.units[id];
    let entry_cost = |at: Place| march::step_cost(game, id, at).ok().filter(|_| game.sectors[at].owner == owner);
    let path = paths::cheapest(game, at, to, entry_cost).filter(|path| math::ceil(path.cost) <= mobility.get());
    let Some(path) = path.filter(|_| supply::resupply(game, id)) else { return false };
    game.units.edit(id, |unit| unit.mobility -= math::nearest(path.cost));
    true
}
