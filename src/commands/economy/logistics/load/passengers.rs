//! Loading and unloading land units and planes.

use super::Progress;
use crate::commands::prelude::*;
use crate::config::{Item, UnitKind};
use crate::rules::core::supply;
use crate::rules::economy::logistics::loading::Way;
use crate::rules::economy::logistics::passengers::{self, CannotBoard};
use crate::syntax::{UnitSelection, Which};
use crate::world::UnitId;

/// Of the units in a group or an area that cannot board a carrier, this many are told why.
const MOST_EXCUSES: usize = 10;

/// Why there is no point in asking what goes on or off this carrier.
pub fn why_unfit(world: &World, carrier: UnitId, kind: UnitKind, way: Way) -> Option<&'static str> {
    if passengers::places(world, carrier, kind) == 0 && passengers::carried(world, carrier, kind) == 0 {
        return Some(if kind == UnitKind::Plane {
            "its type carries no planes"
        } else {
            "its type carries no land units"
        });
    }
    (way == Way::On && !passengers::has_room(world, carrier, kind)).then_some("it is full")
}

/// Whether units were named by number. One that merely fell within an army or an area needs no excuse for being
/// somewhere else.
fn is_named(units: &UnitSelection) -> bool {
    matches!(units.which, Which::Numbers(_))
}

pub fn board(
    game: &mut Game,
    reply: &mut Reply,
    carrier: UnitId,
    units: &UnitSelection,
    may_abandon: bool,
) -> Progress {
    let ids = units.owned_among(game, &reply.viewer, game.units.at(units.kind, game.units[carrier].at));
    let mut progress = Progress::Idle;
    if !may_abandon && passengers::would_abandon(game, reply.country(), carrier, &ids) {
        return Progress::WouldAbandon(game.units[carrier].at);
    }
    let carrier_name = reply.reader(game).unit(carrier);
    let mut excuses = 0;
    for id in ids {
        let boarded = passengers::board(game, reply.country(), carrier, id);
        let unit = || reply.reader(game).unit(id);
        match boarded {
            Ok(()) => {
                let unit = unit();
                let lacks = |item: Item| game.units[id].cargo[item] < supply::basic_load(game, id, item);
                let warning = if lacks(Item::Food) || lacks(Item::Shells) { " It is out of supply." } else { "" };
                say!(reply, "{unit} is now aboard {carrier_name}.{warning}");
                progress = Progress::Moved;
            }
            Err(CannotBoard::Itself | CannotBoard::Elsewhere | CannotBoard::Loaded) if !is_named(units) => {}
            Err(why) if excuses < MOST_EXCUSES || is_named(units) => {
                let unit = unit();
                say!(reply, "{unit} cannot board {carrier_name}: {}.", explain(why, id.kind));
                excuses += 1;
            }
            Err(_) => {
                excuses += 1;
                if !passengers::has_room(game, carrier, id.kind) {
                    break;
                }
            }
        }
    }
    if excuses > MOST_EXCUSES && !is_named(units) {
        say!(reply, "Nor can the others board {carrier_name}.");
    }
    progress
}

fn explain(why: CannotBoard, kind: UnitKind) -> &'static str {
    match why {
        CannotBoard::Itself => "that is itself",
        CannotBoard::Elsewhere => "it is in another sector",
        CannotBoard::Loaded => "it is aboard a carrier already",
        CannotBoard::InOrbit => "it is in orbit",
        CannotBoard::ForSale => "it is for sale",
        CannotBoard::TooHeavy if kind == UnitKind::Plane => "only x-light planes can",
        CannotBoard::NotLight => "only a supply ship takes units that are not light",
        CannotBoard::NoSpy => "only spies fit into this submarine",
        CannotBoard::NoRoom if kind == UnitKind::Plane => "there is no room left for a plane of its sort",
        CannotBoard::TooHeavy => "it is too heavy",
        CannotBoard::CarriesUnits => "it carries units of its own",
        CannotBoard::Hardened => "it is hardened in its silo",
        CannotBoard::NoRoom => "there is no room left",
    }
}

pub fn set_down(game: &mut Game, reply: &mut Reply, carrier: UnitId, units: &UnitSelection) -> Progress {
    let carrier_name = reply.reader(game).unit(carrier);
    let place = reply.viewer.coord(game.units[carrier].at);
    let mut progress = Progress::Idle;
    for id in units.owned_among(game, &reply.viewer, game.units.aboard(carrier)) {
        let unit = reply.reader(game).unit(id);
        let owner = game.units[id].owner;
        if game.units[id].carrier == Some(carrier) {
            passengers::set_down(game, reply.country(), id);
            let gift = if game.units[id].owner == owner { "" } else { " It now belongs to your host." };
            say!(reply, "{unit} is set down in {place}.{gift}");
            progress = Progress::Moved;
        } else if is_named(units) {
            say!(reply, "{unit} is not aboard {carrier_name}.");
        }
    }
    progress
}
