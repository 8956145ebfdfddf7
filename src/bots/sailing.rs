//! How any ship is loaded, finds its way, looks about it and lands its troops.

use super::navy::{home_port, is_open_harbor};
use super::session::{Bot, Played};
use super::units::load;
use crate::advice::{Order, Planner, Search, supply};
use crate::config::Item;
use crate::rules::sensing::sight::{BLANK, Picture};
use crate::world::{Direction, Place, Rectangle, Sector, Unit};

/// Ships keep within this many sectors of the capital.
const CHARTED_RANGE: i32 = 30;
/// A ship sets out only when it is this far built.
const SEAWORTHY: i32 = 80;
/// Uncharted water may turn out to be land, so a step into it counts as this many.
const UNCHARTED_STEP: f64 = 1.5;
/// A ship sails with food for this many updates.
const UPDATES_AT_SEA: f64 = 10.0;
/// In one move a ship changes course at most this often.
pub const MOST_LEGS: usize = 8;

/// The ship as it is now, unless it is lost or unfinished.
pub async fn find(bot: &mut Bot, ship: &Unit) -> Played<Option<Unit>> {
    bot.look().await?;
    let found = bot.planner.ships.iter().find(|other| other.id == ship.id);
    let is_building = |ship: &Unit| ship.efficiency < SEAWORTHY && Some(ship.at) == home_port(&bot.planner);
    Ok(found.filter(|ship| bot.has_btus() && !is_building(ship)).cloned())
}

/// Takes people aboard in a harbor, and their food.
pub async fn embark(bot: &mut Bot, ship: &Unit, item: Item, spare: impl Fn(&Planner, &Sector) -> i32) -> Played {
    let planner = &mut bot.planner;
    let people = planner.type_of(ship).capacity[item];
    let mut orders = load(planner, ship, item, people, spare);
    if !planner.config.options.nofood {
        let food = supply::rations(planner, people, UPDATES_AT_SEA);
        orders.extend(load(planner, ship, Item::Food, food, supply::spare(Item::Food)));
    }
    bot.give(orders).await
}

/// The part of the map that the bot's ships keep to.
pub fn charted_area(planner: &Planner) -> Rectangle {
    planner.grid.rectangle_around(planner.country.capital, CHARTED_RANGE)
}

/// The country's bmap, and the harbors that it does not tell from land.
pub struct Chart {
    picture: Picture,
    harbors: Vec<Place>,
}

impl Chart {
    pub async fn of(bot: &Bot) -> Played<Chart> {
        let harbors = bot.planner.sectors.keys().copied().filter(|&at| is_open_harbor(&bot.planner, at)).collect();
        let area = charted_area(&bot.planner);
        Ok(Chart { picture: bot.read(move |view| view.bmap(area)).await?, harbors })
    }

    pub fn is_blank(&self, at: Place) -> bool {
        self.picture.get(at) == BLANK
    }

    pub fn is_land(&self, at: Place) -> bool {
        !matches!(self.picture.get(at), BLANK | b'.')
    }

    pub fn waters(&self, from: Place) -> Search<impl Fn(Place) -> Option<f64>> {
        Search::new(self.picture.rectangle.grid, from, |at| match self.picture.get(at) {
            BLANK => self.picture.rectangle.locate(at).map(|_| UNCHARTED_STEP),
            letter => (letter == b'.' || self.harbors.contains(&at)).then_some(1.0),
        })
    }
}

/// Sails a ship along a path. False if it has nowhere to go, or cannot move.
pub async fn steer(bot: &mut Bot, ship: &Unit, path: Option<Vec<Direction>>) -> Played<bool> {
    let has_crew = ship.cargo[Item::Military] > 0 || ship.cargo[Item::Civilians] > 0;
    let Some(path) = path.filter(|path| !path.is_empty() && has_crew && ship.mobility > 0) else { return Ok(false) };
    bot.give(vec![Order::Travel { unit: ship.id, path }]).await?;
    Ok(true)
}

/// Sails a ship towards the nearest goal. False if it is there, knows no way, or cannot move.
pub async fn head_for(bot: &mut Bot, ship: &Unit, is_goal: impl Fn(Place) -> bool) -> Played<bool> {
    if is_goal(ship.at) || ship.mobility <= 0 {
        return Ok(false);
    }
    let path = Chart::of(bot).await?.waters(ship.at).path_to_any(is_goal);
    steer(bot, ship, path).await
}

/// Looks at the land around a ship, unless all of it is the bot's own or has been seen in this move.
pub async fn look_out(bot: &mut Bot, ship: &Unit, chart: &Chart) -> Played {
    let is_seen = |at: &Place| bot.memory.sightings.get(at).is_some_and(|sighting| sighting.turn == bot.planner.turn);
    if bot
        .planner
        .grid
        .neighbours(ship.at)
        .iter()
        .any(|at| chart.is_land(*at) && !bot.planner.owns(*at) && !is_seen(at))
    {
        let id = ship.id;
        bot.scout(format!("lookout {}", id.number), move |view| view.lookout(id)).await?;
    }
    Ok(())
}

/// Puts up to this many soldiers ashore, and every land unit. Returns whether the sector is then its own.
pub async fn land(bot: &mut Bot, ship: &Unit, at: Place, soldiers: i32) -> Played<bool> {
    let answer = |question: &str| match question {
        _ if question.starts_with("Number of mil") => Some(soldiers.to_string()),
        _ => question.starts_with("assault with").then(|| "y".to_owned()),
    };
    bot.conquer(at, format!("assault {} {}", bot.coord(at), ship.id.number), &answer).await
}
