//! Putting troops ashore: on the enemy's beaches, and on the bot's own where they lead to a front.

use super::land::{GOOD_ODDS, UNSEEN_DEFENSE, least_odds};
use crate::advice::Planner;
use crate::advice::war::{OCCUPATION, army};
use crate::bots::forces::{self, Arm};
use crate::bots::sailing;
use crate::bots::session::{Bot, Played};
use crate::config::{Ability, Designation, Item};
use crate::notices;
use crate::rules::core::math;
use crate::rules::core::storms::Hazard;
use crate::rules::war::naval::assault;
use crate::world::{Place, Unit};

/// What troop ships make for, by falling urgency.
pub const GOALS: [fn(&Bot, Place) -> bool; 3] =
    [|bot, at| is_beach(bot, at) || is_slipping(bot, at), is_unknown, is_foothold];
/// A beach is shelled until its defense is down to this.
const SOFT: f64 = 40.0;
/// No lookout sees the land units in a sector, so a harbor or a capital that is whole is taken to have this much defense.
const LIKELY_GUARD: f64 = 400.0;
/// A landing has this many soldiers beyond those that hold its sector, to go on inland.
const VANGUARD: i32 = 30;
/// The land units that go ashore with each landing, if it needs no more.
const UNITS_PER_BEACH: usize = 2;
/// The soldiers that are landed at a time in a sector behind a front.
const REINFORCEMENTS: i32 = 200;
/// A beach is given up for the rest of a war after this many landings have failed there.
const MOST_REPULSES: i32 = 2;

fn aboard<'a>(planner: &'a Planner, ship: &'a Unit) -> impl Iterator<Item = &'a Unit> {
    planner.land_units.iter().filter(|unit| unit.carrier == Some(ship.id) && unit.mobility > 0)
}

pub fn has_troops(planner: &Planner, ship: &Unit) -> bool {
    ship.cargo[Item::Military] > OCCUPATION / 2 || aboard(planner, ship).next().is_some()
}

fn is_beach(bot: &Bot, at: Place) -> bool {
    let is_open = |designation| !matches!(designation, Designation::MOUNTAIN | Designation::SANCTUARY);
    let is_given_up = bot.memory.repulses.get(&at) >= Some(&MOST_REPULSES);
    bot.is_target(at) && !is_given_up && bot.memory.sightings.get(&at).is_some_and(|seen| is_open(seen.designation))
}

pub fn is_off_a_beach(bot: &Bot, at: Place) -> bool {
    bot.planner.grid.neighbours(at).into_iter().any(|next| is_beach(bot, next))
}

/// Whether a sector is the bot's own, but too weakly held to stay so.
fn is_slipping(bot: &Bot, at: Place) -> bool {
    let planner = &bot.planner;
    planner.owns(at) && forces::needs_holding(planner, at) && planner[at].designation != Designation::MOUNTAIN
}

/// Whether a sector is land that may be an enemy's, and that no lookout has seen.
fn is_unknown(bot: &Bot, at: Place) -> bool {
    let is_beside_enemy = || bot.planner.grid.neighbours(at).into_iter().any(|next| bot.is_enemy(next));
    bot.planner.is_charted_land(at)
        && !bot.planner.owns(at)
        && !bot.memory.sightings.contains_key(&at)
        && is_beside_enemy()
}

/// Whether a sector is conquered land near an enemy's, where no soldiers can be called up.
fn is_foothold(bot: &Bot, at: Place) -> bool {
    let planner = &bot.planner;
    let is_taken =
        planner.sectors.get(&at).is_some_and(|own| own.is_occupied() && own.designation != Designation::MOUNTAIN);
    is_taken && planner.grid.within(at, 2).any(|near| bot.is_target(near))
}

/// Lands wherever that is worth it, next to where the ships lie. A gale puts a beach off until another move.
pub async fn land(bot: &mut Bot, ships: &[Unit]) -> Played {
    let Some(anchorage) = ships.first().filter(|ship| Arm::Transport.has(&bot.planner, ship)).map(|ship| ship.at)
    else {
        return Ok(());
    };
    let is_last_resort = !bot.memory.sightings.keys().any(|&at| {
        let is_coast =
            || bot.planner.grid.neighbours(at).iter().any(|&next| bot.planner.is_charted_as(next, Designation::SEA));
        is_beach(bot, at) && !bot.battle.tried.contains(&at) && is_coast()
    });
    for beach in bot.planner.grid.neighbours(anchorage) {
        let is_own = bot.planner.owns(beach);
        let is_wanted = is_beach(bot, beach) || is_slipping(bot, beach) || (is_last_resort && is_foothold(bot, beach));
        if !bot.battle.tried.insert(beach) || !is_wanted || bot.planner.outlook.has(Hazard::Gale, beach) {
            continue;
        }
        let mut transports = sailing::find(bot, ships).await?;
        transports.retain(|ship| Arm::Transport.has(&bot.planner, ship) && has_troops(&bot.planner, ship));
        if transports.is_empty() || is_own != bot.planner.owns(beach) {
            break;
        } else if is_own {
            reinforce(bot, &transports, beach).await?;
        } else {
            storm(bot, &transports, beach).await?;
        }
    }
    Ok(())
}

async fn reinforce(bot: &mut Bot, transports: &[Unit], at: Place) -> Played {
    let planner = &bot.planner;
    let is_wanted_inland = is_foothold(bot, at) && !is_slipping(bot, at);
    let load =
        |ship: &&Unit| (is_wanted_inland && aboard(planner, ship).next().is_some(), ship.cargo[Item::Military].get());
    let Some(ship) = transports.iter().max_by_key(load) else { return Ok(()) };
    let (soldiers, units) = match is_wanted_inland {
        true => (REINFORCEMENTS, aboard(planner, ship).cloned().collect()),
        false => (planner.sectors.get(&at).map_or(0, forces::holding).max(VANGUARD), Vec::new()),
    };
    assault(bot, ship, at, soldiers, &units).await.map(drop)
}

/// What a unit adds to a landing.
fn value_ashore(planner: &Planner, unit: &Unit) -> f64 {
    let is_marine = planner.type_of(unit).can(Ability::Marine);
    army::attack_value(planner, unit) * if is_marine { 1.0 } else { planner.config.combat.assault_penalty }
}

async fn storm(bot: &mut Bot, transports: &[Unit], beach: Place) -> Played {
    super::soften(bot, beach, SOFT).await?;
    let transports = sailing::find(bot, transports).await?;
    let planner = &bot.planner;
    // A landing that failed met something that could not be seen.
    let caution = f64::from(1 + 2 * bot.memory.repulses.get(&beach).unwrap_or(&0));
    let is_key = [Designation::HARBOR, Designation::CAPITAL].contains(&bot.likeness(beach).designation);
    let defense = (bot.defense_of(beach) + UNSEEN_DEFENSE).max(if is_key {
        LIKELY_GUARD * bot.efficiency_of(beach).max(20.0) / 100.0
    } else {
        0.0
    }) * caution;
    let is_defended = bot.memory.sightings.get(&beach).is_some_and(|seen| seen.military > 0);
    let soldiers = |ship: &Unit| {
        assault::soldiers_landed(planner.type_of(ship), (ship.cargo[Item::Military].get() - 1).max(0), is_defended)
    };
    let strength = |ship: &Unit| {
        f64::from(soldiers(ship)) + aboard(planner, ship).map(|unit| value_ashore(planner, unit)).sum::<f64>()
    };
    let strongest = transports.iter().max_by(|one, other| strength(one).total_cmp(&strength(other)));
    let Some(ship) = strongest.filter(|ship| strength(ship) >= least_odds(bot) * defense) else { return Ok(()) };

    let garrison = math::ceil(bot.people_in(beach) / 15.0 + defense / 2.0).min(OCCUPATION) + VANGUARD;
    let (mut units, mut lack) = (Vec::new(), GOOD_ODDS * defense);
    for unit in aboard(planner, ship) {
        if units.len() < UNITS_PER_BEACH || lack > f64::from(soldiers(ship)) {
            lack -= value_ashore(planner, unit);
            units.push(unit.clone());
        }
    }
    if !assault(bot, ship, beach, math::ceil(lack).max(garrison), &units).await? {
        *bot.memory.repulses.entry(beach).or_default() += 1;
    }
    Ok(())
}

/// Puts up to this many soldiers ashore, and these units. Returns whether the sector is then the bot's.
async fn assault(bot: &mut Bot, ship: &Unit, at: Place, soldiers: i32, units: &[Unit]) -> Played<bool> {
    let chosen: Vec<String> =
        units.iter().map(|unit| format!("with {} ", notices::unit_name(bot.planner.config, unit))).collect();
    let answer = |question: &str| match question {
        _ if question.starts_with("Number of mil") => Some(soldiers.to_string()),
        _ => Some(if chosen.iter().any(|name| question.contains(name)) { "y" } else { "n" }.to_owned()),
    };
    bot.conquer(at, format!("assault {} {}", bot.coord(at), ship.id.number), &answer).await
}
