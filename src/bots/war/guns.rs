//! Gunfire from forts, ships and artillery. One command fires all of a kind, each gun at its own target.

use super::Reach;
use super::marks::{self, Mark};
use crate::advice::Planner;
use crate::bots::forces::Arm;
use crate::bots::session::{Bot, Played, grouped, numbers};
use crate::config::{Designation, Symbol, UnitKind};
use crate::notices;
use crate::rules::core::math;
use crate::rules::war::gunnery;
use crate::world::{Place, Unit};

/// A range counts as a whole sector more from this fraction up, since each shot rounds it at random.
const LIKELY_REACH: f64 = 0.7;
/// Firing costs a ship mobility. Below this it fires only at ships, so that it can still sail after the update.
const SPENT: i32 = -60;
const SALVOS_IN_A_DUEL: usize = 8;
/// A barrage ends after this many salvos, however few guns are in it.
const MOST_SALVOS: usize = 14;
/// A barrage leaves a sector this many civilians, and this much defense.
const SPARED: (f64, f64) = (200.0, 25.0);

struct Gun {
    /// `None` for a fort.
    unit: Option<Unit>,
    at: Place,
    range: i32,
    hit: f64,
}

fn likely_range(exact: f64) -> i32 {
    math::floor(exact + 1.0 - LIKELY_REACH)
}

pub fn range_of(planner: &Planner, unit: &Unit) -> i32 {
    likely_range(gunnery::unit_range(planner.config, unit))
}

fn ready_guns(planner: &Planner) -> Vec<Gun> {
    let config = planner.config;
    let forts = planner.sectors.values().filter_map(|fort| {
        let hit = gunnery::usual_fort_hit(config, fort)?;
        let range = likely_range(gunnery::fort_range(config, planner.country.tech(), fort.efficiency));
        Some(Gun { unit: None, at: fort.at, range, hit })
    });
    let units = [Arm::Warship, Arm::Escort, Arm::Artillery].into_iter().flat_map(|arm| arm.units(planner));
    let units = units.filter_map(|unit| {
        let hit = gunnery::usual_unit_hit(config, unit)?;
        Some(Gun { unit: Some(unit.clone()), at: unit.at, range: range_of(planner, unit), hit })
    });
    forts.chain(units).collect()
}

/// Fires at the enemy's ships that are in range of any gun, and abroad at its forts, airfields and harbors too.
pub async fn engage(bot: &mut Bot, reach: Reach) -> Played {
    for _ in 0..SALVOS_IN_A_DUEL {
        bot.look().await?;
        let mut marks = marks::ships(bot, reach);
        if reach == Reach::Abroad {
            let works = [Designation::FORTRESS, Designation::AIRFIELD, Designation::HARBOR].into_iter();
            let works = works.flat_map(|designation| bot.enemy_works(designation));
            marks.extend(works.map(|at| Mark::sector(at, 2.0 * bot.efficiency_of(at) * bot.strength_of(at))));
        }
        if salvo(bot, marks).await? == 0 {
            break;
        }
    }
    Ok(())
}

/// Shells the enemy's land that is in range and near a landing or a front, so that it has no soldiers to strike back with,
/// and no people to raise more from.
pub async fn barrage(bot: &mut Bot, near: impl Fn(&Bot, Place) -> bool) -> Played {
    for _ in 0..MOST_SALVOS {
        bot.look().await?;
        let mark = |&at: &Place| {
            let excess = (bot.people_in(at) / SPARED.0).max(bot.defense_of(at) / SPARED.1) - 1.0;
            Some(Mark::sector(at, 100.0 * excess.min(2.0) * bot.strength_of(at))).filter(|_| excess > 0.3)
        };
        let is_theirs = |&&at: &&Place| bot.is_enemy(at) && bot.is_target(at) && !bot.memory.sightings[&at].was_ours;
        let marks =
            bot.memory.sightings.keys().filter(is_theirs).filter(|&&at| near(bot, at)).filter_map(mark).collect();
        if bot.battle.barrage >= bot.skill.barrage {
            break;
        }
        match salvo(bot, marks).await? {
            0 => break,
            shots => bot.battle.barrage += shots,
        }
    }
    Ok(())
}

/// Fires about so much at a sector. False if no gun can.
pub async fn bombard(bot: &mut Bot, at: Place, hits: f64) -> Played<bool> {
    bot.look().await?;
    Ok(salvo(bot, vec![Mark::sector(at, hits)]).await? > 0)
}

fn can_hit(planner: &Planner, gun: &Gun, mark: &Mark) -> bool {
    let ship = gun.unit.as_ref().filter(|unit| unit.id.kind == UnitKind::Ship);
    let is_suited = match mark.ship {
        _ if mark.is_submarine() => ship.is_some_and(|ship| Arm::Escort.has(planner, ship)),
        Some(_) => true,
        None => gun.at != mark.at && ship.is_none_or(|ship| ship.mobility > SPENT),
    };
    is_suited && planner.grid.distance(gun.at, mark.at) <= gun.range
}

/// Lays each gun on a mark in its range, and fires. Returns how many had one.
async fn salvo(bot: &mut Bot, mut marks: Vec<Mark>) -> Played<usize> {
    if marks.is_empty() || !bot.has_btus() || bot.skill.is_easy {
        return Ok(0);
    }
    let mut shots = Vec::new();
    for gun in ready_guns(&bot.planner) {
        let is_escort = gun.unit.as_ref().is_some_and(|unit| Arm::Escort.has(&bot.planner, unit));
        let feared = if is_escort { Arm::Submarine } else { Arm::Warship };
        if let Some(mark) = marks::next(&mut marks, feared, |mark| can_hit(&bot.planner, &gun, mark)) {
            let target = mark.take(bot, gun.hit);
            shots.push((gun.unit.as_ref().map(|unit| unit.id.kind), (gun, target)));
        }
    }
    let fired = shots.len();
    // Return fire is shared among all that fire together, so the forts, which are few, wait until it has weakened.
    for (kind, shots) in grouped(shots).into_iter().rev() {
        let line = match kind {
            Some(kind) => {
                format!("fire {} {}", kind.name(), numbers(shots.iter().filter_map(|(gun, _)| gun.unit.as_ref())))
            }
            None => {
                format!("fire sector {}", bot.select(&shots.iter().map(|(gun, _)| gun.at).collect::<Vec<_>>()).await?)
            }
        };
        let name = |gun: &Gun| match &gun.unit {
            Some(unit) => notices::unit_name(bot.planner.config, unit),
            None => format!("Fort {}", bot.coord(gun.at)),
        };
        let targets = shots.into_iter().map(|(gun, target)| (name(&gun), target)).collect();
        marks::fire(bot, line, targets).await?;
    }
    Ok(fired)
}
