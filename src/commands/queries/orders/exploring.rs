//! The preview of `explore`: a way over the country's own land and the free land that it has seen.

use std::ops::ControlFlow;

use super::chart::Chart;
use super::goods::Load;
use super::{Answer, Desk, Preview, Request};
use crate::commands::prelude::*;
use crate::config::{Designation, Item};
use crate::notices;
use crate::rules::core::{paths, sectors};
use crate::rules::movement::trip;
use crate::world::Purpose;

/// How far from their target explorers are looked for, and how far a way may stray beyond its start.
const SEARCH_RADIUS: i32 = 12;
/// Free land this near to the start is suggested, if it touches the country's own.
const SUGGESTION_RADIUS: i32 = 6;

pub fn explore(desk: &Desk, request: &Request, preview: &mut Preview) -> Answer<()> {
    preview.is_aimed = true;
    if desk.viewer.is_deity {
        return Err("A deity claims no land. `edit` gives a sector to a country.".to_owned());
    }
    let item = request.item(desk)?.unwrap_or(Item::Civilians);
    if !matches!(item, Item::Civilians | Item::Military) {
        return Err("Only civilians and military can explore.".to_owned());
    }
    preview.item = Some(notices::item_word(item));
    preview.items = [Item::Civilians, Item::Military].map(|item| desk.pick_item(item, None)).into();
    let named = request.from.map(|from| desk.own(Some(from))).transpose()?;
    let to = desk.target(request)?;
    let centre = to.or(named).unwrap_or(desk.game.countries[desk.viewer.country].capital);
    let span = named.map_or(0, |from| desk.game.grid.distance(from, centre));
    let chart = Chart::around(desk, centre, span + SEARCH_RADIUS);
    preview.targets = desk.points(frontier(desk, &chart, named.unwrap_or(centre)));
    // Land that has just been explored has neither people nor mobility to go on with.
    let spare = |from| Load::of(desk, Purpose::Explore, item, from).map_or(0, |load| load.spare());
    if let Some(from) = named.filter(|&from| spare(from) == 0) {
        preview.notes.push(format!("{} can send nobody, so the nearest sector that can will.", desk.coord(from)));
    }
    let named = named.filter(|&from| spare(from) > 0);
    let Some(to) = to else { return preview.choose_amount(request, 1, named.map_or(1, spare)).map(drop) };

    let entry_cost = |at: Place| {
        let abroad = || chart.cost(at).filter(|_| at == to || chart.is_free(at));
        let is_near = desk.game.grid.distance(to, at) <= span + SEARCH_RADIUS;
        is_near.then(|| sectors::domestic_cost(desk.game, desk.viewer.country, at).or_else(abroad))?
    };
    check_target(desk, &chart, to)?;
    let wanted = request.amount.filter(|_| !request.max).unwrap_or(1);
    let from = named.map_or_else(|| nearest_source(desk, item, wanted, to, entry_cost), Ok)?;
    let load = Load::of(desk, Purpose::Explore, item, from)?;
    let path = paths::cheapest(desk.game, from, to, entry_cost).ok_or_else(|| {
        format!("No way over your own or free land leads from {} to {}.", desk.coord(from), desk.coord(to))
    })?;
    if !chart.is_free(to) {
        preview.notes.push(format!("{} may be somebody's, and then the explorers stop short of it.", desk.coord(to)));
    }
    load.send(request, preview, &path, 1, &notices::route_letters(&path.steps))
}

/// Fails if a sector is known to be no place for explorers.
pub fn check_target(desk: &Desk, chart: &Chart, to: Place) -> Answer<()> {
    let place = desk.coord(to);
    if desk.owns(to) {
        Err(format!("{place} is yours already."))
    } else if let Some(holder) = chart.holder(to) {
        Err(format!("{place} is held by {}, so it takes an attack.", desk.game.countries[holder].name))
    } else if chart.cost(to).is_some() {
        Ok(())
    } else if let Some(known) = chart.sector_type(to) {
        Err(format!("{place} is {}, which explorers cannot enter.", known.name))
    } else {
        Err(format!("{place} is uncharted. Explore towards it, and it comes into view."))
    }
}

/// The free land around a place that touches the country's own.
fn frontier(desk: &Desk, chart: &Chart, centre: Place) -> Vec<Place> {
    let grid = desk.game.grid;
    let is_open = |at: Place| chart.is_free(at) || (chart.is(at, Designation::MOUNTAIN) && !desk.owns(at));
    let touches_own = |at: Place| grid.neighbours(at).into_iter().any(|next| desk.owns(next));
    let mut found: Vec<Place> =
        grid.within(centre, SUGGESTION_RADIUS).filter(|&at| is_open(at) && touches_own(at)).collect();
    found.sort_by_key(|&at| desk.point(at));
    found
}

/// The sector from which `wanted` explorers reach a target most cheaply, among those that can spare them and pay.
fn nearest_source(
    desk: &Desk,
    item: Item,
    wanted: i32,
    to: Place,
    entry_cost: impl Fn(Place) -> Option<f64>,
) -> Answer<Place> {
    let last_step = entry_cost(to).unwrap_or_default();
    let source = paths::spread(desk.game, to, &entry_cost, |first_entered, onward| {
        // Searching backwards, `onward` counts this sector and not the target.
        let cost = onward + last_step;
        let can_send = |&from: &Place| {
            let is_ready = trip::check_start(desk.game, desk.viewer.country, Purpose::Explore, item, from).is_ok();
            is_ready && Load::of(desk, Purpose::Explore, item, from).is_ok_and(|load| load.most(cost) >= wanted)
        };
        let sources = desk.game.grid.neighbours(first_entered).into_iter().filter(can_send);
        let largest = sources.max_by_key(|&from| desk.game.sectors[from].stock[item].get());
        largest.map_or(ControlFlow::Continue(()), ControlFlow::Break)
    });
    let (items, place) = (desk.reader().item(item), desk.coord(to));
    let why = || format!("No sector of yours within reach of {place} has the {items} and the mobility to go there.");
    source.ok_or_else(why)
}
