//! Launching a missile or a satellite on a player's order.

use super::flight::{Fate, Missile, Target};
use super::{MissileEvent, expend};
use crate::config::{Ability, Designation, UnitKind};
use crate::rules::Game;
use crate::rules::core::news::{self, Action};
use crate::rules::core::storms::{self, Effect, Hazard, Outlook, Setback};
use crate::rules::core::{damage, math, units};
use crate::rules::movement::retreat;
use crate::rules::war::air::aim::Bombing;
use crate::rules::war::air::bases::Trip;
use crate::rules::war::air::task::{self, Task, Unfit};
use crate::rules::war::nukes::blast::Warhead;
use crate::rules::war::space::orbit;
use crate::world::{CountryId, Place, RetreatFlag, UnitId, World};

/// What a type is launched for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    AgainstSectors,
    AgainstShips,
    AgainstSatellites,
    Satellite,
}

#[derive(Clone, Copy, Debug)]
pub enum Aim {
    Sector(Place),
    /// The number of a ship or a satellite.
    Unit(u32),
    Orbit {
        over: Place,
        is_geostationary: bool,
    },
}

/// Why a plane is passed over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CannotLaunch {
    NoRocket,
    /// The missile is a SAM or an ABM, which launches by itself.
    Automatic,
    InOrbit,
    Unfit(Unfit),
}

/// Why a launch is called off. Nothing is spent on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LaunchAborted {
    OutOfRange {
        distance: i32,
        range: i32,
    },
    /// One answer for a unit that is missing, out of range, in a storm or of the wrong sort, which tells none of them apart.
    NoTarget {
        range: i32,
    },
    Stores(Unfit),
    Weather(Setback),
}

/// What a plane is for, if it is in a state to be launched. That takes no mobility.
pub fn check_ready(world: &World, id: UnitId) -> Result<Role, CannotLaunch> {
    let can = |ability: Ability| world.can(id, ability);
    let role = match (can(Ability::Missile), can(Ability::Satellite)) {
        (false, false) => return Err(CannotLaunch::NoRocket),
        _ if can(Ability::Intercept) || can(Ability::AntiBallistic) => return Err(CannotLaunch::Automatic),
        _ if world.units[id].is_in_orbit(world.config) => return Err(CannotLaunch::InOrbit),
        (false, true) => Role::Satellite,
        (true, true) => Role::AgainstSatellites,
        (true, false) if can(Ability::AntiShip) => Role::AgainstShips,
        (true, false) => Role::AgainstSectors,
    };
    task::check_airworthy(world, id, Trip::OneWay).map_err(CannotLaunch::Unfit)?;
    let at_pad = storms::check(world, Effect::NoTakeOff, world.units[id].at);
    at_pad.map(|()| role).map_err(|storm| CannotLaunch::Unfit(Unfit::Weather(storm)))
}

pub fn check_range(world: &World, id: UnitId, to: Place) -> Result<(), LaunchAborted> {
    let distance = world.grid.distance(world.units[id].at, to);
    let range = world.units[id].range.get();
    if distance <= range { Ok(()) } else { Err(LaunchAborted::OutOfRange { distance, range }) }
}

/// Launches a plane that is [ready](check_ready), with the kind of aim that its role takes.
pub fn launch(game: &mut Game, id: UnitId, aim: Aim) -> Result<(), LaunchAborted> {
    let equip = |game: &mut Game| Task::Launch.equip(game, id, 0).map_err(LaunchAborted::Stores);
    // Stores come first, or a missile that has none could probe for ships at no risk.
    Task::Launch.check_stores(game, id).map_err(LaunchAborted::Stores)?;
    match aim {
        Aim::Sector(at) => {
            check_range(game, id, at)?;
            storms::check(game, Effect::NoAirAttack, at).map_err(LaunchAborted::Weather)?;
            equip(game)?;
            strike_sector(game, id, at);
        }
        Aim::Orbit { over, is_geostationary } => {
            check_range(game, id, over)?;
            equip(game)?;
            orbit::launch(game, id, over, is_geostationary);
        }
        Aim::Unit(number) => {
            let target =
                find_target(game, id, number).ok_or(LaunchAborted::NoTarget { range: game.units[id].range.get() })?;
            equip(game)?;
            if target.kind == UnitKind::Ship {
                strike_ship(game, id, target)
            } else {
                strike_satellite(game, id, target)
            }
        }
    }
    Ok(())
}

fn find_target(world: &World, missile: UnitId, number: u32) -> Option<UnitId> {
    let kind = if world.can(missile, Ability::Satellite) { UnitKind::Plane } else { UnitKind::Ship };
    let target = world.units.get(UnitId { kind, number }).filter(|unit| unit.is_alive())?;
    let is_exposed = if kind == UnitKind::Ship {
        // To name the storm would tell where the ship is.
        !world.can(target.id, Ability::Submarine) && !Outlook::of(world).has(Hazard::Storm, target.at)
    } else {
        target.is_in_orbit(world.config)
    };
    (is_exposed && check_range(world, missile, target.at).is_ok()).then_some(target.id)
}

fn strike_sector(game: &mut Game, id: UnitId, at: Place) {
    let (missile, warhead) = (Missile::of(game, id), Warhead::on(game, id));
    // A named victim, or one that took offence, would give a sanctuary away.
    let is_sanctuary = game.sectors[at].designation == Designation::SANCTUARY;
    let victim = if is_sanctuary { CountryId::NOBODY } else { game.sectors[at].owner };
    let Fate::Hit(hit) = missile.fly(game, Target::Sector { at, victim }, Bombing::Strategic) else { return };
    if let Some(warhead) = warhead {
        return warhead.detonate(game, at, missile.sender);
    }
    let damage = damage::soften(hit);
    game.tell_both(missile.owner, victim, MissileEvent::Hit { by: missile.sender, at, ship: None, damage });
    if !is_sanctuary {
        damage::hit_sector(game, at, hit);
    }
}

fn strike_ship(game: &mut Game, id: UnitId, ship: UnitId) {
    let victim = game.units[ship].owner;
    if let Fate::Hit(_) = Missile::of(game, id).strike_ship(game, ship) {
        retreat::consider(game, ship, victim, &[RetreatFlag::Injured]);
    }
}

fn strike_satellite(game: &mut Game, id: UnitId, target: UnitId) {
    let (missile, satellite) = (Missile::of(game, id), units::label(game, target));
    let at = game.units[target].at;
    let victim = game.units[target].owner;
    let evasion = game.stats(target).defense;
    let is_hit = missile.lifts_off(game, at, None) && missile.hits(game, UnitKind::Plane, math::floor(evasion));
    expend(game, id);
    if is_hit {
        game.tell_both(missile.owner, victim, MissileEvent::SatelliteDowned { by: missile.sender, satellite, at });
        news::report(game, missile.owner, Action::HitSatellite, victim, 1);
        expend(game, target);
    }
}
