//! Firing on a player's order, and the return fire that it draws.
//!
//! The answer falls after the last shot. Until then it is in the country's `Underway` row, so nothing escapes it.

use super::gunnery::{self, Coalition, Gun};
use super::missions::interdiction;
use super::naval::torpedo;
use crate::config::{Ability, Designation, UnitKind};
use crate::rules::Game;
use crate::rules::core::news::{self, Action};
use crate::rules::core::units::{self, Label};
use crate::rules::core::{damage, math};
use crate::rules::movement::retreat;
use crate::world::{CountryId, MissionKind, OwedFire, Place, RetreatFlag, Unit, UnitId, World};

/// Without NOMOBCOST a shot costs a ship this much mobility, down to [`LEAST_MOBILITY`].
const MOBILITY_PER_SHOT: i32 = 15;
const LEAST_MOBILITY: i32 = -100;

#[derive(Clone, Debug, PartialEq)]
pub enum FireEvent {
    Range {
        rolled: i32,
        exact: f64,
    },
    /// A shot or torpedo has fallen short. `distance` is given for a sector only: how far off a ship is may be a secret.
    OutOfRange {
        target: Target,
        distance: Option<i32>,
        range: i32,
    },
    /// A shot has hit. `ship` is the target, unless that is the sector. For both countries.
    Hit {
        by: CountryId,
        at: Place,
        ship: Option<Label>,
        hit: i32,
    },
    Answered,
    Sank(Label),
    /// Return fire has fallen on `ship`, or else on the sector. For both countries.
    ReturnFireFell {
        on: CountryId,
        at: Place,
        ship: Option<Label>,
        hit: i32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Sector(Place),
    Ship(UnitId),
}

/// Why a shot is not even tried.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadTarget {
    NoSuchShip,
    OwnPosition,
    Itself,
    /// The target is a submarine, which this ship's torpedoes cannot find.
    Submerged,
}

/// The ship that a player's number names.
pub(super) fn locate(world: &World, id: UnitId) -> Result<&Unit, BadTarget> {
    world.units.get(id).filter(|ship| ship.is_alive()).ok_or(BadTarget::NoSuchShip)
}

/// Fires one shot from a gun that is [ready](Gun::check_ready).
pub fn fire(game: &mut Game, country: CountryId, gun: Gun, target: Target) -> Result<(), BadTarget> {
    let from = gun.place(game);
    let (at, victim, is_submerged) = match target {
        Target::Sector(at) if at == from && gun.ship().is_none() => return Err(BadTarget::OwnPosition),
        Target::Sector(at) => (at, game.sectors[at].owner, false),
        Target::Ship(id) if gun.ship() == Some(id) => return Err(BadTarget::Itself),
        Target::Ship(id) => locate(game, id).map(|ship| (ship.at, ship.owner, game.can(id, Ability::Submarine)))?,
    };
    let exact = gun.range(game);
    let rolled = game.dice.round(exact);
    let is_in_range = game.grid.distance(from, at) <= rolled;
    let hunter = gun.ship().filter(|_| is_submerged && is_in_range);
    let depth_charges = hunter.and_then(|id| gunnery::drop_depth_charges(game, id));
    let Some(hit) = depth_charges.or_else(|| gun.shoot(game)) else { return Ok(()) };
    pay_for_order(game, gun);
    game.underway.edit(country, |underway| underway.return_fire.shots += 1);
    game.tell(country, FireEvent::Range { rolled, exact });
    if !is_in_range || (is_submerged && depth_charges.is_none()) {
        let distance = matches!(target, Target::Sector(_)).then(|| game.grid.distance(from, at));
        game.tell(country, FireEvent::OutOfRange { target, distance, range: rolled });
        return Ok(());
    }
    let defenders = Coalition { of: victim, against: country };
    match target {
        Target::Sector(_) => shell_sector(game, defenders, gun, at, hit),
        Target::Ship(id) => shell_ship(game, defenders, gun, id, hit),
    }
    Ok(())
}

/// Takes from a unit what a shot on its owner's order costs besides shells: its mission, and a ship's mobility.
fn pay_for_order(game: &mut Game, gun: Gun) {
    let Gun::Unit(id) = gun else { return };
    let cost = if id.kind == UnitKind::Ship && !game.config.options.nomobcost { MOBILITY_PER_SHOT } else { 0 };
    game.units.edit(id, |unit| {
        unit.mission.kind = MissionKind::None;
        let spare = unit.mobility.get() - LEAST_MOBILITY;
        unit.mobility -= spare.clamp(0, cost);
    });
}

fn shell_sector(game: &mut Game, defenders: Coalition, gun: Gun, at: Place, hit: i32) {
    let by = defenders.against;
    let is_harmless = matches!(game.sectors[at].designation, Designation::SEA | Designation::SANCTUARY);
    defenders.tell_both(game, FireEvent::Hit { by, at, ship: None, hit });
    // A named victim, or one that took offence, would give a sanctuary away.
    news::report(game, by, Action::ShelledSector, if is_harmless { CountryId::NOBODY } else { defenders.of }, 1);
    if !is_harmless {
        answer(game, defenders, gun);
        damage::hit_sector(game, at, hit);
    }
}

/// Deals a shot's hit to a ship. Against a submarine, the hit is that of depth charges.
fn shell_ship(game: &mut Game, defenders: Coalition, gun: Gun, id: UnitId, full_hit: i32) {
    let by = defenders.against;
    let at = game.units[id].at;
    let is_submerged = game.can(id, Ability::Submarine);
    let ship = Some(units::label(game, id));
    let hit = gun.against_ship(game, full_hit);
    defenders.tell_both(game, FireEvent::Hit { by, at, ship, hit });
    if !is_submerged {
        news::report(game, by, Action::ShelledShip, defenders.of, 1);
    }
    let is_answered = answer(game, defenders, gun);
    strike(game, by, id, hit);
    let causes = [
        (hit > 0).then_some(RetreatFlag::Injured),
        is_submerged.then_some(RetreatFlag::DepthCharged),
        (!is_answered).then_some(RetreatFlag::Helpless),
    ];
    retreat::consider(game, id, defenders.of, &causes.into_iter().flatten().collect::<Vec<_>>());
    if let Some(firer) = gun.ship() {
        interdiction::avenge(game, firer, defenders.of);
    }
}

/// Deals a hit to a ship, and tells the country that aimed it if the ship sinks.
pub(super) fn strike(game: &mut Game, by: CountryId, id: UnitId, hit: i32) {
    let is_foreign = game.units[id].owner != by;
    damage::hit_unit(game, id, hit);
    if is_foreign && !game.units[id].is_alive() {
        game.tell(by, FireEvent::Sank(units::label(game, id)));
    }
}

/// Works out the answer to a shot, and puts it on the account of the country that fired. False if it comes to nothing.
fn answer(game: &mut Game, defenders: Coalition, firer: Gun) -> bool {
    let (country, at) = (defenders.against, firer.place(game));
    let mut guns = defenders.ships_near(game, at);
    guns.extend(defenders.units_near(game, UnitKind::Land, at));
    guns.extend(defenders.forts_near(game, at));
    let hits: Vec<i32> = guns.into_iter().filter_map(|gun| answering_hit(game, country, firer, gun)).collect();
    let count = hits.len() as i32;
    let mean = hits.iter().sum::<i32>() / count.max(1);
    if mean > 0 {
        game.tell(country, FireEvent::Answered);
        let ship = firer.ship().map(|id| game.units[id].reference());
        game.underway.edit(country, |underway| {
            let account = &mut underway.return_fire;
            account.most_guns = account.most_guns.max(count);
            account.owed.push(OwedFire { at, ship, defender: defenders.of, mean });
        });
    }
    mean > 0
}

/// One defender's part in the answer to a country's `firer`. A submarine answers only ships, with a torpedo.
fn answering_hit(game: &mut Game, country: CountryId, firer: Gun, gun: Gun) -> Option<i32> {
    let at = firer.place(game);
    let is_at_ship = firer.ship().is_some();
    if let Some(id) = gun.ship().filter(|&id| game.can(id, Ability::Submarine)) {
        let has_shot = is_at_ship && torpedo::reaches(game, id, at);
        return has_shot.then(|| roll_once(game, country, gun, |game| torpedo::shoot(game, id, at))).flatten();
    }
    if !gun.reaches(game, at) {
        return None;
    }
    let hit = roll_once(game, country, gun, |game| {
        let hit = gun.shoot(game)?;
        Some(if is_at_ship { gun.against_ship(game, hit) } else { hit })
    })?;
    let owner = gun.owner(game);
    news::report(game, owner, Action::ReturnedFire, country, 1);
    Some(hit)
}

/// A gun's hit in answer to a country's command. The gun pays and rolls once, however many shots it answers.
fn roll_once(
    game: &mut Game,
    country: CountryId,
    gun: Gun,
    shoot: impl FnOnce(&mut Game) -> Option<i32>,
) -> Option<i32> {
    let key = gun.reference(game);
    if let Some(&(_, hit)) = game.underway[country].return_fire.rolled.iter().find(|(gun, _)| *gun == key) {
        return Some(hit);
    }
    let hit = shoot(game)?;
    game.underway.edit(country, |underway| underway.return_fire.rolled.push((key, hit)));
    Some(hit)
}

/// Lets fall the return fire that a country is owed. A lone firer takes all of it, and a salvo shares it.
pub fn take_return_fire(game: &mut Game, country: CountryId) {
    if game.underway[country].return_fire.owed.is_empty() {
        return;
    }
    let account = game.underway.edit(country, |underway| std::mem::take(&mut underway.return_fire));
    for OwedFire { at, ship, defender, mean } in account.owed {
        let hit = math::floor(f64::from(mean) * f64::from(account.most_guns) / f64::from(account.shots));
        if hit <= 0 || ship.is_some_and(|ship| game.units.find(ship).is_none()) {
            continue;
        }
        let ship = ship.map(|ship| units::label(game, ship.id()));
        Coalition { of: defender, against: country }
            .tell_both(game, FireEvent::ReturnFireFell { on: country, at, ship, hit });
        match ship {
            Some(ship) => damage::hit_unit(game, ship.id, hit),
            None => damage::hit_sector(game, at, hit),
        }
    }
}
