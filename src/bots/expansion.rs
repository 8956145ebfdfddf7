//! Taking free land: next door on foot, and overseas by ship.

use super::economy;
use super::sailing::{self, MOST_LEGS};
use super::session::{Bot, Played};
use crate::advice::sea::settling::{self, Shores};
use crate::advice::sea::{self, Leg, fleet};
use crate::advice::{Aim, Role, exploring};
use crate::config::Designation;
use crate::world::{Place, Unit};

/// Each round of exploring shows one more ring of land.
const MOST_ROUNDS: usize = 12;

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
    let Some(port) = fleet::home_port(&bot.planner) else { return Ok(()) };
    for role in [Role::Scout, Role::Ferry, Role::Derrick] {
        for ship in fleet::free_ships(&bot.planner, role) {
            for _ in 0..MOST_LEGS {
                let Some(ship) = sailing::find(bot, std::slice::from_ref(&ship)).await?.pop() else { break };
                let leg = match role {
                    Role::Scout => scout(bot, &ship, port).await?,
                    _ => sea::carry(&mut bot.planner, role, &ship, port),
                };
                let Some((_, orders)) = leg.filter(|(aim, _)| !matches!(aim, Aim::AwaitCalm(_))) else { break };
                sailing::follow(bot, &ship, orders).await?;
            }
        }
    }
    Ok(())
}

/// Builds the scout, ferries and derricks that there is work for.
pub async fn build_ships(bot: &mut Bot) -> Played {
    bot.look().await?;
    let is_old_enough = bot.planner.age() >= bot.skill.first_voyage;
    let Some(port) = fleet::home_port(&bot.planner).filter(|_| is_old_enough) else { return Ok(()) };
    let mut orders = Vec::new();
    for role in [Role::Scout, Role::Ferry, Role::Derrick] {
        let advised = fleet::wanted(&bot.planner, role, port);
        let wanted = match role {
            // It also watches the neighbours.
            Role::Scout => role.most(),
            _ if bot.skill.is_easy => advised,
            Role::Ferry if advised > 0 => advised + bot.character.enterprise,
            Role::Derrick => advised.max(economy::derricks_wanted(bot)),
            _ => advised,
        };
        let planner = &mut bot.planner;
        let lacking = role.ships(planner).count()..wanted.min(role.most());
        orders.extend(lacking.map_while(|_| fleet::build(planner, role, port)).flat_map(|(_, orders)| orders));
    }
    bot.give(orders).await
}

/// A bot's scout keeps off the land that is kept for people, and also looks at coasts that it has not seen lately.
async fn scout(bot: &mut Bot, ship: &Unit, port: Place) -> Played<Leg> {
    sailing::look_at_coast(bot, ship).await?;
    let mut shores = Shores::of(&bot.planner);
    let charted = shores.empty.iter().chain(&shores.shared).copied().collect();
    let reserved = bot.read(|view| view.reserved(charted)).await?;
    for list in [&mut shores.empty, &mut shores.shared] {
        list.retain(|at| !reserved.contains(at));
    }
    let (posts, turn, memory) = (bot.posts(), bot.planner.turn, &bot.memory);
    Ok(settling::scout(&mut bot.planner, ship, port, &shores, &posts, |at| !memory.knows(at, turn)))
}
