//! Waging war: every arm in its turn, so that each clears the way for the next.

mod air;
mod armada;
mod campaign;
mod fleet;
mod guns;
mod land;
mod landing;
mod marks;
mod missiles;
mod threats;
mod undersea;

pub use armada::{is_ready_to_invade, means_to_invade, steal_up_on};

use super::forces;
use super::session::{Bot, Played};
use crate::config::Designation;
use crate::world::Place;

/// A sector is bombed or shelled at most this often before it is attacked.
const MOST_BOMBARDMENTS: usize = 4;

/// Whether a war is carried to the enemy, or only kept from the door.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    Abroad,
    NearHome,
}

pub async fn wage(bot: &mut Bot) -> Played {
    bot.look().await?;
    if !bot.planner.has_capital || bot.planner.country.money < 0 {
        return Ok(());
    }
    if bot.unwarned.is_none() {
        fleet::withdraw(bot).await?;
    }
    match bot.enemies.is_empty() {
        true => undersea::lie_in_wait(bot).await?,
        false if bot.has_given_notice => strike_near_home(bot).await?,
        false => strike_abroad(bot).await?,
    }
    land::fight(bot, Reach::Abroad).await?;
    land::hold_conquests(bot).await
}

/// What cannot be answered comes first: missiles and torpedoes, and bombs once the enemy's fighters are grounded. The guns
/// then meet less return fire, and the landings less of everything.
async fn strike_abroad(bot: &mut Bot) -> Played {
    forces::equip(bot).await?;
    campaign::survey(bot).await?;
    air::reconnoitre(bot).await?;
    missiles::strike(bot).await?;
    air::strike_works(bot, Designation::AIRFIELD).await?;
    strike_ships(bot, Reach::Abroad).await?;
    air::strike_works(bot, Designation::FORTRESS).await?;
    guns::engage(bot, Reach::Abroad).await?;
    campaign::sail(bot, Reach::Abroad).await?;
    guns::barrage(bot, |bot, at| bot.has_land_near(at, 2)).await?;
    undersea::lay_mines(bot).await?;
    fleet::withdraw(bot).await
}

async fn strike_near_home(bot: &mut Bot) -> Played {
    strike_ships(bot, Reach::NearHome).await?;
    guns::engage(bot, Reach::NearHome).await?;
    campaign::sail(bot, Reach::NearHome).await
}

async fn strike_ships(bot: &mut Bot, reach: Reach) -> Played {
    missiles::strike_ships(bot, reach).await?;
    undersea::hunt(bot, reach).await?;
    air::strike_ships(bot, reach).await
}

/// Fires on the ships off its coasts, throws landings back, and leaves its guns on guard again.
pub async fn defend(bot: &mut Bot) -> Played {
    bot.look().await?;
    if !bot.planner.has_capital || bot.planner.country.money < 0 {
        return Ok(());
    }
    strike_near_home(bot).await?;
    land::fight(bot, Reach::NearHome).await?;
    forces::march(bot).await?;
    forces::assign_missions(bot).await
}

/// Bombs or shells a sector until its defense is down to `enough`, as far as the bot's means go.
async fn soften(bot: &mut Bot, target: Place, enough: f64) -> Played {
    for _ in 0..MOST_BOMBARDMENTS {
        let excess = bot.defense_of(target) / enough - 1.0;
        // A hit of this size would leave just enough.
        let hit = 100.0 * excess * bot.strength_of(target);
        if excess <= 0.0 || !(air::bombard(bot, target, hit).await? || guns::bombard(bot, target, hit).await?) {
            break;
        }
    }
    Ok(())
}
