//! What travellers see of the sector that they are in.

use crate::commands::maps;
use crate::commands::prelude::*;
use crate::config::{Item, Resource};
use crate::rules::movement::trip::Budget;
use crate::rules::sensing::sight;
use crate::world::{Load, Purpose, Sector};

/// The sector that a load stands in, or `None` if another country has taken it meanwhile: a load is no spy.
fn visible_sector(world: &World, viewer: &Viewer, at: Place) -> Option<Sector> {
    Some(world.sectors[at]).filter(|sector| viewer.controls(sector.owner) || sector.owner == CountryId::NOBODY)
}

pub fn describe(world: &World, reply: &mut Reply, at: Place) {
    let place = reply.viewer.coord(at);
    let name = &world.sector_type(at).name;
    match visible_sector(world, &reply.viewer, at) {
        Some(sector) => {
            say!(reply, "{}% {name} with {}", sector.efficiency, count(sector.stock[Item::Civilians], "civilian"))
        }
        None => say!(reply, "{place} belongs to another country now."),
    }
}

/// Prints the view from where the load is, and returns the question. Clients parse both.
pub fn prompt(game: &mut Game, reply: &mut Reply, load: &Load, budget: Budget) -> String {
    let viewer = reply.viewer;
    let sector = visible_sector(game, &viewer, load.at);
    let letter = sector.map_or(sight::UNKNOWN, |sector| sight::letter(game, sector.designation));
    let sector = sector.unwrap_or_default();
    let (heading, figures) = if load.purpose == Purpose::Explore {
        let [gold, fertility, oil, uranium] =
            [Resource::Gold, Resource::Fertility, Resource::Oil, Resource::Uranium].map(|kind| sector.resources[kind]);
        (
            "         min gold fert  oil uran",
            format!("{:11}{gold:5}{fertility:5}{oil:5}{uranium:5}", sector.resources[Resource::Minerals]),
        )
    } else {
        let [civilians, military, workers, food] =
            [Item::Civilians, Item::Military, Item::Workers, Item::Food].map(|item| sector.stock[item]);
        let Sector { efficiency, mobility, work, avail, .. } = sector;
        (
            "      eff   mob   civ  mil   uw food  work  avail",
            format!("{efficiency:8}{mobility:6}{civilians:6}{military:5}{workers:5}{food:5}{work:6}{avail:6}"),
        )
    };
    let glimpse = sight::glance(game, &viewer, load.at);
    maps::print_glimpse(reply, glimpse, heading, &figures);
    format!("<{:.1}: {} {}> ", budget.left(load), char::from(letter), viewer.coord(load.at))
}
