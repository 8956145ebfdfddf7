//! Which ships are fit for war, which of them lie together, and sending the others home.

use super::{threats, undersea};
use crate::advice::migration::CREW;
use crate::advice::sea::fleet::{home_port, is_open_harbor};
use crate::advice::{Planner, sea};
use crate::bots::forces::Arm;
use crate::bots::sailing;
use crate::bots::session::{Bot, Played, grouped};
use crate::config::Item;
use crate::world::{Place, Unit};

/// The arms that sail together. The first ship of a squadron leads it.
pub const SURFACE: [Arm; 4] = [Arm::Transport, Arm::Warship, Arm::Escort, Arm::Sweeper];
/// A ship goes home below the first efficiency, and sails again from the second.
pub const SEAWORTHY: [i32; 2] = [60, 90];
/// A ship goes home with less than one part in this many of its shells, and sails again with half of them.
const LAST_SHELLS: i32 = 8;

/// Whether a ship can do its job where it is, or is ready to leave port.
pub fn is_fit(planner: &Planner, ship: &Unit) -> bool {
    let (row, is_in_port) = (planner.type_of(ship), is_open_harbor(planner, ship.at));
    let load = Arm::of(row).map_or(row.capacity, |arm| arm.loadout(row, true));
    let has = |item: Item, parts: i32| ship.cargo[item] > 0 && ship.cargo[item] >= load[item] / parts;
    let is_loaded = match Arm::of(row) {
        Some(Arm::Transport) if is_in_port => has(Item::Military, 2),
        Some(Arm::Transport) => super::landing::has_troops(planner, ship),
        Some(Arm::Sweeper) => true,
        _ => ship.cargo[Item::Guns] > 0 && has(Item::Shells, if is_in_port { 2 } else { LAST_SHELLS }),
    };
    let has_crew = ship.cargo[Item::Military] > 0 && !sea::sailing::is_hungry(planner, ship);
    is_loaded && has_crew && ship.efficiency >= SEAWORTHY[usize::from(is_in_port)]
}

/// The fit ships of some arms, by where they lie. The largest squadron comes first.
pub fn squadrons(bot: &Bot, arms: &[Arm]) -> Vec<Vec<Unit>> {
    let ships = arms.iter().flat_map(|arm| arm.units(&bot.planner)).filter(|ship| is_fit(&bot.planner, ship));
    let mut squadrons: Vec<Vec<Unit>> = grouped(ships.map(|ship| (ship.at, ship.clone()))).into_values().collect();
    squadrons.sort_by_key(|ships| std::cmp::Reverse(ships.len()));
    squadrons
}

/// Whether a ship can be made ready in a sector. In a war, a transport finds new troops in any harbor that has people.
fn is_berth(bot: &Bot, ship: &Unit, port: Place, at: Place) -> bool {
    let planner = &bot.planner;
    let has_recruits = || !planner[at].is_occupied() && planner.stock(at, Item::Civilians) >= CREW;
    let can_man = !bot.enemies.is_empty() && planner.country.reserves > 0 && Arm::Transport.has(planner, ship);
    at == port || (can_man && is_open_harbor(planner, at) && has_recruits())
}

fn has_no_job(bot: &Bot, ship: &Unit) -> bool {
    let planner = &bot.planner;
    match Arm::of(planner.type_of(ship)) {
        None => false,
        // It is being built or repaired where it lies.
        _ if ship.efficiency < SEAWORTHY[1] && is_open_harbor(planner, ship.at) => false,
        _ if !is_fit(planner, ship) => true,
        Some(Arm::Submarine) => bot.enemies.is_empty() && !undersea::has_station(bot),
        // One that is on its own has been laying mines.
        Some(Arm::Sweeper) if planner.ships.iter().all(|other| other.id == ship.id || other.at != ship.at) => true,
        _ => bot.enemies.is_empty(),
    }
}

/// Sends home the ships that are unfit, and in peace the whole surface fleet.
pub async fn withdraw(bot: &mut Bot) -> Played {
    bot.look().await?;
    let Some(port) = home_port(&bot.planner) else { return Ok(()) };
    let homeward = bot.planner.ships.iter().filter(|ship| has_no_job(bot, ship) && !is_berth(bot, ship, port, ship.at));
    let groups = grouped(homeward.map(|ship| ((ship.at, Arm::Transport.has(&bot.planner, ship)), ship.clone())));
    for group in groups.into_values() {
        for _ in 0..sailing::MOST_LEGS {
            let mut ships = sailing::find(bot, &group).await?;
            ships.retain(|ship| {
                ship.mobility > 0 && ship.cargo[Item::Military] > 0 && !is_berth(bot, ship, port, ship.at)
            });
            let Some(lead) = ships.first().cloned() else { break };
            ships.retain(|ship| ship.at == lead.at);
            let Some(path) = threats::way(bot, lead.at, f64::MAX, |at| is_berth(bot, &lead, port, at)) else { break };
            sailing::flee(bot, &ships, &path).await?;
        }
    }
    Ok(())
}
