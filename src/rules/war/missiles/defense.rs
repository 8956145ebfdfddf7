//! What rises against a missile or a satellite: ABMs, anti-sats, and the guns of ships. None needs a mission.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::flight::Missile;
use super::{Incoming, MissileEvent, expend};
use crate::config::{Ability, Item, Percent, UnitKind};
use crate::rules::Game;
use crate::rules::core::news::{self, Action};
use crate::rules::core::storms::Effect;
use crate::rules::core::{math, supply, units};
use crate::rules::sensing::watch;
use crate::rules::war::air::aim;
use crate::rules::war::air::bases::Trip;
use crate::rules::war::air::task::{self, Task};
use crate::rules::war::air::weather::Storms;
use crate::rules::war::gunnery::Gun;
use crate::world::{CountryId, Place, Unit, UnitId, World};

/// This many interceptors are picked against each missile or satellite.
const INTERCEPTORS: usize = 2;
/// An anti-missile ship defends the ships within this distance.
const SCREEN_RADIUS: i32 = 1;
const SHELLS_PER_BURST: i32 = 2;
/// The chance in percent that each gun adds at boundless tech. At [`HALF_SKILL_TECH`] it adds half.
const CHANCE_PER_GUN: f64 = 4.5;
const HALF_SKILL_TECH: f64 = 200.0;

/// Has ABMs engage a missile that heads for a sector, or anti-sats a satellite. True if it is shot down.
pub fn missiles_engage(game: &mut Game, intruder: Missile, incoming: Incoming, at: Place) -> bool {
    let evasion = math::floor(game.stats(intruder.label.id).defense);
    let picked = pick_interceptors(game, intruder.owner, incoming, at);
    picked.into_iter().rev().any(|id| {
        let interceptor = Missile::of(game, id);
        if Task::Fight.equip(game, id, 0).is_err() {
            return false;
        }
        let is_hit = interceptor.lifts_off(game, at, None) && interceptor.hits(game, UnitKind::Plane, evasion);
        expend(game, id);
        let (defender, with) = (interceptor.owner, interceptor.label);
        for country in BTreeSet::from([intruder.owner, defender, game.sectors[at].owner]) {
            game.tell(country, MissileEvent::Engaged { defender, with, incoming, at, is_hit });
        }
        match (is_hit, incoming, intruder.sender) {
            (false, ..) => {}
            (true, Incoming::Satellite, _) => news::report(game, defender, Action::HitSatellite, intruder.owner, 1),
            (true, _, Some(attacker)) => news::report(game, defender, Action::InterceptedMissile, attacker, 1),
            (true, _, None) => news::report(game, defender, Action::InterceptedSubmarineMissile, CountryId::NOBODY, 1),
        }
        is_hit
    })
}

/// The ABMs or anti-sats that rise. Those of the sector's owner come first, and then the highest numbers.
fn pick_interceptors(game: &mut Game, attacker: CountryId, incoming: Incoming, at: Place) -> Vec<UnitId> {
    let world = &game.world;
    let ability = if incoming == Incoming::Missile { Ability::AntiBallistic } else { Ability::Satellite };
    let is_ready = |unit: &&Unit| {
        unit.efficiency == Percent::FULL
            && unit.range >= world.grid.distance(unit.at, at)
            && task::check_ready(world, unit.id, Trip::OneWay).is_ok()
    };
    let types = world.config.tables.unit_types(UnitKind::Plane).iter();
    let interceptors = types.filter(|row| row.can(ability) && row.can(Ability::Missile));
    let all = interceptors.flat_map(|row| world.all_of_type(row));
    let mut ready: Vec<&Unit> = all.filter(|unit| world.is_hostile(unit.owner, attacker)).filter(is_ready).collect();
    ready.sort_unstable_by_key(|unit| (unit.owner != world.sectors[at].owner, Reverse(unit.id)));
    let ready: Vec<(UnitId, Place)> = ready.into_iter().map(|unit| (unit.id, unit.at)).collect();
    // They meet their target above the weather, so only that at the pad counts.
    let mut storms = Storms::new(game, Effect::NoInterception);
    let rising = ready.into_iter().filter(|&(id, pad)| !storms.keep_down(game, id, pad));
    rising.take(INTERCEPTORS).map(|(id, _)| id).collect()
}

/// Has anti-missile ships engage a missile that heads for a ship of `victim`. True if it is shot down.
pub(super) fn ships_engage(game: &mut Game, missile: Missile, at: Place, victim: CountryId) -> bool {
    watch::able_foreign_ships(game, Ability::AntiMissile, missile.owner, at, SCREEN_RADIUS).into_iter().any(
        |(id, _)| {
            let defender = game.units[id].owner;
            if !game.is_hostile(defender, missile.owner) || !load_burst(game, id) {
                return false;
            }
            let chance = burst_chance(game, id) - math::floor(game.stats(missile.label.id).defense);
            let (with, is_hit) = (units::label(game, id), aim::roll(game, chance));
            for country in BTreeSet::from([missile.owner, defender, victim]) {
                game.tell(country, MissileEvent::Engaged { defender, with, incoming: Incoming::Missile, at, is_hit });
            }
            is_hit
        },
    )
}

/// Pays the shells for a ship's one try at a missile, drawing them if it must. False if the ship cannot try.
fn load_burst(game: &mut Game, id: UnitId) -> bool {
    if Gun::Unit(id).check_crew(game).is_err() {
        return false;
    }
    supply::spend(game, id, Item::Shells, SHELLS_PER_BURST)
}

fn burst_chance(world: &World, id: UnitId) -> i32 {
    let ship = &world.units[id];
    let guns = ship.cargo[Item::Guns].get().min(world.stats(id).guns.into());
    let skill = ship.tech.real() / (ship.tech.real() + HALF_SKILL_TECH);
    math::floor(CHANCE_PER_GUN * f64::from(guns) * ship.efficiency.fraction() * skill)
}
