//! Following ships from leg to leg, and remembering what they see and where they are ambushed.

use super::session::{Bot, Played, numbers};
use crate::advice::Order;
use crate::advice::sea::sailing::sectors_along;
use crate::notices;
use crate::world::{Direction, Place, Unit};

/// In one move a ship on its own is given orders at most this often.
pub const MOST_LEGS: usize = 12;
/// A leg that costs the ships this much efficiency on average has met an ambush.
const AMBUSHED: i32 = 20;
/// Ships keep away from an ambush for this many updates.
const UPDATES_OF_FEAR: i32 = 6;

/// Those of the ships that are still afloat, as they are now. None are, once the BTUs have run out.
pub async fn find(bot: &mut Bot, ships: &[Unit]) -> Played<Vec<Unit>> {
    bot.look().await?;
    let afloat = ships.iter().filter_map(|ship| bot.planner.ships.iter().find(|other| other.id == ship.id));
    Ok(afloat.filter(|_| bot.has_btus()).cloned().collect())
}

/// Looks at the land around a ship, unless all of it is the bot's own or has been seen in this move.
pub async fn look_at_coast(bot: &mut Bot, ship: &Unit) -> Played {
    let planner = &bot.planner;
    let is_new = |&at: &Place| planner.is_charted_land(at) && !planner.owns(at) && !bot.has_just_seen(at);
    if planner.grid.neighbours(ship.at).iter().any(is_new) { look_out(bot, ship).await } else { Ok(()) }
}

pub async fn look_out(bot: &mut Bot, ship: &Unit) -> Played {
    let id = ship.id;
    bot.scout(format!("lookout {}", id.number), move |view| view.lookout(id)).await?;
    bot.look().await
}

/// Gives the orders for one leg of a ship's voyage.
pub async fn follow(bot: &mut Bot, ship: &Unit, orders: Vec<Order>) -> Played {
    let path = orders.iter().find_map(|order| match order {
        Order::Travel { path, .. } | Order::Chart { path, .. } => Some(path.clone()),
        _ => None,
    });
    bot.give(orders).await?;
    match path {
        Some(path) => note_ambush(bot, std::slice::from_ref(ship), &path).await,
        None => Ok(()),
    }
}

/// Sails ships that lie together, until the path ends or something fires at them.
pub async fn sail(bot: &mut Bot, ships: &[Unit], path: &[Direction]) -> Played {
    flee(bot, ships, path).await?;
    note_ambush(bot, ships, path).await
}

/// The same for ships that have to run the gauntlet to get home, which tells nothing new of the waters.
pub async fn flee(bot: &mut Bot, ships: &[Unit], path: &[Direction]) -> Played {
    let line = format!("navigate {} {}", numbers(ships), notices::route_letters(path));
    bot.converse(line, &|question| question.starts_with('<').then(|| "h".to_owned())).await
}

/// Marks the waters where ships that have just sailed came to grief. If none is left to tell, that is all their path.
async fn note_ambush(bot: &mut Bot, before: &[Unit], path: &[Direction]) -> Played {
    bot.look().await?;
    let (planner, Some(lead)) = (&bot.planner, before.first()) else { return Ok(()) };
    let now = |ship: &Unit| planner.ships.iter().find(|other| other.id == ship.id);
    let loss = |ship: &Unit| ship.efficiency.get() - now(ship).map_or(0, |ship| ship.efficiency.get());
    let lost: i32 = before.iter().map(loss).sum();
    let route: Vec<Place> = sectors_along(planner.grid, lead.at, path).collect();
    if lost < AMBUSHED * before.len() as i32 {
        // One mine does less harm than that, but is seldom alone.
        let sailed = route.clone();
        if lost <= 0 || !bot.read(move |view| view.has_charted_mines(&sailed)).await? {
            return Ok(());
        }
    }
    let stopped = route.iter().rev().find(|&&at| before.iter().filter_map(now).any(|ship| ship.at == at));
    let scene = stopped.map_or(route.clone(), |&at| planner.grid.surroundings(at).collect());
    for at in scene.into_iter().filter(|&at| !planner.owns(at)) {
        bot.memory.stored.perils.entry(at).or_insert(Some(planner.turn + UPDATES_OF_FEAR));
    }
    bot.think_again();
    bot.look().await
}
