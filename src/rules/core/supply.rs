//! Drawing shells and food from a country's stores.

use super::sectors::{self, WORKING_EFFICIENCY};
use super::{levels, math, paths};
use crate::config::{Ability, Config, Designation, Item, UnitKind};
use crate::rules::Game;
use crate::world::{CountryId, Ground, Place, Stock, UnitId, World, effort};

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
    for sources in [sectors_in_reach, units_in_reach] {
        if got < wanted {
            let mut sources = sources(game, country, to, item);
            sources.retain(|source| source.store != recipient);
            got += take(game, country, to, sources, item, wanted - got);
        }
    }
    got
}

/// Takes up to `wanted` out of these sources, in their order.
fn take(game: &mut Game, country: CountryId, to: Place, sources: Vec<Source>, item: Item, wanted: i32) -> i32 {
    let mut got = 0;
    for source in sources {
        let stock = match source.store {
            Store::Sector(at) => game.sectors[at].stock[item],
            Store::Unit(id) => game.units[id].cargo[item],
        };
        let spare = (stock.get() - source.reserve).min(wanted - got);
        let Some(paths::Path { cost: path_cost, .. }) =
            (spare > 0).then(|| paths::best_path(game, country, source.at, to)).flatten()
        else {
            continue;
        };
        let mobility = match source.payer {
            Store::Sector(at) => game.sectors[at].mobility,
            Store::Unit(id) => game.units[id].mobility,
        };
        let cost_each = source.weight * path_cost;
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

fn reach(world: &World, country: CountryId) -> i32 {
    math::floor(REACH * levels::tech_factor(world.countries[country].tech()))
}

impl Source {
    /// A sector or a ship in harbor, whose goods are carried with the mobility of the sector.
    fn paid_by_sector(world: &World, store: Store, at: Place, stock: &Stock, item: Item) -> Source {
        let config = world.config;
        let reserve = if item == Item::Food { 1 + food_needed(config, stock) } else { 0 };
        let weight = config.tables.item(item).weight.real() / sectors::packing(config, &world.sectors[at], item);
        Source { store, at, reserve, payer: Store::Sector(at), weight }
    }
}

/// The sources that are tried first, in their order: the sector itself, then depots.
fn sectors_in_reach(world: &World, country: CountryId, to: Place, item: Item) -> Vec<Source> {
    let is_depot = |&at: &Place| {
        let Ground { designation, efficiency, .. } = world.sectors.ground(at);
        let is_store = matches!(designation, Designation::WAREHOUSE | Designation::HARBOR)
            || (designation == Designation::HEADQUARTERS && world.sectors[at].distribution_centre != at);
        is_store && efficiency >= WORKING_EFFICIENCY && at != to
    };
    let mut depots: Vec<Place> = world.grid.within(to, reach(world, country)).filter(is_depot).collect();
    world.spend_effort(effort::GLANCE * world.grid.rectangle_around(to, reach(world, country)).size());
    depots.sort_unstable();
    let own = std::iter::once(to).chain(depots).filter(|&at| world.sectors[at].owner == country);
    own.map(|at| Source::paid_by_sector(world, Store::Sector(at), at, &world.sectors[at].stock, item)).collect()
}

/// The sources that are tried last, in their order: supply ships, then supply units.
fn units_in_reach(world: &World, country: CountryId, to: Place, item: Item) -> Vec<Source> {
    let (grid, reach) = (world.grid, reach(world, country));
    let in_harbor = |at: Place| sectors::is_open_harbor(&world.sectors[at]);
    let suppliers = |kind: UnitKind| {
        let nearby = world.able_inside(kind, Ability::Supply, grid.rectangle_around(to, reach)).into_iter();
        nearby.filter(|unit| unit.owner == country && unit.cargo[item] > 0 && grid.distance(unit.at, to) <= reach)
    };
    let ships = suppliers(UnitKind::Ship).filter(|ship| in_harbor(ship.at));
    let mut sources: Vec<Source> =
        ships.map(|ship| Source::paid_by_sector(world, Store::Unit(ship.id), ship.at, &ship.cargo, item)).collect();
    let weight = world.config.tables.item(item).weight.real();
    for unit in suppliers(UnitKind::Land) {
        if unit.carrier.is_none_or(|carrier| carrier.kind != UnitKind::Ship) || in_harbor(unit.at) {
            let (store, reserve) = (Store::Unit(unit.id), basic_load(world, unit.id, item));
            sources.push(Source { store, at: unit.at, reserve, payer: store, weight });
        }
    }
    sources
}
