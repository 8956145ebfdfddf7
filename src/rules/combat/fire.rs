//! Firing on a player's order, and the return fire that it draws.
//!
//! The answer falls after the last shot. Until then it is in the country's `Underway` row, so nothing escapes it.

use super::gunnery::{Camp, Gun};
use crate::config::{Ability, Designation, UnitKind};
use crate::rules::news::{self, Action};
use crate::rules::units::{self, Label};
use crate::rules::{Game, damage, math, retreat};
use crate::world::{CountryId, MissionKind, Place, RetreatFlag, Unit, UnitId};

#[derive(Clone, Debug, PartialEq)]
pub enum FireEvent {
    Range {
        rolled: i32,
        exact: f64,
    },
    OutOfRange,
    /// To both countries. `ship` is the target, unless that is the sector.
    Hit {
        by: CountryId,
        at: Place,
        ship: Option<Label>,
        hit: i32,
    },
    Answered,
    Sank(Label),
    /// To both countries.
    ReturnFireFell {
        on: CountryId,
        at: Place,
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
}

/// One shot from a gun that is [ready](Gun::check_ready).
pub fn fire(game: &mut Game, country: CountryId, gun: Gun, target: Target) -> Result<(), BadTarget> {
    let from = gun.place(game);
    let (at, victim, is_submerged) = match target {
        Target::Sector(at) if at == from => return Err(BadTarget::OwnPosition),
        Target::Sector(at) => (at, game.sectors[at].owner, false),
        Target::Ship(id) => {
            let ship = game.units.get(id).filter(|ship| ship.is_alive()).ok_or(BadTarget::NoSuchShip)?;
            (ship.at, ship.owner, game.can(id, Ability::Submarine))
        }
    };
    let Some(hit) = gun.shoot(game) else { return Ok(()) };
    if let Gun::Unit(id) = gun {
        game.units.edit(id, |unit| unit.mission.kind = MissionKind::None);
    }
    game.underway.edit(country, |underway| underway.return_fire.shots += 1);
    let exact = gun.range(game);
    let rolled = game.dice.round(exact);
    game.tell(country, FireEvent::Range { rolled, exact });
    if is_submerged || game.grid.distance(from, at) > rolled {
        game.tell(country, FireEvent::OutOfRange);
        return Ok(());
    }
    let defenders = Camp { of: victim, against: country };
    match target {
        Target::Sector(_) => shell_sector(game, defenders, from, at, hit),
        Target::Ship(id) => shell_ship(game, defenders, gun, id, hit),
    }
    Ok(())
}

fn shell_sector(game: &mut Game, defenders: Camp, from: Place, at: Place, hit: i32) {
    let by = defenders.against;
    let is_harmless = matches!(game.sectors[at].designation, Designation::SEA | Designation::SANCTUARY);
    tell_both(game, defenders, FireEvent::Hit { by, at, ship: None, hit });
    // A named victim, or one that took offence, would give a sanctuary away.
    news::report(game, by, Action::ShelledSector, if is_harmless { CountryId::NOBODY } else { defenders.of }, 1);
    if !is_harmless {
        answer(game, defenders, from);
        damage::hit_sector(game, at, hit);
    }
}

fn shell_ship(game: &mut Game, defenders: Camp, gun: Gun, id: UnitId, full_hit: i32) {
    let (by, ship, inaccuracy) = (defenders.against, units::label(game, id), gun.inaccuracy(game));
    let is_glancing = game.dice.chance(f64::from(inaccuracy) / 100.0);
    let hit = if is_glancing { math::nearest(f64::from(full_hit) / 2.0) } else { full_hit };
    let at = game.units[id].at;
    tell_both(game, defenders, FireEvent::Hit { by, at, ship: Some(ship), hit });
    news::report(game, by, Action::ShelledShip, defenders.of, 1);
    let is_answered = answer(game, defenders, gun.place(game));
    damage::hit_unit(game, id, hit);
    if !game.units[id].is_alive() {
        game.tell(by, FireEvent::Sank(ship));
    }
    let causes = [(hit > 0).then_some(RetreatFlag::Injured), (!is_answered).then_some(RetreatFlag::Helpless)];
    retreat::consider(game, id, defenders.of, &causes.into_iter().flatten().collect::<Vec<_>>());
}

fn tell_both(game: &mut Game, Camp { of: victim, against: firer }: Camp, event: FireEvent) {
    if victim != firer {
        game.tell(victim, event.clone());
    }
    game.tell(firer, event);
}

/// Works out the answer to a shot that came from this sector, and puts it on the firer's account. False if there is none.
fn answer(game: &mut Game, defenders: Camp, from: Place) -> bool {
    let firer = defenders.against;
    let mut guns = defenders.units_near(game, UnitKind::Ship, from);
    guns.extend(defenders.units_near(game, UnitKind::Land, from));
    guns.extend(defenders.forts_near(game, from));
    let (mut count, mut total) = (0, 0);
    for gun in guns {
        if gun.reaches(game, from)
            && let Some(hit) = answering_hit(game, firer, gun)
        {
            (count, total) = (count + 1, total + hit);
            news::report(game, gun.owner(game), Action::ReturnedFire, firer, 1);
        }
    }
    if total > 0 {
        game.tell(firer, FireEvent::Answered);
        game.underway.edit(firer, |underway| {
            let account = &mut underway.return_fire;
            account.most_guns = account.most_guns.max(count);
            account.owed.push((from, defenders.of, total / count));
        });
    }
    total > 0
}

/// A gun pays and rolls once, however many of a command's shots it answers.
fn answering_hit(game: &mut Game, firer: CountryId, gun: Gun) -> Option<i32> {
    let key = match gun {
        Gun::Fort(at) => (at, None),
        Gun::Unit(id) => (game.units[id].at, game.units.get(id).map(Unit::reference)),
    };
    if let Some(&(_, hit)) = game.underway[firer].return_fire.rolled.iter().find(|(gun, _)| *gun == key) {
        return Some(hit);
    }
    let hit = gun.shoot(game)?;
    game.underway.edit(firer, |underway| underway.return_fire.rolled.push((key, hit)));
    Some(hit)
}

/// Lets fall the return fire that a country is owed. A lone firer takes all of it, and a salvo shares it.
pub fn take_return_fire(game: &mut Game, country: CountryId) {
    if game.underway[country].return_fire.owed.is_empty() {
        return;
    }
    let account = game.underway.edit(country, |underway| std::mem::take(&mut underway.return_fire));
    for (at, defender, mean) in account.owed {
        let hit = math::floor(f64::from(mean) * f64::from(account.most_guns) / f64::from(account.shots));
        if hit > 0 {
            tell_both(
                game,
                Camp { of: defender, against: country },
                FireEvent::ReturnFireFell { on: country, at, hit },
            );
            damage::hit_sector(game, at, hit);
        }
    }
}
