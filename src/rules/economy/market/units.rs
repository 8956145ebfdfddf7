//! Lots of ships, planes, land units and nukes: listing, bidding and delivering.

use super::auction::{self, Lot};
use super::refusal::require;
use super::{Refusal, Sale, Wares, money};
use crate::config::{Ability, Config, Designation, Item, UnitKind};
use crate::rules::Game;
use crate::rules::core::mobility;
use crate::rules::core::{sectors, units};
use crate::world::{Auction, Bid, CountryId, Market, Numbered, Place, Slab, UnitId, UnitLot, World};

impl Lot for UnitLot {
    const MARGIN: f64 = 0.0;
    const COIN: f64 = 1.0;

    fn lots(market: &Market) -> &Slab<Self> {
        &market.units
    }

    fn lots_mut(market: &mut Market) -> &mut Slab<Self> {
        &mut market.units
    }

    fn auction(&self) -> &Auction {
        &self.auction
    }

    fn auction_mut(&mut self) -> &mut Auction {
        &mut self.auction
    }

    fn duration(config: &Config) -> i32 {
        config.trade.trade_delay
    }

    fn cost(&self, _: &Config, price: f64) -> f64 {
        price
    }

    fn proceeds(&self, config: &Config) -> f64 {
        self.auction.price * config.trade.tradetax
    }
}

pub fn check_control(world: &World, unit: UnitId) -> Result<(), Refusal> {
    require(sectors::has_military_control(world, world.units[unit].at), Refusal::NoControl)
}

fn check_cargo(world: &World, unit: UnitId) -> Result<(), Refusal> {
    let mut carried = Item::all().filter(|&item| world.units[unit].cargo[item] > 0);
    require(carried.all(|item| world.config.tables.item(item).sellable), Refusal::UnsellableCargo)?;
    world.units.aboard(unit).try_for_each(|aboard| check_cargo(world, aboard.id))
}

/// Puts a unit up for sale. One that was already keeps its lot's number, and the auction starts afresh.
pub fn list(game: &mut Game, unit: UnitId, price: i32) -> Result<Numbered<UnitLot>, Refusal> {
    check_control(game, unit)?;
    require(price > 0, Refusal::NoPrice)?;
    check_cargo(game, unit)?;
    let lot = UnitLot { auction: auction::open(game, game.units[unit].owner, price.into()), unit };
    Ok(match game.market.units.with_key(unit) {
        Some(old) => game.market.units.replace(old.number, lot),
        None => {
            auction::check_allowance::<UnitLot>(game, lot.auction.owner)?;
            game.market.units.add(lot)
        }
    })
}

/// Takes a unit off the market, bids or not, and returns the number that its lot had.
pub fn withdraw(game: &mut Game, unit: UnitId) -> Option<u32> {
    let number = game.market.units.with_key(unit)?.number;
    game.market.units.remove(number);
    Some(number)
}

/// Ends the lot of a unit that has died or changed hands, unless the lot was [passed on](pass_on) ahead of it.
pub fn follow(game: &mut Game, unit: UnitId) {
    let owner = game.units[unit].owner;
    if game.market.units.with_key(unit).is_some_and(|lot| lot.auction.owner != owner || owner == CountryId::NOBODY) {
        withdraw(game, unit);
    }
}

/// Passes the lot of a unit that is about to be captured to its captor.
pub fn pass_on(game: &mut Game, unit: UnitId, captor: CountryId) {
    if let Some(lot) = game.market.units.with_key(unit) {
        game.market.units.edit(lot.number, |lot| auction::pass_on(&mut lot.auction, captor));
    }
}

pub fn check_lot(world: &World, bidder: CountryId, lot: &UnitLot) -> Result<(), Refusal> {
    auction::check_bidder(bidder, &lot.auction)?;
    let price = lot.auction.price;
    require(money::can_pay(world, bidder, price), Refusal::CannotAfford { needed: money::round_up(price) })
}

/// Whether a bid on a unit must say where to deliver it. Ships and satellites in orbit stay where they are.
pub fn needs_destination(world: &World, unit: UnitId) -> bool {
    unit.kind != UnitKind::Ship && !world.units[unit].is_in_orbit(world.config)
}

pub fn check_destination(world: &World, bidder: CountryId, unit: UnitId, at: Place) -> Result<(), Refusal> {
    require(world.sectors[at].owner == bidder, Refusal::NotOwnSector)?;
    let base = match unit.kind {
        UnitKind::Land => Designation::HEADQUARTERS,
        UnitKind::Plane if world.can(unit, Ability::Vtol) => return Ok(()),
        _ => Designation::AIRFIELD,
    };
    require(world.sectors[at].designation == base, Refusal::NotA(base))?;
    auction::check_working(world, at)
}

pub fn bid(game: &mut Game, lot: &Numbered<UnitLot>, bid: Bid, price: i32) -> Result<Numbered<UnitLot>, Refusal> {
    let lot = auction::current(game, lot)?;
    auction::check_bidder(bid.bidder, &lot.auction)?;
    if let Some(at) = bid.destination {
        check_destination(game, bid.bidder, lot.unit, at)?;
    }
    auction::check_cover(game, bid.bidder, &*lot, price.into())?;
    auction::lead(game, &lot, bid, price.into())
}

/// Ends a unit's closed auction. If the sale falls through, the seller keeps the unit. The lot ends in any case.
pub(super) fn settle(game: &mut Game, lot: Numbered<UnitLot>) {
    game.market.units.remove(lot.number);
    let seller = lot.auction.owner;
    let buyer = lot.auction.leader();
    let destination = lot.auction.destination();
    let sale = Sale { lot: lot.number, wares: Wares::Unit(units::label(game, lot.unit)), seller, buyer, destination };
    let is_deliverable = destination.is_none_or(|at| game.sectors[at].owner == buyer);
    if auction::conclude(game, &*lot, sale, is_deliverable) {
        deliver(game, lot.unit, buyer, destination);
    }
}

fn deliver(game: &mut Game, id: UnitId, buyer: CountryId, destination: Option<Place>) {
    let from = game.units[id].at;
    if id.kind == UnitKind::Land {
        for passenger in units::cargo_of(game, id) {
            units::change(game, passenger, |unit| unit.carrier = None);
        }
    }
    let config = game.config;
    units::change(game, id, |unit| {
        unit.at = destination.unwrap_or(from);
        unit.carrier = None;
        unit.fortification.set(0);
        if matches!(id.kind, UnitKind::Plane | UnitKind::Land) {
            let kept = unit.mobility.get().min(0);
            unit.mobility.set(if config.options.mob_access { mobility::at_first(config) } else { kept });
        }
    });
    hand_over_all(game, id, buyer);
    if id.kind == UnitKind::Land {
        sectors::review(game, from);
    }
}

fn hand_over_all(game: &mut Game, id: UnitId, buyer: CountryId) {
    units::hand_over(game, id, buyer);
    for passenger in units::cargo_of(game, id) {
        hand_over_all(game, passenger, buyer);
    }
}
