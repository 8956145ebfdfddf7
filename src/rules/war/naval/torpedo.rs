//! Torpedoes, and the escorts' answer to a ship that launches one.

use crate::config::{Ability, Designation, Item, UnitKind};
use crate::rules::Game;
use crate::rules::core::news::{self, Action};
use crate::rules::core::units::{self, Label};
use crate::rules::core::{damage, math, supply};
use crate::rules::movement::{navigate, retreat};
use crate::rules::sensing::sonar;
use crate::rules::war::fire::{self, BadTarget, FireEvent};
use crate::rules::war::gunnery::{self, Gun, Unready};
use crate::world::{CountryId, MissionKind, Place, RetreatFlag, UnitId, World};

const SHELLS_PER_TORPEDO: i32 = 3;
/// At 100%, a ship's torpedoes run this many times as far as its guns reach.
const TIMES_GUN_RANGE: f64 = 2.0;
/// The chance of a hit within one sector.
const POINT_BLANK: f64 = 0.9;
/// Each point of visibility that a ship has less than this adds [`SURPRISE`] to its chance.
const NOTICEABLE: u16 = 5;
const SURPRISE: f64 = 0.03;
/// The share of a step's mobility that a launch costs.
const STEPS_PER_LAUNCH: f64 = 0.5;
/// The escorts' damage is divided by the number of such groups among the attackers.
const SHIPS_PER_PACK: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Weapon {
    Torpedo,
    DepthCharges,
    Guns,
}

/// What happens when a ship launches a torpedo. Unless it says otherwise, an event is for the attacker.
#[derive(Clone, Debug, PartialEq)]
pub enum TorpedoEvent {
    Launched {
        ship: Label,
        range: i32,
    },
    Running {
        chance: f64,
    },
    RanAground,
    Missed,
    Hit {
        target: Label,
        hit: i32,
    },
    /// A torpedo has missed. For the victim.
    Sighted {
        target: Label,
        from: Place,
    },
    /// A torpedo has hit. A submarine goes unnamed. For the victim.
    Struck {
        target: Label,
        by: Option<Label>,
        from: Place,
        hit: i32,
    },
    /// An escort has answered. `hit` is `None` for a miss.
    Countered {
        ship: Label,
        weapon: Weapon,
        hit: Option<i32>,
    },
    /// An escort has answered. `hit` is `None` for a miss. For the escort's owner.
    Escorted {
        escort: Label,
        weapon: Weapon,
        at: Place,
        hit: Option<i32>,
    },
}

/// Whether a ship has all that a launch needs but shells and mobility.
fn check_manned(world: &World, id: UnitId) -> Result<(), Unready> {
    if world.can(id, Ability::Torpedo) { Gun::Unit(id).check_crew(world) } else { Err(Unready::Unarmed) }
}

/// Whether a ship can launch a torpedo on its owner's order.
pub fn check_ready(world: &World, id: UnitId) -> Result<(), Unready> {
    check_manned(world, id)?;
    Err(match &world.units[id] {
        ship if ship.cargo[Item::Shells] < SHELLS_PER_TORPEDO => Unready::Shells(SHELLS_PER_TORPEDO),
        ship if ship.mobility <= 0 => Unready::NoMobility,
        _ => return Ok(()),
    })
}

/// The range of a ship's torpedoes, in sectors. Each launch rounds it at random.
fn range(world: &World, id: UnitId) -> f64 {
    TIMES_GUN_RANGE * Gun::Unit(id).range(world) * world.units[id].efficiency.fraction()
}

fn distance(world: &World, id: UnitId, to: Place) -> i32 {
    world.grid.distance(world.units[id].at, to)
}

fn has_clear_run(world: &World, id: UnitId, to: Place) -> bool {
    let is_open = |designation| matches!(designation, Designation::SEA | Designation::BRIDGE_SPAN);
    sonar::has_clear_line(world, world.units[id].at, to, is_open)
}

fn hit_chance(world: &World, id: UnitId, to: Place) -> f64 {
    let stealth = NOTICEABLE.saturating_sub(world.stats(id).visibility);
    (POINT_BLANK / f64::from(distance(world, id, to) + 1) + SURPRISE * f64::from(stealth)).min(1.0)
}

fn can_aim_at(world: &World, id: UnitId, target: UnitId) -> bool {
    !world.can(target, Ability::Submarine) || world.can(id, Ability::TorpedoSubmarines)
}

/// Rolls whether one torpedo has the range for a target, to which it must also have open water all the way.
pub fn reaches(game: &mut Game, id: UnitId, to: Place) -> bool {
    let (range, distance) = (range(game, id), distance(game, id, to));
    distance <= math::ceil(range) && distance <= game.dice.round(range) && has_clear_run(game, id, to)
}

/// Pays the shells for a torpedo, drawing them if it must. False if the ship cannot launch one.
fn load_tube(game: &mut Game, id: UnitId) -> bool {
    check_manned(game, id).is_ok() && supply::spend(game, id, Item::Shells, SHELLS_PER_TORPEDO)
}

fn pay_mobility(game: &mut Game, id: UnitId) {
    let cost = f64::from(math::floor(navigate::move_cost(game, id))) * STEPS_PER_LAUNCH;
    game.units.edit(id, |ship| ship.mobility.set(math::truncate(ship.mobility.real() - cost)));
}

/// Rolls a torpedo's run at a target within reach: its hit, or 0 for a miss.
fn run(game: &mut Game, id: UnitId, to: Place) -> i32 {
    let (chance, warhead) = (hit_chance(game, id, to), game.config.combat.torpedo_damage);
    if game.dice.chance(chance) { warhead + gunnery::volley(&mut game.dice, 2, 0..=warhead - 1) } else { 0 }
}

/// Launches a torpedo in self-defense, at a target that it [`reaches`]. Returns its hit, or 0 for a miss. `None` if
/// there is none to launch.
pub fn shoot(game: &mut Game, id: UnitId, to: Place) -> Option<i32> {
    load_tube(game, id).then(|| run(game, id, to))
}

/// [Shoots](shoot) a torpedo from a ship that acts by itself, which needs mobility and the range, and pays mobility.
pub fn ambush(game: &mut Game, id: UnitId, to: Place) -> Option<i32> {
    let hit = (game.units[id].mobility > 0 && reaches(game, id, to)).then(|| shoot(game, id, to))??;
    pay_mobility(game, id);
    Some(hit)
}

/// Launches one torpedo on a player's order, from a ship that is [ready](check_ready), as are `attackers` ships in all.
pub fn torpedo(game: &mut Game, by: CountryId, id: UnitId, target: UnitId, attackers: i32) -> Result<(), BadTarget> {
    let (victim, at) = fire::locate(game, target).map(|ship| (ship.owner, ship.at))?;
    if target == id {
        return Err(BadTarget::Itself);
    }
    // One that is out of all reach is missed like any ship, or the refusal would tell which numbers are submarines.
    if !can_aim_at(game, id, target) && distance(game, id, at) <= math::ceil(range(game, id)) {
        return Err(BadTarget::Submerged);
    }
    if !load_tube(game, id) {
        return Ok(());
    }
    pay_mobility(game, id);
    game.units.edit(id, |ship| ship.mission.kind = MissionKind::None);
    // A surface ship is seen coming. A submarine is found only once it has struck.
    let is_submarine = game.can(id, Ability::Submarine);
    if is_submarine {
        launch(game, by, id, target);
    }
    if victim != by {
        escorts_answer(game, victim, by, id, (attackers / SHIPS_PER_PACK).max(1));
    }
    if !is_submarine && game.units[id].is_alive() {
        launch(game, by, id, target);
    }
    Ok(())
}

fn launch(game: &mut Game, by: CountryId, id: UnitId, target_id: UnitId) {
    let from = game.units[id].at;
    let victim = game.units[target_id].owner;
    let at = game.units[target_id].at;
    let ship = units::label(game, id);
    let target = units::label(game, target_id);
    let exact = range(game, id);
    let range = game.dice.round(exact);
    game.tell(by, TorpedoEvent::Launched { ship, range });
    if distance(game, id, at) > range {
        return game.tell(by, FireEvent::OutOfRange { target: fire::Target::Ship(target_id), distance: None, range });
    }
    game.tell(by, TorpedoEvent::Running { chance: hit_chance(game, id, at) });
    let is_clear = has_clear_run(game, id, at);
    let hit = if is_clear { run(game, id, at) } else { 0 };
    if hit == 0 {
        game.tell(by, if is_clear { TorpedoEvent::Missed } else { TorpedoEvent::RanAground });
        return game.tell(victim, TorpedoEvent::Sighted { target, from });
    }
    game.tell(by, TorpedoEvent::Hit { target, hit });
    let named = (!game.can(id, Ability::Submarine)).then_some(ship);
    game.tell(victim, TorpedoEvent::Struck { target, by: named, from, hit });
    report_hit(game, id, target_id);
    fire::strike(game, by, target_id, hit);
    retreat::consider(game, target_id, victim, &[RetreatFlag::Torpedoed]);
}

/// Reports a torpedo's hit. The victim is the subject of the news, which knows nothing of submarines.
fn report_hit(game: &mut Game, id: UnitId, target: UnitId) {
    let (attacker, victim) = (game.units[id].owner, game.units[target].owner);
    match (game.can(id, Ability::Submarine), game.can(target, Ability::Submarine)) {
        (_, true) => {}
        (true, false) => news::report(game, victim, Action::TorpedoedBySubmarine, CountryId::NOBODY, 1),
        (false, false) => news::report(game, victim, Action::TorpedoedByShip, attacker, 1),
    }
}

/// Gives each of the victim's ships one shot at the attacker, whose damage is divided by `packs`.
fn escorts_answer(game: &mut Game, victim: CountryId, by: CountryId, attacker: UnitId, packs: i32) {
    let (ship, at) = (units::label(game, attacker), game.units[attacker].at);
    let escorts: Vec<UnitId> = game.units.owned_by(UnitKind::Ship, victim).map(|ship| ship.id).collect();
    for id in escorts {
        if !game.units[attacker].is_alive() {
            return;
        }
        let Some((weapon, full_hit)) = counter(game, id, attacker) else { continue };
        let hit = (full_hit > 0).then_some(full_hit / packs);
        game.tell(by, TorpedoEvent::Countered { ship, weapon, hit });
        game.tell(victim, TorpedoEvent::Escorted { escort: units::label(game, id), weapon, at, hit });
        if weapon == Weapon::Torpedo && hit.is_some() {
            report_hit(game, id, attacker);
        }
        damage::hit_unit(game, attacker, hit.unwrap_or(0));
    }
}

/// An escort's shot, with the best weapon that it can bring to bear.
fn counter(game: &mut Game, id: UnitId, attacker: UnitId) -> Option<(Weapon, i32)> {
    let at = game.units[attacker].at;
    if can_aim_at(game, id, attacker)
        && let Some(hit) = ambush(game, id, at)
    {
        return Some((Weapon::Torpedo, hit));
    }
    if !Gun::Unit(id).reaches(game, at) {
        None
    } else if game.can(attacker, Ability::Submarine) {
        Some((Weapon::DepthCharges, gunnery::drop_depth_charges(game, id)?))
    } else if game.can(id, Ability::Submarine) {
        None
    } else {
        Some((Weapon::Guns, Gun::Unit(id).shoot(game)?))
    }
}
