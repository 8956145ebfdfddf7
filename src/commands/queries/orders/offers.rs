//! The orders that a sector's card offers: those that start there, and those that could be aimed at it.

use serde::Serialize;

use super::chart::Chart;
use super::{Desk, Order, Request, bombing, exploring, journeys, war};
use crate::commands::prelude::*;
use crate::config::{Designation, Symbol, UnitKind};
use crate::rules::core::math;
use crate::rules::war::air::aim::Bombing;
use crate::rules::war::air::task::{self, Task};
use crate::rules::war::ground::attack;
use crate::rules::war::gunnery::Gun;
use crate::syntax::MAX_LISTED;
use crate::world::{Status, UnitId};

const RAID: Task = Task::Bomb(Bombing::Strategic);

/// An order to begin with.
#[derive(Debug, Serialize)]
pub struct Offer {
    label: String,
    request: Request,
}

/// A command that needs no pointing.
#[derive(Debug, Serialize)]
pub struct Shortcut {
    label: &'static str,
    line: &'static str,
}

/// Offers an order under its command's name and these further words, if the country may give it.
fn offer(desk: &Desk, words: &str, request: Request) -> Option<Offer> {
    let command = request.order.command();
    desk.may(command).then(|| Offer { label: format!("{command} {words}").trim_end().to_owned(), request })
}

pub fn shortcuts(desk: &Desk, chart: &Chart, at: Place) -> Vec<Shortcut> {
    let is_sheltered = desk.game.countries[desk.viewer.country].status == Status::Sanctuary;
    let borders_free_land = || desk.game.grid.neighbours(at).into_iter().any(|next| chart.is_free(next));
    let is_frontier = || chart.is_free(at) || (desk.owns(at) && borders_free_land());
    let shortcuts = [
        (is_sheltered && desk.may("break")).then_some(Shortcut { label: "Leave sanctuary", line: "break" }),
        (desk.may("claim") && is_frontier())
            .then_some(Shortcut { label: "Claim all free land in view", line: "claim" }),
    ];
    shortcuts.into_iter().flatten().collect()
}

pub fn for_sector(desk: &Desk, chart: &Chart, at: Place) -> Vec<Offer> {
    let mut offers = if desk.owns(at) { from_sector(desk, chart, at) } else { aimed_at(desk, chart, at) };
    for kind in [UnitKind::Land, UnitKind::Ship, UnitKind::Plane] {
        offers.extend(for_units(desk, &desk.units_at(kind, at).take(MAX_LISTED).collect::<Vec<_>>()));
    }
    offers
}

fn from_sector(desk: &Desk, chart: &Chart, at: Place) -> Vec<Offer> {
    let is_deity = desk.viewer.is_deity;
    let orders = [
        (Order::Explore, !is_deity),
        (Order::Designate, is_deity || !desk.game.sector_type(at).deity_only),
        (Order::Move, true),
        (Order::Distribute, true),
        (Order::Threshold, true),
        (Order::Build, true),
        (Order::Attack, desk.game.grid.neighbours(at).into_iter().any(|next| chart.is_foreign(next))),
        (Order::Fire, desk.game.sectors[at].designation == Designation::FORTRESS),
    ];
    let request = |order| Request { order, from: Some(desk.point(at)), ..Request::default() };
    orders.into_iter().filter(|&(_, is_apt)| is_apt).filter_map(|(order, _)| offer(desk, "", request(order))).collect()
}

/// The orders for units of one kind in one sector. Each names those of them that it suits.
pub fn for_units(desk: &Desk, ids: &[UnitId]) -> Vec<Offer> {
    let Some(first) = ids.first() else { return Vec::new() };
    let orders: &[Order] = match first.kind {
        UnitKind::Land => &[Order::March, Order::Fire],
        UnitKind::Ship => &[Order::Navigate, Order::Fire],
        UnitKind::Plane => &[Order::Bomb],
        UnitKind::Nuke => &[],
    };
    let suited = |&order: &Order| {
        let suits = |&id: &UnitId| match order {
            Order::Fire => desk.game.unit_type(id).stats.guns > 0,
            Order::Bomb => bombing::can_fly(desk, id, RAID),
            _ => journeys::can_travel(desk, id),
        };
        let able: Vec<UnitId> = ids.iter().copied().filter(suits).collect();
        let words =
            if order == Order::Fire { if first.kind == UnitKind::Land { "artillery" } else { "ships" } } else { "" };
        offer(desk, words, by_units(desk, order, &able)?)
    };
    orders.iter().filter_map(suited).collect()
}

fn by_units(desk: &Desk, order: Order, ids: &[UnitId]) -> Option<Request> {
    let first = &desk.game.units[*ids.first()?];
    let (from, kind) = (Some(desk.point(first.at)), Some(first.id.kind.name().to_owned()));
    Some(Request { order, from, kind, units: ids.iter().map(|id| id.number).collect(), ..Request::default() })
}

fn aimed_at(desk: &Desk, chart: &Chart, at: Place) -> Vec<Offer> {
    let (game, country, to) = (desk.game, desk.viewer.country, Some(desk.point(at)));
    let plain = |order| offer(desk, "", Request { order, to, ..Request::default() });
    let is_adjacent = attack::check_reach(game, country, at).is_ok();
    let (is_foreign, ships) = (chart.is_foreign(at), war::ships_seen(desk, at));
    let mut offers = Vec::new();
    if is_adjacent && !chart.is_free(at) && chart.cost(at).is_some() {
        offers.extend(plain(Order::Attack));
    }
    if exploring::check_target(desk, chart, at).is_ok() && (is_adjacent || !is_foreign) {
        // What may well be somebody's is rather attacked.
        let position = if is_foreign { offers.len() } else { 0 };
        offers.splice(position..position, plain(Order::Explore));
    }
    if is_foreign || !ships.is_empty() {
        let ship = ships.first().map(|seen| seen.value).filter(|_| !is_foreign);
        for request in nearest_guns(desk, at).into_iter().chain(nearest_bombers(desk, at)) {
            let words = request.from.map_or(String::new(), |[x, y]| format!("from {x},{y}"));
            offers.extend(offer(desk, &words, Request { to, ship, pinpoint: !is_foreign, ..request }));
        }
    }
    offers
}

/// For forts, artillery and ships, an order to the nearest that are ready and may reach a target.
fn nearest_guns(desk: &Desk, target: Place) -> Vec<Request> {
    let (game, country) = (desk.game, desk.viewer.country);
    let reaches = |gun: Gun| {
        gun.check_ready(game).is_ok() && game.grid.distance(gun.place(game), target) <= math::ceil(gun.range(game))
    };
    let is_fort = |at: Place| game.sectors.ground(at).designation == Designation::FORTRESS;
    let forts = game.sectors.owned_by(country).filter(|&at| is_fort(at) && reaches(Gun::Fort(at)));
    let fort = nearest(desk, target, forts).map(|at| Request {
        order: Order::Fire,
        from: Some(desk.point(at)),
        ..Request::default()
    });
    let units = [UnitKind::Land, UnitKind::Ship]
        .map(|kind| nearest_units(desk, Order::Fire, kind, target, |id| reaches(Gun::Unit(id))));
    fort.into_iter().chain(units.into_iter().flatten()).collect()
}

fn nearest_bombers(desk: &Desk, target: Place) -> Option<Request> {
    let game = desk.game;
    nearest_units(desk, Order::Bomb, UnitKind::Plane, target, |id| {
        let is_in_range = 2 * game.grid.distance(game.units[id].at, target) <= game.units[id].range.get();
        is_in_range && bombing::can_fly(desk, id, RAID) && task::check_ready(game, id, RAID.trip()).is_ok()
    })
}

/// An order to the able units in the sector that is nearest to a target.
fn nearest_units(
    desk: &Desk,
    order: Order,
    kind: UnitKind,
    target: Place,
    is_able: impl Fn(UnitId) -> bool,
) -> Option<Request> {
    let able = desk.game.units.owned_by(kind, desk.viewer.country).filter(|unit| unit.is_alive() && is_able(unit.id));
    let at = nearest(desk, target, able.map(|unit| unit.at))?;
    by_units(desk, order, &desk.units_at(kind, at).filter(|&id| is_able(id)).take(MAX_LISTED).collect::<Vec<_>>())
}

fn nearest(desk: &Desk, target: Place, places: impl Iterator<Item = Place>) -> Option<Place> {
    places.min_by_key(|&at| (desk.game.grid.distance(at, target), desk.point(at)))
}
