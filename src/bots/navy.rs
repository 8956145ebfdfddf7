//! Ships: which to have, and how any of them is loaded and finds its way.

use super::economy;
use super::session::{Bot, Dismissed, Played};
use crate::config::{Designation, Item, UnitKind, UnitType};
use crate::notices::route;
use crate::rules::advice::{Domain, Order, Search, supply};
use crate::rules::sectors::WORKING_EFFICIENCY;
use crate::rules::sight::{BLANK, Picture};
use crate::world::{Direction, Place, Sector, Unit};

/// How many it builds for a war.
const TRANSPORTS: usize = 4;
/// A ship sets out only when it is this far built.
const SEAWORTHY: i32 = 80;
/// A harbor takes ships from this efficiency up.
const OPEN_HARBOR: i32 = 2;
/// Uncharted water may turn out to be land, so a step into it counts as this many.
const UNCHARTED_STEP: f64 = 1.5;
/// A ship sails with food for this many updates.
const UPDATES_AT_SEA: f64 = 10.0;
/// In one move a ship changes course at most this often.
pub const MOST_LEGS: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Charts the coasts, and lands a party on free ones.
    Scout,
    /// Takes civilians to the colonies.
    Ferry,
    Transport,
}

impl Role {
    /// The best first.
    fn types(self) -> &'static [&'static str] {
        match self {
            Role::Scout => &["frg"],
            Role::Ferry => &["cs"],
            Role::Transport => &["ls", "tt"],
        }
    }

    pub fn ships(self, domain: &Domain) -> impl Iterator<Item = Unit> {
        domain.ships.iter().filter(move |ship| self.types().contains(&type_of(domain, ship).abbreviation())).cloned()
    }

    fn wanted(self, bot: &Bot) -> usize {
        match self {
            Role::Scout => 1,
            Role::Ferry => (bot.domain.provinces().len() > 1).into(),
            Role::Transport if bot.enemies.is_empty() => 0,
            Role::Transport => TRANSPORTS,
        }
    }
}

pub fn type_of(domain: &Domain, unit: &Unit) -> &'static UnitType {
    domain.config.tables.unit_type(unit.id.kind, unit.type_id)
}

/// The first of these types that the game has and the country has the tech for.
pub fn best_type(domain: &Domain, kind: UnitKind, abbreviations: &[&str]) -> Option<&'static UnitType> {
    let types = domain.config.tables.unit_types(kind);
    let mut named = abbreviations.iter().filter_map(|&name| types.iter().find(|row| row.abbreviation() == name));
    named.find(|row| f64::from(row.tech) <= domain.country.tech())
}

/// How many of a type a sector has the materials to finish.
pub fn affordable(yard: &Sector, kind: &UnitType) -> usize {
    kind.materials.listed().map(|(item, each)| (yard.stock[item].get() / each) as usize).min().unwrap_or(usize::MAX)
}

/// How many land units a ship holds.
pub fn berths(domain: &Domain, ship: &Unit) -> usize {
    type_of(domain, ship).stats.land_units.into()
}

pub fn is_open_harbor(domain: &Domain, at: Place) -> bool {
    domain
        .sectors
        .get(&at)
        .is_some_and(|sector| sector.designation == Designation::HARBOR && sector.efficiency >= OPEN_HARBOR)
}

pub fn home_port(domain: &Domain) -> Option<Place> {
    domain.home()?.hub.filter(|&hub| is_open_harbor(domain, hub))
}

pub async fn build(bot: &mut Bot) -> Played {
    for role in [Role::Scout, Role::Ferry, Role::Transport] {
        bot.look().await?;
        let domain = &bot.domain;
        let port =
            home_port(domain).filter(|&at| domain[at].efficiency >= WORKING_EFFICIENCY && economy::is_flush(domain));
        if let (Some(port), Some(kind)) = (port, best_type(domain, UnitKind::Ship, role.types())) {
            let number =
                role.wanted(bot).saturating_sub(role.ships(domain).count()).min(affordable(&domain[port], kind));
            bot.give(vec![Order::BuildUnit(port, kind); number]).await?;
        }
    }
    Ok(())
}

/// The ship as it is now, unless it is lost or unfinished.
pub async fn find(bot: &mut Bot, ship: &Unit) -> Played<Option<Unit>> {
    bot.look().await?;
    let found = bot.domain.ships.iter().find(|other| other.reference() == ship.reference());
    let is_building = |ship: &Unit| ship.efficiency < SEAWORTHY && Some(ship.at) == home_port(&bot.domain);
    Ok(found.filter(|ship| bot.has_btus() && !is_building(ship)).cloned())
}

/// Brings a unit's cargo as near to `level` as its sector, and those around that can `spare` any, allow.
pub fn load(
    domain: &mut Domain,
    unit: &Unit,
    item: Item,
    level: i32,
    spare: impl Fn(&Domain, &Sector) -> i32,
) -> Vec<Order> {
    let wanted = level.min(type_of(domain, unit).capacity[item]) - unit.cargo[item].get();
    let mut orders = domain.fetch(item, unit.at, wanted - spare(domain, &domain[unit.at]), &spare);
    let amount = wanted.min(spare(domain, &domain[unit.at]));
    if amount > 0 {
        domain.edit(unit.at, |sector| sector.stock[item] -= amount);
        orders.push(Order::Load { unit: unit.id, item, amount });
    }
    orders
}

/// Takes people aboard in a harbor, and their food.
pub async fn embark(bot: &mut Bot, ship: &Unit, item: Item, spare: impl Fn(&Domain, &Sector) -> i32) -> Played {
    let domain = &mut bot.domain;
    let people = type_of(domain, ship).capacity[item];
    let mut orders = load(domain, ship, item, people, spare);
    if !domain.config.options.nofood {
        let food = supply::rations(domain, people, UPDATES_AT_SEA);
        orders.extend(load(domain, ship, Item::Food, food, supply::spare(Item::Food)));
    }
    bot.give(orders).await
}

/// The country's bmap, and the harbors that it does not tell from land.
pub struct Chart {
    picture: Picture,
    harbors: Vec<Place>,
}

impl Chart {
    pub async fn of(bot: &Bot) -> Played<Chart> {
        let harbors = bot.domain.sectors.keys().copied().filter(|&at| is_open_harbor(&bot.domain, at)).collect();
        Ok(Chart { picture: bot.view.chart().await.ok_or(Dismissed)?, harbors })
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

/// False if the ship has nowhere to go, or cannot move.
pub async fn steer(bot: &mut Bot, ship: &Unit, path: Option<Vec<Direction>>) -> Played<bool> {
    let has_crew = ship.cargo[Item::Military] > 0 || ship.cargo[Item::Civilians] > 0;
    let Some(path) = path.filter(|path| !path.is_empty() && has_crew && ship.mobility > 0) else { return Ok(false) };
    bot.send(format!("navigate {} {}", ship.id.number, route(&path))).await?;
    Ok(true)
}

/// The same, for the nearest of some places.
pub async fn head_for(bot: &mut Bot, ship: &Unit, is_goal: impl Fn(Place) -> bool) -> Played<bool> {
    if is_goal(ship.at) || ship.mobility <= 0 {
        return Ok(false);
    }
    let path = Chart::of(bot).await?.waters(ship.at).path_to_any(is_goal);
    steer(bot, ship, path).await
}

/// Looks at the land around a ship, unless all of it is the bot's own or has been seen in this move.
pub async fn look_out(bot: &mut Bot, ship: &Unit, chart: &Chart) -> Played {
    let is_seen = |at: &Place| bot.memory.sightings.get(at).is_some_and(|sighting| sighting.turn == bot.domain.turn);
    if bot.domain.grid.neighbours(ship.at).iter().any(|at| chart.is_land(*at) && !bot.domain.owns(*at) && !is_seen(at))
    {
        let seen = bot.view.lookout(ship.id).await;
        bot.scout(format!("lookout {}", ship.id.number), seen).await?;
    }
    Ok(())
}

/// Puts up to this many soldiers ashore, and every land unit.
pub async fn land(bot: &mut Bot, ship: &Unit, at: Place, soldiers: i32) -> Played {
    let answer = |question: &str| match question {
        _ if question.starts_with("Number of mil") => Some(soldiers.to_string()),
        _ => question.starts_with("assault with").then(|| "y".to_owned()),
    };
    bot.converse(format!("assault {} {}", bot.coord(at), ship.id.number), &answer).await
}
