//! War overseas: transports load at home, and land where the enemy is weak or the bot already has a foothold.

use std::collections::BTreeSet;

use super::sailing::{self, MOST_LEGS};
use super::session::{Bot, Played};
use super::war::LEAST_ODDS;
use crate::advice::sea::{self, fleet};
use crate::advice::war::army;
use crate::advice::{Planner, Role};
use crate::config::{Ability, Designation, Item};
use crate::rules::core::storms::Hazard;
use crate::rules::war::naval::assault;
use crate::world::{Place, Unit};

pub async fn sail(bot: &mut Bot) -> Played {
    bot.look().await?;
    let Some(port) = fleet::home_port(&bot.planner) else { return Ok(()) };
    for ship in Role::Transport.ships(&bot.planner).cloned().collect::<Vec<_>>() {
        voyage(bot, &ship, port).await?;
    }
    Ok(())
}

async fn voyage(bot: &mut Bot, ship: &Unit, port: Place) -> Played {
    let mut has_loaded = false;
    for _ in 0..MOST_LEGS {
        let Some(ship) = sailing::find(bot, ship).await?.filter(|ship| !sea::sailing::is_unfinished(ship, port)) else {
            break;
        };
        if ship.at == port && !std::mem::replace(&mut has_loaded, true) {
            if bot.enemies.is_empty() {
                disembark(bot, &ship).await?
            } else {
                embark(bot, &ship).await?
            }
            continue;
        }
        let capacity = bot.planner.type_of(&ship).capacity[Item::Military];
        let mut beaches = BTreeSet::new();
        if ship.cargo[Item::Military] > capacity / 2 && !bot.enemies.is_empty() {
            sailing::look_out(bot, &ship).await?;
            beaches = self::beaches(bot, &ship);
        }
        let grid = bot.planner.grid;
        let own: BTreeSet<Place> = bot.planner.sectors.keys().copied().collect();
        // Troops cannot land from inside a harbor.
        let beach_beside =
            |at: Place| grid.neighbours(at).into_iter().find(|next| beaches.contains(next) && !own.contains(&at));
        if let Some(beach) = beach_beside(ship.at) {
            if bot.planner.outlook.has(Hazard::Gale, beach) {
                break;
            }
            if !sailing::land(bot, &ship, beach, capacity).await? {
                bot.memory.repulses.insert(beach);
            }
            continue;
        }
        let is_goal = |at: Place| if beaches.is_empty() { at == port } else { beach_beside(at).is_some() };
        let Some(orders) = sea::sailing::head_for(&bot.planner, &ship, is_goal) else { break };
        bot.give(orders).await?;
    }
    Ok(())
}

fn aboard<'a>(planner: &'a Planner, ship: &'a Unit) -> impl Iterator<Item = &'a Unit> {
    planner.land_units.iter().filter(|unit| unit.carrier == Some(ship.id))
}

async fn embark(bot: &mut Bot, ship: &Unit) -> Played {
    let planner = &bot.planner;
    let waiting = planner.land_units.iter().filter(|unit| {
        let kind = planner.type_of(unit);
        let is_manned = unit.cargo[Item::Military] > kind.capacity[Item::Military] / 2;
        unit.at == ship.at && unit.carrier.is_none() && kind.can(Ability::Assault) && is_manned
    });
    let room = fleet::berths(planner, ship).saturating_sub(aboard(planner, ship).count());
    let numbers: Vec<String> = waiting.take(room).map(|unit| unit.id.number.to_string()).collect();
    if !numbers.is_empty() {
        bot.send(format!("load land {} {}", ship.id.number, numbers.join("/"))).await?;
    }
    let posts = bot.posts();
    let orders = sea::sailing::embark(&mut bot.planner, ship, Item::Military, posts.spare());
    bot.give(orders).await
}

async fn disembark(bot: &mut Bot, ship: &Unit) -> Played {
    if aboard(&bot.planner, ship).next().is_some() {
        bot.send(format!("unload land {} *", ship.id.number)).await?;
    }
    if ship.cargo[Item::Military] > 0 {
        bot.send(format!("unload milit {} {}", ship.id.number, ship.cargo[Item::Military])).await?;
    }
    Ok(())
}

fn beaches(bot: &Bot, ship: &Unit) -> BTreeSet<Place> {
    Some(footholds(bot)).filter(|footholds| !footholds.is_empty()).unwrap_or_else(|| weak_spots(bot, ship))
}

/// The bot's own coasts overseas, wherever they lead to a front.
fn footholds(bot: &Bot) -> BTreeSet<Place> {
    let (planner, front) = (&bot.planner, bot.front());
    let embattled = planner.provinces().into_iter().filter(|land| !land.is_home && !land.places.is_disjoint(&front));
    let is_beach = |&at: &Place| planner[at].coastal && planner[at].designation != Designation::MOUNTAIN;
    embattled.flat_map(|province| province.places).filter(is_beach).collect()
}

/// The enemy's sectors that this ship's troops would take.
fn weak_spots(bot: &Bot, ship: &Unit) -> BTreeSet<Place> {
    let planner = &bot.planner;
    let units: f64 = aboard(planner, ship).map(|unit| army::attack_value(planner, unit)).sum();
    let weak = bot.memory.sightings.iter().filter(|&(at, seen)| {
        let soldiers =
            assault::soldiers_landed(planner.type_of(ship), ship.cargo[Item::Military].get(), seen.military > 0);
        let strength = f64::from(soldiers) + units * planner.config.combat.assault_penalty;
        let is_open = !matches!(seen.designation, Designation::MOUNTAIN | Designation::SANCTUARY);
        bot.is_target(*at) && is_open && !bot.memory.repulses.contains(at) && strength >= LEAST_ODDS * seen.defense
    });
    weak.map(|(&at, _)| at).collect()
}
