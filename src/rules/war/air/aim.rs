//! How likely a plane or missile is to hit, and how hard.

use crate::config::{Ability, UnitKind};
use crate::rules::Game;
use crate::rules::core::{math, units};
use crate::world::{UnitId, World, effort};

/// Each bomb does a die of this many sides, and more by how well it falls.
const BOMB_DIE: i32 = 6;
const DIRECT_HIT: i32 = 8;
const NEAR_HIT: i32 = 5;
const STRAY_HIT: i32 = 1;
/// From this roll of a hundred up, a bomb is a direct hit whatever the aim.
const LUCKY_ROLL: i32 = 90;
/// A whole sector is this much easier to hit.
const AREA_BONUS: i32 = 30;

/// What the anti-submarine ability adds to a plane's accuracy against ships, where lower is better.
const SUBMARINE_HUNTER: i32 = -20;
/// What the lack of the tactical ability adds to a plane's accuracy against ships, where lower is better.
const LEVEL_BOMBER: i32 = 35;
/// The share of its chance that a plane loses as its tech leaves its type's far behind.
const OBSOLESCENCE: f64 = 0.1;
/// Below this, a hit chance curves off towards [`LEAST_CHANCE`] instead of falling on.
const POOR_CHANCE: i32 = 20;
const LEAST_CHANCE: i32 = 5;

const SHIP_EVASION: f64 = 20.0;
const LAND_UNIT_EVASION: f64 = 10.0;
const EVASION_PER_COVER: f64 = 2.0;
const EVASION_PER_SPEED: f64 = 0.5;
/// A submarine's visibility counts this many times.
const SUBMARINE_WAKE: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bombing {
    Pinpoint,
    Strategic,
}

/// Rolls what one plane's or missile's whole load does. A type does double in the kind of raid that it is made for.
pub fn bomb_damage(game: &mut Game, id: UnitId, bombing: Bombing) -> i32 {
    let stats = game.stats(id);
    let can = |ability: Ability| game.can(id, ability);
    let (load, accuracy) = (i32::from(stats.load), i32::from(stats.accuracy));
    let is_precise = if can(Ability::Missile) { can(Ability::AntiShip) } else { can(Ability::Tactical) };
    let aim = match bombing {
        Bombing::Pinpoint => 100 - accuracy,
        Bombing::Strategic if is_precise => AREA_BONUS + accuracy,
        Bombing::Strategic => AREA_BONUS + 100 - accuracy,
    };
    let dice = &mut game.dice;
    let bombs = load.min(dice.roll(load) + 1);
    let one_bomb = |_| {
        let placing = match dice.roll(100) {
            LUCKY_ROLL.. => DIRECT_HIT,
            roll if roll < aim => NEAR_HIT,
            _ => STRAY_HIT,
        };
        dice.roll(BOMB_DIE) + placing
    };
    let sum: i32 = (0..bombs).map(one_bomb).sum();
    if is_precise == (bombing == Bombing::Pinpoint) { 2 * sum } else { sum }
}

/// What a ship, a land unit or a plane on the ground takes off a hit chance.
pub fn evasion(world: &World, target: UnitId) -> i32 {
    let (unit, stats) = (&world.units[target], world.stats(target));
    let dodging = EVASION_PER_SPEED * f64::from(stats.speed);
    let visibility = f64::from(stats.visibility);
    let at_full_efficiency = match target.kind {
        UnitKind::Ship => {
            let wake = if world.can(target, Ability::Submarine) { SUBMARINE_WAKE } else { 1.0 };
            SHIP_EVASION + if units::is_at_sea(world, target) { dodging } else { 0.0 } - wake * visibility
        }
        UnitKind::Land => {
            LAND_UNIT_EVASION + EVASION_PER_COVER * world.sector_type(unit.at).defense + dodging - visibility
        }
        UnitKind::Plane | UnitKind::Nuke => 0.0,
    };
    math::truncate(unit.efficiency.fraction() * at_full_efficiency)
}

/// A plane's chance in percent of hitting a target of this kind and evasion.
pub fn hit_chance(world: &World, id: UnitId, kind: UnitKind, evasion: i32) -> i32 {
    let plane = &world.units[id];
    let type_tech = i32::from(world.unit_type(id).tech);
    let mut accuracy = i32::from(world.stats(id).accuracy);
    if kind == UnitKind::Ship {
        accuracy += if world.can(id, Ability::AntiSubmarine) { SUBMARINE_HUNTER } else { 0 };
        accuracy += if world.can(id, Ability::Tactical) { 0 } else { LEVEL_BOMBER };
    }
    let age = f64::from(plane.tech.get() - type_tech) / f64::from((plane.tech.get() - type_tech / 2).max(1));
    let steadiness = plane.efficiency.real() * (1.0 - OBSOLESCENCE * age);
    let chance = math::truncate(steadiness * (1.0 - f64::from(accuracy) / 100.0)) - evasion;
    if chance >= POOR_CHANCE {
        return chance.min(100);
    }
    let tail = f64::from((POOR_CHANCE - LEAST_CHANCE) * POOR_CHANCE) / f64::from(2 * POOR_CHANCE - chance);
    LEAST_CHANCE + math::nearest(tail)
}

/// A plane's chance in percent of hitting one unit where it is.
pub(super) fn chance_against(world: &World, id: UnitId, target: UnitId) -> i32 {
    hit_chance(world, id, target.kind, evasion(world, target))
}

/// Rolls whether a plane finds a submarine, which is as likely as hitting it in two tries.
pub fn detects(game: &mut Game, id: UnitId, submarine: UnitId) -> bool {
    game.spend_effort(effort::VISIT);
    detects_evading(game, id, evasion(game, submarine))
}

/// Rolls whether a plane finds submarines of this evasion, which is as likely as hitting them in two tries.
pub fn detects_evading(game: &mut Game, id: UnitId, evasion: i32) -> bool {
    let miss = f64::from(100 - hit_chance(game, id, UnitKind::Ship, evasion));
    roll(game, math::floor(100.0 - miss * miss / 100.0))
}

/// Rolls a chance that is given in percent.
pub fn roll(game: &mut Game, percent: i32) -> bool {
    game.dice.chance(f64::from(percent) / 100.0)
}
