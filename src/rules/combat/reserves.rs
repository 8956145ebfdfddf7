//! The reserve mission: land units that march to a sector's defense.

use super::strength;
use crate::config::{Ability, Designation, UnitKind};
use crate::rules::sectors::WORKING_EFFICIENCY;
use crate::rules::{Game, march, math, paths, supply};
use crate::world::{Mission, MissionKind, Place, Unit, UnitId, World};

/// A working headquarters sends its reserves this much farther.
const HEADQUARTERS_BONUS: i32 = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CannotPost {
    /// It is a supply unit, or its type has no reaction range.
    NeverReacts,
    BeyondRange(i32),
}

/// How far a unit goes to react. `None` if it never does.
fn reaction_range(world: &World, id: UnitId) -> Option<i32> {
    let (range, base) = (i32::from(world.unit_type(id).stats.reaction), &world.sectors[world.units[id].at]);
    let is_at_headquarters = base.designation == Designation::HEADQUARTERS && base.efficiency >= WORKING_EFFICIENCY;
    let bonus = if is_at_headquarters { HEADQUARTERS_BONUS } else { 0 };
    (range > 0 && !world.can(id, Ability::Supply)).then_some(range + bonus)
}

/// Puts a unit on reserve. The radius is cut to its reaction range, which is also the default.
pub fn post(game: &mut Game, id: UnitId, centre: Place, radius: Option<i32>) -> Result<Mission, CannotPost> {
    let range = reaction_range(game, id).ok_or(CannotPost::NeverReacts)?;
    if game.grid.distance(game.units[id].at, centre) > range {
        return Err(CannotPost::BeyondRange(range));
    }
    let mut mission = Mission { kind: MissionKind::Reserve, centre, ..Mission::default() };
    mission.radius.set(radius.map_or(range, |radius| radius.min(range)));
    game.units.edit(id, |unit| unit.mission = mission);
    Ok(mission)
}

pub fn stand_down(game: &mut Game, id: UnitId) {
    game.units.edit(id, |unit| unit.mission.kind = MissionKind::None);
}

/// The reserves elsewhere whose orders cover a sector, by number. None come to a mountain.
pub(super) fn covering(world: &World, at: Place) -> Vec<UnitId> {
    let (sector, grid) = (&world.sectors[at], world.grid);
    if sector.designation == Designation::MOUNTAIN {
        return Vec::new();
    }
    let covers = |unit: &&Unit| {
        let is_posted = unit.owner == sector.owner && unit.mission.kind == MissionKind::Reserve;
        is_posted
            && unit.at != at
            && unit.carrier.is_none()
            && unit.mission.radius >= grid.distance(unit.mission.centre, at)
            && reaction_range(world, unit.id).is_some_and(|range| grid.distance(unit.at, at) <= range)
            && strength::defense_value(world, unit.id) >= 1.0
    };
    let longest = world.config.tables.unit_types(UnitKind::Land).iter().map(|row| row.stats.reaction).max();
    let near = grid.rectangle_around(at, i32::from(longest.unwrap_or(0)) + HEADQUARTERS_BONUS);
    world.units.inside(UnitKind::Land, near).into_iter().filter(covers).map(|unit| unit.id).collect()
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
