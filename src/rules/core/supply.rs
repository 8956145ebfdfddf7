//! Drawing shells and food from a country's stores.

use super::sectors::{self, WORKING_EFFICIENCY};
use super::{levels, math, paths};
use crate::config::{Ability, Config, Designation, Item, UnitKind};
use crate::rules::Game;
use crate::world::{CountryId, Place, Stock, UnitId, World};

/// Supply reaches this many sectors, times the country's tech factor.
const REACH: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Store {
    Sector(Place),
    Unit(UnitId),
}

/// A sector or unit that supplies can be drawn from.
struct Source {
    store: Store,
    at: Place,
    /// How much of the item the source keeps for itself.
    reserve: i32,
    /// Whose mobility carries the goods.
    payer: Store,
    /// The weight of one item, after packing.
    weight: f64,
}

/// The food that the people in a stock eat in one update.
fn food_needed(config: &Config, stock: &Stock) -> i32 {
    math::ceil(f64::from(stock.head_count()) * config.people.eatrate * config.time.etus())
}

/// What a land unit needs of an item to be in supply.
pub fn basic_load(world: &World, id: UnitId, item: Item) -> i32 {
    let needed = match item {
        Item::Shells => world.unit_type(id).stats.ammunition.into(),
        Item::Food if !world.config.options.nofood => food_needed(world.config, &world.units[id].cargo),
        _ => 0,
    };
    needed.min(world.unit_type(id).capacity[item])
}

/// Draws whatever a land unit lacks of its basic load, and returns whether it now has all of it.
pub fn resupply(game: &mut Game, id: UnitId) -> bool {
    let results = [Item::Food, Item::Shells].map(|item| draw(game, id, item, basic_load(game, id, item)));
    results == [true, true]
}

/// Brings a unit's stock up to `wanted`, or its capacity, as far as the sources allow. True if it got there.
pub fn draw(game: &mut Game, id: UnitId, item: Item, wanted: i32) -> bool {
    let unit = &game.units[id];
    let lacking = wanted.min(game.unit_type(id).capacity[item]) - unit.cargo[item].get();
    if lacking <= 0 {
        return true;
    }
    let got = collect(game, unit.owner, unit.at, Store::Unit(id), item, lacking);
    game.units.edit(id, |unit| unit.cargo[item] += got);
    got == lacking
}

/// Has a unit use up an amount, which it draws if it must. False if it cannot get all, and then it uses none.
pub fn spend(game: &mut Game, id: UnitId, item: Item, amount: i32) -> bool {
    draw(game, id, item, amount);
    let has_enough = game.units[id].cargo[item] >= amount;
    if has_enough {
        game.units.edit(id, |unit| unit.cargo[item] -= amount);
    }
    has_enough
}

/// Brings a sector's stock up to `wanted` as far as the sources allow, as for a fort that is short of shells.
pub fn draw_for_sector(game: &mut Game, at: Place, item: Item, wanted: i32) {
    let lacking = wanted - game.sectors[at].stock[item].get();
    if lacking > 0 {
        let got = collect(game, game.sectors[at].owner, at, Store::Sector(at), item, lacking);
        game.sectors.edit(at, |sector| sector.stock[item] += got);
    }
}

/// Takes up to `wanted` out of the country's sources, other than the recipient itself.
fn collect(game: &mut Game, country: CountryId, to: Place, recipient: Store, item: Item, wanted: i32) -> i32 {
    let mut got = 0;
    for source in sources(game, country, to, item).into_iter().filter(|source| source.store != recipient) {
        let stock = match source.store {
            Store::Sector(at) => game.sectors[at].stock[item],
            Store::Unit(id) => game.units[id].cargo[item],
        };
        let spare = (stock.get() - source.reserve).min(wanted - got);
        let Some(path) = (spare > 0).then(|| paths::best_path(game, country, source.at, to)).flatten() else {
            continue;
        };
        let mobility = match source.payer {
            Store::Sector(at) => game.sectors[at].mobility,
            Store::Unit(id) => game.units[id].mobility,
        };
        let cost_each = source.weight * path.cost;
        let amount = if cost_each > 0.0 { spare.min(math::floor(mobility.real() / cost_each)).max(0) } else { spare };
        let cost = game.dice.round(f64::from(amount) * cost_each);
        match source.store {
            Store::Sector(at) => game.sectors.edit(at, |sector| sector.stock[item] -= amount),
            Store::Unit(id) => game.units.edit(id, |unit| unit.cargo[item] -= amount),
        }
        match source.payer {
            Store::Sector(at) => game.sectors.edit(at, |sector| sector.mobility -= cost),
            Store::Unit(id) => game.units.edit(id, |unit| unit.mobility -= cost),
        }
        got += amount;
    }
    got
}

/// Where a country can draw an item from, in the order tried: the sector itself, depots, supply ships, supply units.
fn sources(world: &World, country: CountryId, to: Place, item: Item) -> Vec<Source> {
    let (config, grid) = (world.config, world.grid);
    let reach = math::floor(REACH * levels::tech_factor(world.countries[country].tech()));
    let weight = config.tables.item(item).weight.real();
    let food_reserve = |stock: &Stock| if item == Item::Food { 1 + food_needed(config, stock) } else { 0 };
    let paid_by_sector = |store: Store, at: Place, stock: &Stock| Source {
        store,
        at,
        reserve: food_reserve(stock),
        payer: Store::Sector(at),
        weight: weight / sectors::packing(config, &world.sectors[at], item),
    };
    let is_depot = |at: &Place| {
        let sector = &world.sectors[*at];
        let is_store = matches!(sector.designation, Designation::WAREHOUSE | Designation::HARBOR)
            || (sector.designation == Designation::HEADQUARTERS && sector.distribution_centre != *at);
        is_store && sector.efficiency >= WORKING_EFFICIENCY && *at != to
    };
    let in_harbor = |at: Place| sectors::is_open_harbor(&world.sectors[at]);
    let suppliers = |kind: UnitKind| {
        let nearby = world.units.inside(kind, grid.rectangle_around(to, reach)).into_iter();
        nearby.filter(|unit| {
            unit.owner == country && world.can(unit.id, Ability::Supply) && grid.distance(unit.at, to) <= reach
        })
    };

    let mut depots: Vec<Place> = grid.within(to, reach).filter(is_depot).collect();
    depots.sort_unstable();
    let own_sectors = std::iter::once(to).chain(depots).filter(|&at| world.sectors[at].owner == country);
    let mut sources: Vec<Source> =
        own_sectors.map(|at| paid_by_sector(Store::Sector(at), at, &world.sectors[at].stock)).collect();
    for ship in suppliers(UnitKind::Ship).filter(|ship| in_harbor(ship.at)) {
        sources.push(paid_by_sector(Store::Unit(ship.id), ship.at, &ship.cargo));
    }
    for unit in suppliers(UnitKind::Land) {
        if unit.carrier.is_none_or(|carrier| carrier.kind != UnitKind::Ship) || in_harbor(unit.at) {
            let store = Store::Unit(unit.id);
            sources.push(Source {
                store,
                at: unit.at,
                reserve: basic_load(world, unit.id, item),
                payer: store,
                weight,
            });
        }
    }
    sources
}
