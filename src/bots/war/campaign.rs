//! The surface fleet in a war: it sails from leg to leg, and at each stop looks, fires and lands what it can.

use super::fleet::{SURFACE, is_fit, squadrons};
use super::{Reach, armada, guns, landing, marks, threats};
use crate::advice::sea::sailing::within_reach;
use crate::bots::forces::Arm;
use crate::bots::sailing;
use crate::bots::session::{Bot, Played};
use crate::config::Designation;
use crate::world::{Direction, Place, Unit};

/// A squadron is given orders at most this often in a move.
const MOST_LEGS: usize = 30;
/// Whoever moves is fired on at each step, and the hits are shared. A squadron sails into the fire of this many warships
/// for each of its ships, and of this many more for each of its own warships.
const BEARABLE_FIRE: (f64, f64) = (0.15, 0.35);

/// Has each squadron at sea look around it, and listen for submarines.
pub async fn survey(bot: &mut Bot) -> Played {
    bot.look().await?;
    let mut at_sea = squadrons(bot, &SURFACE);
    at_sea.retain(|ships| ships.iter().any(|ship| !bot.planner.owns(ship.at)));
    for ships in at_sea {
        if let Some(escort) = ships.iter().find(|ship| Arm::Escort.has(&bot.planner, ship)) {
            bot.send(format!("sonar {} brief", escort.id.number)).await?;
        }
        look_out(bot, &ships).await?;
    }
    Ok(())
}

async fn look_out(bot: &mut Bot, ships: &[Unit]) -> Played {
    match ships.iter().max_by_key(|ship| bot.planner.type_of(ship).stats.sight) {
        Some(keenest) => sailing::look_out(bot, keenest).await,
        None => Ok(()),
    }
}

pub async fn sail(bot: &mut Bot, reach: Reach) -> Played {
    bot.look().await?;
    let mut squadrons = squadrons(bot, &SURFACE);
    // Those in port go first, since transports that cannot get through on their own call for an escort.
    squadrons.sort_by_key(|ships| !ships.iter().all(|ship| bot.planner.owns(ship.at)));
    for mut ships in squadrons {
        // Ships leave port only in force, so that they are not lost one by one.
        let is_strong = armada::means_to_invade(bot);
        ships.retain(|ship| match reach {
            Reach::NearHome => !Arm::Transport.has(&bot.planner, ship),
            Reach::Abroad => is_strong || !bot.planner.owns(ship.at),
        });
        cruise(bot, &ships, reach).await?;
    }
    Ok(())
}

/// Those of a squadron that are still fit, and lie with the first of them.
async fn muster(bot: &mut Bot, squadron: &[Unit]) -> Played<Vec<Unit>> {
    let mut ships = sailing::find(bot, squadron).await?;
    ships.retain(|ship| is_fit(&bot.planner, ship));
    let at = ships.first().map(|lead| lead.at);
    ships.retain(|ship| Some(ship.at) == at);
    Ok(ships)
}

async fn cruise(bot: &mut Bot, squadron: &[Unit], reach: Reach) -> Played {
    for leg in 0..MOST_LEGS {
        let mut ships = muster(bot, squadron).await?;
        let Some(lead) = ships.first().cloned() else { break };
        let (is_in_port, has_troops) = (bot.planner.owns(lead.at), Arm::Transport.has(&bot.planner, &lead));
        if !is_in_port {
            if leg > 0 {
                look_out(bot, &ships).await?;
            }
            guns::engage(bot, reach).await?;
            if has_troops && landing::is_off_a_beach(bot, lead.at) {
                guns::barrage(bot, |_, _| true).await?;
            }
            landing::land(bot, &ships).await?;
            ships = muster(bot, &ships).await?;
        }
        ships.retain(|ship| ship.mobility > 0);
        let Some(path) = course(bot, &ships, reach) else {
            if is_in_port && has_troops && !ships.is_empty() {
                bot.battle.convoy.get_or_insert(lead.at);
            }
            break;
        };
        sailing::sail(bot, &ships, &path).await?;
    }
    Ok(())
}

/// The next leg. With troops it leads to a beach. Without, it leads to transports that wait for an escort, into range of
/// ships or forts, or to the enemy's coast.
fn course(bot: &Bot, ships: &[Unit], reach: Reach) -> Option<Vec<Direction>> {
    let (planner, from) = (&bot.planner, ships.first()?.at);
    let warships = Arm::Warship.units(planner).filter(|ship| ship.at == from && is_fit(planner, ship)).count();
    let bear = BEARABLE_FIRE.0 * ships.len() as f64 + BEARABLE_FIRE.1 * warships as f64;
    let off = |is_wanted: &dyn Fn(Place) -> bool| {
        threats::way(bot, from, bear, |at| !planner.owns(at) && planner.grid.neighbours(at).into_iter().any(is_wanted))
    };
    let path = if ships.iter().any(|ship| Arm::Transport.has(planner, ship)) {
        landing::GOALS.into_iter().find_map(|is_goal| off(&|at| !bot.battle.tried.contains(&at) && is_goal(bot, at)))
    } else {
        let gunships = ships.iter().filter(|ship| Arm::Warship.has(planner, ship));
        let range = gunships.map(|ship| guns::range_of(planner, ship)).min()?;
        let intruders = marks::ships(bot, Reach::NearHome).into_iter().filter(|mark| !mark.is_submarine());
        let mut marks: Vec<Place> = intruders.map(|mark| mark.at).collect();
        if marks.is_empty() && reach == Reach::Abroad {
            marks = bot.enemy_works(Designation::FORTRESS);
        }
        let is_in_range = |at: Place| marks.iter().any(|&mark| planner.grid.distance(at, mark) <= range);
        let to_convoy = bot.battle.convoy.and_then(|port| threats::way(bot, from, f64::MAX, |at| at == port));
        let to_marks = || (!marks.is_empty()).then(|| threats::way(bot, from, bear, is_in_range))?;
        to_convoy.or_else(to_marks).or_else(|| (reach == Reach::Abroad).then(|| off(&|at| bot.is_target(at)))?)
    }?;
    ships.iter().filter_map(|ship| within_reach(planner, ship, path.clone())).min_by_key(Vec::len)
}
