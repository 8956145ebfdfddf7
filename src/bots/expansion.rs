//! Taking free land: next door on foot, and overseas by ship.

use std::collections::BTreeSet;

use super::army;
use super::navy::{self, Role};
use super::sailing::{self, Chart, MOST_LEGS};
use super::session::{Bot, Played};
use crate::advice::migration::{self, CREW};
use crate::advice::{Order, Planner, exploring, supply};
use crate::config::{Designation, Item};
use crate::world::{Direction, Place, Unit};

/// Each round of exploring shows one more ring of land.
const MOST_ROUNDS: usize = 12;
/// Enough soldiers to open a harbor in one update.
const LANDING_PARTY: i32 = 40;
/// A scout turns back when it has food for only this many updates.
const UPDATES_TO_GET_HOME: f64 = 4.0;
/// A ferry keeps this many civilians aboard to sail it.
const FERRYMEN: i32 = 5;
/// A colony is sent civilians until it has a crew for each of its sectors, or for this many.
const CREWS_SENT: usize = 8;
/// A scout picks its next goal from this many of the nearest.
const COURSES_WEIGHED: usize = 12;
/// Each sector between a goal and the capital counts as this many of sailing, so that a scout keeps near home.
const WEIGHT_OF_DISTANCE: f64 = 1.5;

pub async fn explore(bot: &mut Bot) -> Played {
    for _ in 0..MOST_ROUNDS {
        bot.look().await?;
        let planner = &mut bot.planner;
        // `map` does not tell whether mountains and ruins are free.
        let seen = bot.memory.sightings.iter().filter(|(at, seen)| !seen.is_peopled && planner.border.contains(at));
        let free: Vec<(Place, Designation)> = seen.map(|(&at, seen)| (at, seen.designation)).collect();
        planner.vacant.extend(free);
        bot.memory.sightings.retain(|at, _| !planner.vacant.contains_key(at));
        let orders = exploring::claim(planner, usize::MAX, 0);
        if orders.is_empty() || !bot.has_btus() {
            break;
        }
        bot.give(orders).await?;
    }
    Ok(())
}

pub async fn send_ships(bot: &mut Bot) -> Played {
    bot.look().await?;
    let Some(port) = navy::home_port(&bot.planner).filter(|_| !bot.planner.ships.is_empty()) else { return Ok(()) };
    // It puts the waters that can be seen from land on the bmap.
    let area = sailing::charted_area(&bot.planner);
    let [from, to] = [area.corner, area.opposite_corner()].map(|corner| bot.coord(corner));
    bot.send(format!("map {}:{},{}:{}", from.x, to.x, from.y, to.y)).await?;
    for ship in Role::Scout.ships(&bot.planner).collect::<Vec<_>>() {
        scout(bot, &ship, port).await?;
    }
    for ship in Role::Ferry.ships(&bot.planner).collect::<Vec<_>>() {
        ferry(bot, &ship, port).await?;
    }
    Ok(())
}

async fn scout(bot: &mut Bot, ship: &Unit, port: Place) -> Played {
    let mut has_loaded = false;
    for _ in 0..MOST_LEGS {
        let Some(ship) = sailing::find(bot, ship).await? else { break };
        let has_party = ship.cargo[Item::Military] > LANDING_PARTY && !is_hungry(&bot.planner, &ship);
        if !has_party && ship.at == port && !std::mem::replace(&mut has_loaded, true) {
            sailing::embark(bot, &ship, Item::Military, army::spare(&bot.front())).await?;
            continue;
        }
        let chart = Chart::of(bot).await?;
        sailing::look_out(bot, &ship, &chart).await?;
        let shores = free_shores(bot);
        let beach = bot.planner.grid.neighbours(ship.at).into_iter().find(|at| shores.contains(at));
        let course = match beach {
            Some(beach) if has_party && !bot.planner.owns(ship.at) => {
                bot.memory.sightings.remove(&beach);
                bot.give(vec![Order::Land { ship: ship.id, at: beach, soldiers: LANDING_PARTY }]).await?;
                continue;
            }
            _ if ship.mobility <= 0 => None,
            _ if has_party => scouting_course(bot, &chart, &ship, &shores),
            _ => chart.waters(ship.at).path_to_any(|at| at == port),
        };
        if !sailing::steer(bot, &ship, course).await? {
            break;
        }
    }
    Ok(())
}

fn is_hungry(planner: &Planner, ship: &Unit) -> bool {
    let needed = supply::rations(planner, ship.cargo[Item::Military].get(), UPDATES_TO_GET_HOME);
    !planner.config.options.nofood && ship.cargo[Item::Food] < needed
}

/// Empty land that the bot may take, and cannot walk to.
fn free_shores(bot: &Bot) -> BTreeSet<Place> {
    let is_near_home = |at: Place| bot.planner.grid.neighbours(at).iter().any(|&next| bot.planner.owns(next));
    let free = bot.memory.sightings.iter().filter(|&(&at, seen)| {
        !seen.is_peopled && !seen.is_reserved && seen.designation == Designation::WILDERNESS && !is_near_home(at)
    });
    free.map(|(&at, _)| at).collect()
}

/// A scout's way to a free shore, or else to where there is something new to see.
fn scouting_course(bot: &Bot, chart: &Chart, ship: &Unit, shores: &BTreeSet<Place>) -> Option<Vec<Direction>> {
    let planner = &bot.planner;
    let is_beside = |at: Place, wanted: &dyn Fn(Place) -> bool| {
        !planner.owns(at) && planner.grid.neighbours(at).into_iter().any(wanted)
    };
    if !shores.is_empty()
        && let Some(path) = chart.waters(ship.at).path_to_any(|at| is_beside(at, &|next| shores.contains(&next)))
    {
        return Some(path);
    }
    let is_unknown = |at: Place| chart.is_land(at) && !planner.owns(at) && !bot.memory.knows(at, planner.turn);
    let mut waters = chart.waters(ship.at);
    let sights = waters.by_ref().skip(1).filter(|&(at, _)| chart.is_blank(at) || is_beside(at, &is_unknown));
    let detour = |&(at, steps): &(Place, f64)| {
        steps + WEIGHT_OF_DISTANCE * f64::from(planner.grid.distance(at, planner.country.capital))
    };
    let (goal, _) = sights.take(COURSES_WEIGHED).min_by(|one, other| detour(one).total_cmp(&detour(other)))?;
    Some(waters.path_to(goal))
}

async fn ferry(bot: &mut Bot, ship: &Unit, port: Place) -> Played {
    let mut has_loaded = false;
    for _ in 0..MOST_LEGS {
        let Some(ship) = sailing::find(bot, ship).await? else { break };
        let (colonies, passengers) = (needy_colonies(&bot.planner), ship.cargo[Item::Civilians].get() - FERRYMEN);
        let is_outbound = passengers > 0 && !colonies.is_empty();
        if ship.at == port && !colonies.is_empty() && !std::mem::replace(&mut has_loaded, true) {
            sailing::embark(bot, &ship, Item::Civilians, migration::beyond_two_crews).await?;
        } else if is_outbound && colonies.contains(&ship.at) {
            bot.send(format!("unload civil {} {passengers}", ship.id.number)).await?;
            if ship.cargo[Item::Food] > FERRYMEN {
                bot.send(format!("unload food {} -{FERRYMEN}", ship.id.number)).await?;
            }
        } else if !sailing::head_for(bot, &ship, |at| if is_outbound { colonies.contains(&at) } else { at == port })
            .await?
        {
            break;
        }
    }
    Ok(())
}

/// The harbors of the colonies that are short of civilians.
fn needy_colonies(planner: &Planner) -> Vec<Place> {
    let needy = planner.provinces().into_iter().filter(|province| {
        let wanted = CREW * province.places.len().min(CREWS_SENT) as i32;
        !province.is_home && planner.total(province.places.iter().copied(), Item::Civilians) < wanted
    });
    let hubs = needy.filter_map(|province| province.hub);
    hubs.filter(|&hub| navy::is_open_harbor(planner, hub) && !planner[hub].is_occupied()).collect()
}
