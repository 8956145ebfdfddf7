//! Following a ship from leg to leg, and remembering what it sees.

use super::session::{Bot, Played};
use crate::world::{Place, Unit};

/// In one move a ship is given orders at most this often.
pub const MOST_LEGS: usize = 12;

/// The ship as it is now, unless it is lost or the BTUs have run out.
pub async fn find(bot: &mut Bot, ship: &Unit) -> Played<Option<Unit>> {
    bot.look().await?;
    Ok(bot.planner.ships.iter().find(|other| other.id == ship.id && bot.has_btus()).cloned())
}

/// Looks at the land around a ship, unless all of it is the bot's own or has been seen in this move.
pub async fn look_out(bot: &mut Bot, ship: &Unit) -> Played {
    let (planner, id) = (&bot.planner, ship.id);
    let is_seen = |at: &Place| bot.memory.sightings.get(at).is_some_and(|sighting| sighting.turn == planner.turn);
    let is_new = |at: &Place| planner.is_charted_land(*at) && !planner.owns(*at) && !is_seen(at);
    if planner.grid.neighbours(ship.at).iter().any(is_new) {
        bot.scout(format!("lookout {}", id.number), move |view| view.lookout(id)).await?;
    }
    bot.look().await
}

/// Puts up to this many soldiers ashore, and every land unit. Returns whether the sector is then its own.
pub async fn land(bot: &mut Bot, ship: &Unit, at: Place, soldiers: i32) -> Played<bool> {
    let answer = |question: &str| match question {
        _ if question.starts_with("Number of mil") => Some(soldiers.to_string()),
        _ => question.starts_with("assault with").then(|| "y".to_owned()),
    };
    bot.conquer(at, format!("assault {} {}", bot.coord(at), ship.id.number), &answer).await
}
