//! Who may have which mission, and how far from home.

use crate::config::{Ability, Designation, UnitKind};
use crate::rules::Game;
use crate::rules::core::math;
use crate::rules::core::sectors::WORKING_EFFICIENCY;
use crate::rules::war::gunnery::Gun;
use crate::rules::war::nukes::arming;
use crate::world::{Mission, MissionKind, Place, UnitId, World};

/// A working headquarters sends its reserves this much farther.
const HEADQUARTERS_BONUS: i32 = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CannotPost {
    WrongType,
    CarriesNuke,
    BeyondReach(i32),
}

/// Whether any unit of a kind can have a mission.
pub fn is_open_to(mission: MissionKind, kind: UnitKind) -> bool {
    match mission {
        MissionKind::None | MissionKind::Interdiction => kind != UnitKind::Nuke,
        MissionKind::Reserve => kind == UnitKind::Land,
        _ => kind == UnitKind::Plane,
    }
}

fn suits(world: &World, id: UnitId, mission: MissionKind) -> bool {
    let stats = &world.unit_type(id).stats;
    let can = |ability: Ability| world.can(id, ability);
    match mission {
        MissionKind::None => true,
        MissionKind::Interdiction if id.kind == UnitKind::Plane => can(Ability::Tactical),
        MissionKind::Interdiction => stats.guns > 0,
        MissionKind::Support | MissionKind::OffensiveSupport | MissionKind::DefensiveSupport => {
            can(Ability::Tactical) && !can(Ability::AntiShip)
        }
        MissionKind::Escort => (can(Ability::Intercept) || can(Ability::Escort)) && !can(Ability::Missile),
        MissionKind::AirDefense => can(Ability::Intercept),
        MissionKind::Reserve => stats.reaction > 0 && !can(Ability::Supply),
    }
}

/// How far from where it is a unit acts on a mission.
pub fn reach(world: &World, id: UnitId, mission: MissionKind) -> i32 {
    let unit = &world.units[id];
    match id.kind {
        UnitKind::Plane if world.can(id, Ability::Missile) => unit.range.get(),
        UnitKind::Plane => unit.range.get() / 2,
        _ if mission == MissionKind::Reserve => {
            let base = &world.sectors[unit.at];
            let is_led = base.designation == Designation::HEADQUARTERS && base.efficiency >= WORKING_EFFICIENCY;
            i32::from(world.unit_type(id).stats.reaction) + if is_led { HEADQUARTERS_BONUS } else { 0 }
        }
        _ => math::nearest(Gun::Unit(id).range(world)),
    }
}

/// Gives a unit a mission. The radius is cut to its reach, which is also the default.
pub fn post(
    game: &mut Game,
    id: UnitId,
    kind: MissionKind,
    centre: Place,
    radius: Option<i32>,
) -> Result<Mission, CannotPost> {
    let reach = reach(game, id, kind);
    if !suits(game, id, kind) {
        return Err(CannotPost::WrongType);
    }
    if arming::nuke_on(game, id).is_some() {
        return Err(CannotPost::CarriesNuke);
    }
    if game.grid.distance(game.units[id].at, centre) > reach {
        return Err(CannotPost::BeyondReach(reach));
    }
    let mut mission = Mission { kind, centre, ..Mission::default() };
    mission.radius.set(radius.map_or(reach, |radius| radius.min(reach)));
    game.units.edit(id, |unit| unit.mission = mission);
    Ok(mission)
}

pub fn stand_down(game: &mut Game, id: UnitId) {
    game.units.edit(id, |unit| unit.mission.kind = MissionKind::None);
}
