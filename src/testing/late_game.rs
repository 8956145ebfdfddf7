//! A crowded late game to start from: neighbours with every kind of sector and unit, and plenty of everything.

use super::random::pick;
use crate::config::{Config, Designation, Item, Level, Percent, Resource, Symbol, UnitKind};
use crate::rules::Game;
use crate::rules::core::{sectors, units};
use crate::rules::economy::electricity;
use crate::rules::nation::{countries, relations};
use crate::world::{
    Auction, Bid, CountryId, Dice, GoodsLot, Place, Rectangle, Relation, Sector, Status, UnitId, UnitLot, World,
};

pub const PLAYERS: [CountryId; 3] = [CountryId(1), CountryId(2), CountryId(3)];
/// The width of each country's land.
const WIDTH: i32 = 8;
const HEIGHT: i32 = 5;
pub const TECH: i32 = 400;
const FUNDS: i64 = 500_000;

/// Puts the players side by side along one island, which has wilderness to the south.
pub fn set_up(game: &mut Game, dice: &mut Dice) {
    for at in area(game, 0, 3 * WIDTH, HEIGHT + 2).places() {
        let designation = if dice.chance(0.1) { Designation::MOUNTAIN } else { Designation::WILDERNESS };
        sectors::change(game, at, |sector| {
            sector.designation = designation;
            sector.new_designation = designation;
        });
    }
    for (id, west) in PLAYERS.into_iter().zip((0..).step_by(WIDTH as usize)) {
        add_country(game, dice, id, west);
    }
    for (of, towards) in PLAYERS.into_iter().flat_map(|of| PLAYERS.map(|towards| (of, towards))) {
        let relation = pick(dice, &[Relation::AtWar, Relation::AtWar, Relation::Neutral, Relation::Allied]).unwrap();
        if of != towards {
            relations::set(game, of, towards, relation);
        }
    }
    game.events.clear();
}

/// A late game that no server runs, in which the second player has lots on the market.
pub fn in_memory() -> Game {
    let config = Config::for_test("[world]\nwidth = 32\nheight = 12");
    let mut game = Game::new(World::blank(config, Dice::new(1)));
    game.countries.edit(CountryId::DEITY, |deity| deity.status = Status::Deity);
    set_up(&mut game, &mut Dice::new(1));
    open_market(&mut game, PLAYERS[1], PLAYERS[2]);
    game
}

fn area(world: &World, west: i32, width: i32, height: i32) -> Rectangle {
    Rectangle { grid: world.grid, corner: world.grid.place(west, 0), width, height }
}

pub fn add_country(game: &mut Game, dice: &mut Dice, id: CountryId, west: i32) {
    countries::add(game, id, id.to_string(), String::new(), Status::Active);
    let land: Vec<Place> = area(game, west, WIDTH, HEIGHT).places().collect();
    for &at in &land {
        let designation = some_industry(game, dice);
        sectors::change(game, at, |sector| {
            sector.owner = id;
            sector.old_owner = id;
            randomize_sector(sector, dice, designation);
        });
        if let Some(facility) = game.config.tables.facilities.get(dice.between(0, 12) as usize) {
            let _ = electricity::build(game, CountryId::DEITY, at, facility);
        }
    }
    let capital = land[land.len() / 2];
    game.sectors.edit(capital, |sector| randomize_sector(sector, dice, Designation::CAPITAL));
    game.countries.edit(id, |country| {
        country.capital = capital;
        country.origin = capital;
        country.money = FUNDS;
        country.levels[Level::Technology] = TECH.into();
        country.reserves = 1000;
    });
    for (kind, count) in [(UnitKind::Land, 20), (UnitKind::Ship, 20), (UnitKind::Plane, 40), (UnitKind::Nuke, 8)] {
        for _ in 0..count {
            let unit_type = &game.config.tables.unit_types(kind)[0];
            let unit = units::create(game, unit_type, id, capital, TECH).unwrap();
            randomize_unit(game, dice, unit, &land);
        }
    }
}

/// A random sector type. Harbors, airfields and forts are where most happens, so they come more often.
pub fn some_industry(world: &World, dice: &mut Dice) -> Designation {
    let buildable = world.config.tables.sectors.iter().filter(|row| !row.deity_only).map(|row| row.designation);
    let busy = [Designation::HARBOR, Designation::AIRFIELD, Designation::FORTRESS].repeat(8);
    let choices: Vec<Designation> = buildable.filter(|&it| it != Designation::WILDERNESS).chain(busy).collect();
    pick(dice, &choices).unwrap()
}

/// Mostly ordinary amounts, and now and then none or the most that fits.
fn some_amount(dice: &mut Dice, most: i32) -> i32 {
    let ordinary = dice.between(0, most.min(600));
    pick(dice, &[0, 1, most, ordinary, ordinary, ordinary, ordinary, ordinary]).unwrap().min(most)
}

pub fn randomize_sector(sector: &mut Sector, dice: &mut Dice, designation: Designation) {
    sector.designation = designation;
    sector.new_designation = designation;
    sector.efficiency = Percent::new(dice.between(0, 400));
    sector.mobility.set(dice.between(0, 300));
    sector.avail.set(some_amount(dice, 9999));
    for item in Item::all() {
        sector.stock[item].set(some_amount(dice, 9999));
    }
    sector.stock[Item::Civilians] += 1;
    for &resource in Resource::ALL {
        sector.resources[resource].set(dice.between(0, 100));
    }
    sector.mines.set(dice.between(-50, 10));
}

/// Gives a unit a new type, state and place, in or off this land.
pub fn randomize_unit(game: &mut Game, dice: &mut Dice, id: UnitId, land: &[Place]) {
    let types: Vec<_> = game.config.tables.unit_types(id.kind).iter().collect();
    let suits = |at: &Place| match (id.kind, game.sectors[*at].designation) {
        (UnitKind::Ship, designation) => matches!(designation, Designation::SEA | Designation::HARBOR),
        (UnitKind::Plane | UnitKind::Nuke, designation) => designation == Designation::AIRFIELD,
        (UnitKind::Land, _) => land.contains(at),
    };
    let is_near = |at: &Place| land.contains(at) || game.sectors[*at].designation == Designation::SEA;
    let sites: Vec<Place> =
        land.iter().flat_map(|&at| game.grid.surroundings(at)).filter(is_near).filter(suits).collect();
    let (unit_type, at) = (pick(dice, &types).unwrap(), pick(dice, &sites).unwrap_or(land[0]));
    units::refit(game, id, unit_type, TECH);
    units::change(game, id, |unit| {
        unit.at = at;
        unit.efficiency.set(dice.between(id.kind.minimum_efficiency(), 400));
        unit.mobility.set(dice.between(0, 300));
        for item in Item::all() {
            unit.cargo[item].set(some_amount(dice, unit_type.capacity[item]));
        }
    });
}

/// Money and a capital for those who have lost them, without which most commands would only be refused.
pub fn bail_out(game: &mut Game) {
    for id in PLAYERS {
        game.countries.edit(id, |country| country.money = country.money.max(FUNDS));
        let site = game.sectors.owned_by(id).find(|&at| !game.sectors[at].designation.is_water());
        if let Some(at) = site.filter(|_| !countries::has_capital(game, id)) {
            sectors::change(game, at, |sector| sector.designation = Designation::CAPITAL);
            countries::move_capital(game, id, at);
        }
    }
}

/// Puts some goods and a plane of the seller's on the market, each with a bid.
fn open_market(game: &mut Game, seller: CountryId, bidder: CountryId) {
    let bid = Bid { bidder, destination: Some(game.countries[bidder].capital) };
    let auction = Auction { owner: seller, price: 10.0, bid: Some(bid), opened: game.now().stamp() };
    let source = game.countries[seller].capital;
    let unit = game.units.owned_by(UnitKind::Plane, seller).next().unwrap().id;
    game.market.goods.add(GoodsLot { auction, item: Item::Iron, amount: 50, source });
    game.market.units.add(UnitLot { auction, unit });
}
