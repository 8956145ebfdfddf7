//! Scrapping a unit for its materials, and scuttling one for nothing.

use super::{trade_ships, yard};
use crate::config::{Item, UnitKind};
use crate::rules::Game;
use crate::rules::core::sectors::{self, WORKING_EFFICIENCY};
use crate::rules::core::{math, units};
use crate::rules::economy::logistics::{LogisticsEvent, passengers};
use crate::world::{CountryId, Relation, Stock, UnitId, World};

/// Of the materials in a unit, this share can be used again.
const SALVAGE: f64 = 2.0 / 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CannotDispose {
    /// The sector's owner is not at least this well disposed.
    Unwelcome(Relation),
    ForSale,
    NoYard,
    InOrbit,
    AboardShip,
}

pub fn can_scrap(world: &World, by: CountryId, id: UnitId) -> Result<(), CannotDispose> {
    let unit = &world.units[id];
    let sector = &world.sectors[unit.at];
    let welcome = if id.kind == UnitKind::Ship { Relation::Friendly } else { Relation::Allied };
    let is_yard = sector.designation == yard(id.kind) && sector.efficiency >= WORKING_EFFICIENCY;
    // Whose sector it is comes first, so that the refusal says nothing about a stranger's land.
    if world.is_for_sale(id) {
        return Err(CannotDispose::ForSale);
    }
    if unit.is_in_orbit(world.config) {
        return Err(CannotDispose::InOrbit);
    }
    if world.relation(sector.owner, by) < welcome && !world.viewer(by).is_deity {
        return Err(CannotDispose::Unwelcome(welcome));
    }
    if id.kind != UnitKind::Land && !is_yard {
        return Err(CannotDispose::NoYard);
    }
    Ok(())
}

/// Scraps a unit, which leaves its cargo, its passengers and its salvage to the sector. Returns the goods that were
/// left.
pub fn scrap(game: &mut Game, by: CountryId, id: UnitId) -> Result<Stock, CannotDispose> {
    can_scrap(game, by, id)?;
    let at = game.units[id].at;
    let stage = game.units[id].plague.stage;
    let mut left = remains(game, id);
    game.sectors.edit(at, |sector| {
        for item in Item::all() {
            let fits = left[item].get().min(sector.stock[item].room());
            left[item].set(fits);
            sector.stock[item] += fits;
        }
        sector.plague.catch_from(stage);
    });
    let host = game.sectors[at].owner;
    if host != by {
        game.tell(host, LogisticsEvent::Scrapped { by, unit: units::label(game, id), at });
    }
    set_down_passengers(game, by, id);
    remove(game, by, id);
    Ok(left)
}

fn remains(world: &World, id: UnitId) -> Stock {
    let unit = &world.units[id];
    let mut goods = unit.cargo;
    if world.sectors[unit.at].old_owner != unit.owner {
        goods[Item::Civilians].set(0);
    }
    for (item, amount) in world.unit_type(id).materials.listed() {
        let whole = if item.is_people() { amount } else { math::floor(f64::from(amount) * SALVAGE) };
        goods[item] += math::floor(f64::from(whole) * unit.efficiency.fraction());
    }
    goods
}

/// Scuttles a unit. Its cargo goes down with it, and so do its passengers unless the sector is its owner's. Returns the
/// dollars that it fetched as a trade ship.
pub fn scuttle(game: &mut Game, by: CountryId, id: UnitId) -> Result<i64, CannotDispose> {
    let unit = &game.units[id];
    if game.is_for_sale(id) {
        return Err(CannotDispose::ForSale);
    }
    if id.kind == UnitKind::Land && unit.carrier.is_some_and(|carrier| carrier.kind == UnitKind::Ship) {
        return Err(CannotDispose::AboardShip);
    }
    if game.sectors[unit.at].owner == unit.owner {
        set_down_passengers(game, by, id);
    }
    let proceeds = trade_ships::cash_in(game, id);
    remove(game, by, id);
    Ok(proceeds)
}

fn set_down_passengers(game: &mut Game, by: CountryId, carrier: UnitId) {
    for id in units::cargo_of(game, carrier) {
        passengers::set_down(game, by, id);
    }
}

/// Takes a unit out of the game. An owner who gave the order is not told of the loss.
fn remove(game: &mut Game, by: CountryId, id: UnitId) {
    if game.units[id].owner == by {
        units::change(game, id, |unit| unit.owner = CountryId::NOBODY);
    } else {
        units::destroy(game, id);
    }
    sectors::review(game, game.units[id].at);
}
