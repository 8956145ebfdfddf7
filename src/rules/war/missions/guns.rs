//! Ships and land units on interdiction. Nobody fires back at them.

use super::MissionEvent;
use super::strike::{StrikeOutcome, Target, TargetKind};
use crate::config::{Ability, UnitKind};
use crate::rules::Game;
use crate::rules::core::news::{self, Action};
use crate::rules::core::{levels, math, units};
use crate::rules::war::gunnery::{self, Gun};
use crate::rules::war::naval::torpedo::{self, Weapon};
use crate::world::{CountryId, UnitId};

/// A ship hears submarines within this share of its sight.
const EARSHOT: f64 = 0.5;
/// The chance that a ship finds the submarines that it hears.
const CHANCE_OF_CONTACT: f64 = 0.5;

/// Has one unit take its shot, if it has one.
pub(super) fn fire(game: &mut Game, id: UnitId, target: Target, outcome: &mut StrikeOutcome) {
    let Some((weapon, hit)) = shoot(game, id, target) else { return };
    let (owner, unit) = (game.units[id].owner, units::label(game, id));
    game.tell(owner, MissionEvent::Fired { unit, weapon, at: target.at, hit });
    outcome.add(hit, weapon != Weapon::Torpedo);
    match (weapon, target.target_kind) {
        (Weapon::Torpedo, _) if hit == 0 => {}
        (Weapon::Torpedo, _) => news::report(game, target.victim, Action::TorpedoedBySubmarine, CountryId::NOBODY, 1),
        (_, TargetKind::Ships(_) | TargetKind::Submarines(_)) => {
            news::report(game, owner, Action::ShelledShip, target.victim, 1)
        }
        _ => news::report(game, owner, Action::ShelledSector, target.victim, 1),
    }
}

fn shoot(game: &mut Game, id: UnitId, Target { target_kind, at, .. }: Target) -> Option<(Weapon, i32)> {
    let gun = Gun::Unit(id);
    let limits = &game.config.combat;
    let distance = game.grid.distance(game.units[id].at, at);
    let limit =
        if id.kind == UnitKind::Ship { limits.ship_max_interdiction_range } else { limits.land_max_interdiction_range };
    if distance > limit || (matches!(target_kind, TargetKind::Submarines(_)) && !makes_contact(game, id, distance)) {
        return None;
    }
    match (target_kind, game.can(id, Ability::Submarine)) {
        (TargetKind::Ships(_) | TargetKind::Submarines(_), true) => {
            Some((Weapon::Torpedo, torpedo::ambush(game, id, at)?))
        }
        (_, true) => None,
        (TargetKind::Submarines(_), false) => {
            let hit = gun.reaches(game, at).then(|| gunnery::drop_depth_charges(game, id))??;
            Some((Weapon::DepthCharges, hit))
        }
        (TargetKind::Ships(_), false) => gun.shoot_at(game, at).map(|hit| (Weapon::Guns, gun.against_ship(game, hit))),
        (_, false) => Some((Weapon::Guns, gun.shoot_at(game, at)?)),
    }
}

/// Rolls whether a unit finds submarines at a distance, and has something to hunt them with.
fn makes_contact(game: &mut Game, id: UnitId, distance: i32) -> bool {
    let unit = &game.units[id];
    let can = |ability: Ability| game.can(id, ability);
    let is_hunter = can(Ability::Sonar) && (can(Ability::DepthCharge) || can(Ability::TorpedoSubmarines));
    let sight = f64::from(game.stats(id).sight) * levels::tech_factor(unit.tech.real()) * unit.efficiency.fraction();
    is_hunter && distance <= math::floor(sight * EARSHOT) && game.dice.chance(CHANCE_OF_CONTACT)
}
