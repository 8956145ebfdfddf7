//! Flights on interdiction and support, and their escorts.

use std::collections::BTreeMap;

use super::strike::{StrikeOutcome, Target, TargetKind};
use super::{MissionEvent, covering};
use crate::config::{Ability, UnitKind};
use crate::rules::Game;
use crate::rules::core::news::{self, Action};
use crate::rules::core::storms::Effect;
use crate::rules::core::units;
use crate::rules::war::air::aim::{self, Bombing};
use crate::rules::war::air::bases::Trip;
use crate::rules::war::air::bombing;
use crate::rules::war::air::course::Course;
use crate::rules::war::air::flight::Flight;
use crate::rules::war::air::task::{self, Task};
use crate::rules::war::air::weather::{Storms, Visibility};
use crate::world::{CountryId, MissionKind, Place, UnitId, World};

/// Sends those of a country's planes that can go, one flight from each sector.
pub(super) fn send(
    game: &mut Game,
    country: CountryId,
    planes: &[UnitId],
    target: Target,
    outcome: &mut StrikeOutcome,
) {
    let mut bases: BTreeMap<Place, Vec<UnitId>> = BTreeMap::new();
    let mut storms = Storms::new(game, Effect::NoMission);
    for &id in planes {
        if is_ready(game, id) && answers_call(game, id, target.target_kind) && !storms.keep_down(game, id, target.at) {
            bases.entry(game.units[id].at).or_default().push(id);
        }
    }
    let before = outcome.hit;
    for (base, planes) in bases {
        if let Some(hit) = fly(game, country, base, planes, target) {
            outcome.add(hit, true);
        }
    }
    if outcome.hit > before {
        let at_sea = matches!(target.target_kind, TargetKind::Ships(_) | TargetKind::Submarines(_));
        news::report(game, country, if at_sea { Action::BombedShip } else { Action::BombedSector }, target.victim, 1);
    }
}

fn is_ready(world: &World, id: UnitId) -> bool {
    task::check_ready(world, id, Trip::Round).is_ok()
}

/// Whether a plane goes for this kind of target. Submarine hunters go for submarines that they detect, and for nothing
/// else.
fn answers_call(game: &mut Game, id: UnitId, target_kind: TargetKind) -> bool {
    let is_hunter = game.can(id, Ability::AntiSubmarine);
    match target_kind {
        TargetKind::Submarines(evasion) => is_hunter && aim::detects_evading(game, id, evasion),
        _ => !is_hunter,
    }
}

/// Flies one base's planes and their escorts at a target, and returns their damage. `None` if they do not take off.
fn fly(game: &mut Game, country: CountryId, base: Place, mut planes: Vec<UnitId>, target: Target) -> Option<i32> {
    // An earlier flight's misses may have fallen on this base.
    planes.retain(|&id| is_ready(game, id));
    let mut escorts = covering(game, UnitKind::Plane, &[MissionKind::Escort], target.at);
    escorts.retain(|&id| game.units[id].owner == country && game.units[id].at == base && is_ready(game, id));
    let mut course = Course::new(base);
    course.head_for(game.grid, target.at);
    let flight = Flight::take_off(game, country, Task::Strike, (&planes, &escorts), 2 * course.steps())?;
    game.tell(
        country,
        MissionEvent::FlewOut { from: base, to: target.at, is_support: target.target_kind == TargetKind::Battle },
    );
    let Some(flight) = flight.fly(game, &course, None) else { return Some(0) };
    let visibility = Visibility::over(game, country, target.at, Bombing::Pinpoint);
    let hit = flight.planes.iter().map(|plane| bomb(game, country, plane.id, target, visibility)).sum();
    flight.return_home(game);
    Some(hit)
}

/// One plane's run at the target. Returns its damage, which is 0 for a miss.
fn bomb(game: &mut Game, country: CountryId, id: UnitId, target: Target, visibility: Visibility) -> i32 {
    let Target { target_kind, victim, at } = target;
    let plane = units::label(game, id);
    if let TargetKind::Submarines(evasion) = target_kind {
        let is_found = aim::detects_evading(game, id, evasion);
        if !is_found || !game.is_hostile(country, victim) {
            game.tell(country, MissionEvent::HeldBombs { plane, at, owner: is_found.then_some(victim) });
            return 0;
        }
    }
    let chance = match target_kind {
        TargetKind::Goods | TargetKind::Battle => None,
        TargetKind::LandUnits(evasion) => Some(aim::hit_chance(game, id, UnitKind::Land, evasion)),
        TargetKind::Ships(evasion) | TargetKind::Submarines(evasion) => {
            Some(aim::hit_chance(game, id, UnitKind::Ship, evasion))
        }
    };
    let chance = chance.map(|chance| visibility.hit_chance(chance));
    let damage = aim::bomb_damage(game, id, Bombing::Pinpoint);
    let damage = if chance.is_some() { visibility.aimed_damage(damage) } else { visibility.sure_damage(damage) };
    let hit = if chance.is_none_or(|chance| aim::roll(game, chance)) { damage } else { 0 };
    game.tell(country, MissionEvent::Bombed { plane, chance, hit });
    bombing::collateral(game, country, at, damage - hit);
    hit
}
