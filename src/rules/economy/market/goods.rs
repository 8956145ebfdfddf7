//! Lots of goods: listing, bidding, lowering, withdrawing and delivering.

use super::auction::{self, Lot};
use super::refusal::require;
use super::{Refusal, Sale, Wares};
use crate::config::{Config, Designation, Item};
use crate::rules::Game;
use crate::rules::core::sectors;
use crate::world::{Auction, Bid, CountryId, GoodsLot, Market, Numbered, Place, Slab, World};

/// The most that a seller may ask for each piece. Bids may go higher.
const HIGHEST_ASKING_PRICE: f64 = 1000.0;

impl Lot for GoodsLot {
    const MARGIN: f64 = 0.04;
    const COIN: f64 = 0.01;

    fn lots(market: &Market) -> &Slab<Self> {
        &market.goods
    }

    fn lots_mut(market: &mut Market) -> &mut Slab<Self> {
        &mut market.goods
    }

    fn auction(&self) -> &Auction {
        &self.auction
    }

    fn auction_mut(&mut self) -> &mut Auction {
        &mut self.auction
    }

    fn duration(config: &Config) -> i32 {
        config.trade.mark_delay
    }

    fn cost(&self, config: &Config, price: f64) -> f64 {
        price * f64::from(self.amount) * config.trade.buytax
    }

    fn proceeds(&self, _: &Config) -> f64 {
        self.auction.price * f64::from(self.amount)
    }
}

pub fn check_sellable(config: &Config, item: Item) -> Result<(), Refusal> {
    require(config.tables.item(item).sellable, Refusal::Unsellable)
}

/// Whether a sector is one of the country's own harbors or warehouses, through which goods are traded.
fn check_depot(world: &World, country: CountryId, at: Place) -> Result<(), Refusal> {
    let sector = &world.sectors[at];
    require(sector.owner == country && country != CountryId::NOBODY, Refusal::NotOwnSector)?;
    require(matches!(sector.designation, Designation::HARBOR | Designation::WAREHOUSE), Refusal::NoDepot)
}

fn check_working_depot(world: &World, country: CountryId, at: Place) -> Result<(), Refusal> {
    check_depot(world, country, at)?;
    auction::check_working(world, at)
}

fn check_room(world: &World, lot: &GoodsLot, at: Place) -> Result<(), Refusal> {
    let room = world.sectors[at].stock[lot.item].room();
    require(room >= lot.amount, Refusal::NoRoom { room })
}

/// Whether goods can be sold from a sector. A deity sells on behalf of the sector's owner.
pub fn check_source(world: &World, by: CountryId, at: Place) -> Result<(), Refusal> {
    let sector = &world.sectors[at];
    check_working_depot(world, if world.viewer(by).is_deity { sector.owner } else { by }, at)?;
    require(sector.mobility > 0, Refusal::NoMobility)?;
    auction::check_allowance::<GoodsLot>(world, sector.owner)
}

/// Takes goods out of a sector and into a new lot. A negative `amount` is how much to keep.
pub fn sell(
    game: &mut Game,
    by: CountryId,
    item: Item,
    source: Place,
    amount: i32,
    price: f64,
) -> Result<Numbered<GoodsLot>, Refusal> {
    check_sellable(game.config, item)?;
    check_source(game, by, source)?;
    require(price > 0.0, Refusal::NoPrice)?;
    require(sectors::has_military_control(game, source), Refusal::NoControl)?;
    let stock = game.sectors[source].stock[item].get();
    require(stock > 0, Refusal::NoneInStock)?;
    let amount = if amount < 0 { stock + amount } else { amount.min(stock) };
    require(amount > 0, Refusal::NothingToSell)?;
    let auction = auction::open(game, game.sectors[source].owner, price.min(HIGHEST_ASKING_PRICE));
    sectors::change(game, source, |sector| sector.stock[item] -= amount);
    Ok(game.market.goods.add(GoodsLot { auction, item, amount, source }))
}

pub fn check_lot(bidder: CountryId, lot: &GoodsLot, item: Item) -> Result<(), Refusal> {
    require(lot.item == item, Refusal::OtherItem)?;
    auction::check_bidder(bidder, &lot.auction)
}

/// Whether a country may bid this price on a lot. Returns the lot as it is now.
pub fn check_bid(
    world: &World,
    bidder: CountryId,
    lot: &Numbered<GoodsLot>,
    price: f64,
) -> Result<Numbered<GoodsLot>, Refusal> {
    let lot = auction::current(world, lot)?;
    auction::check_bidder(bidder, &lot.auction)?;
    auction::check_cover(world, bidder, &*lot, price)?;
    Ok(lot)
}

pub fn bid(
    game: &mut Game,
    bidder: CountryId,
    lot: &Numbered<GoodsLot>,
    price: f64,
    to: Place,
) -> Result<Numbered<GoodsLot>, Refusal> {
    let lot = check_bid(game, bidder, lot, price)?;
    check_working_depot(game, bidder, to)?;
    check_room(game, &lot, to)?;
    auction::lead(game, &lot, Bid { bidder, destination: Some(to) }, price)
}

/// Whether a country may lower or withdraw a lot. Returns it as it is now.
pub fn check_reset(world: &World, by: CountryId, lot: &Numbered<GoodsLot>) -> Result<Numbered<GoodsLot>, Refusal> {
    let lot = auction::current(world, lot)?;
    let viewer = world.viewer(by);
    require(viewer.controls(lot.auction.owner), Refusal::NotOwnLot)?;
    require(viewer.is_deity || lot.auction.bid.is_none(), Refusal::HasBid)?;
    Ok(lot)
}

/// Lowers a lot's price, and starts its time again.
pub fn lower(game: &mut Game, by: CountryId, lot: &Numbered<GoodsLot>, price: f64) -> Result<(), Refusal> {
    let lot = check_reset(game, by, lot)?;
    let now = game.game_time().stamp();
    require(price < lot.auction.price, Refusal::NotLower { price: lot.auction.price })?;
    game.market.goods.edit(lot.number, |lot| {
        lot.auction.price = price;
        lot.auction.opened = now;
    });
    Ok(())
}

/// Ends a lot and sends its goods back where they came from. Returns how many found no room there.
pub fn withdraw(game: &mut Game, by: CountryId, lot: &Numbered<GoodsLot>) -> Result<i32, Refusal> {
    let lot = check_reset(game, by, lot)?;
    check_working_depot(game, by, lot.source).map_err(|_| Refusal::NoWayBack)?;
    let room = game.sectors[lot.source].stock[lot.item].room();
    unpack(game, &lot, lot.source);
    Ok((lot.amount - room).max(0))
}

/// Ends a lot and discards its goods, as a deity does.
pub fn destroy(game: &mut Game, by: CountryId, lot: &Numbered<GoodsLot>) -> Result<(), Refusal> {
    let lot = check_reset(game, by, lot)?;
    game.market.goods.remove(lot.number);
    Ok(())
}

fn unpack(game: &mut Game, lot: &Numbered<GoodsLot>, at: Place) {
    game.market.goods.remove(lot.number);
    sectors::change(game, at, |sector| sector.stock[lot.item] += lot.amount);
}

/// Ends a closed auction of goods. If the sale falls through, the lot stays on offer at its last price.
pub(super) fn settle(game: &mut Game, lot: Numbered<GoodsLot>) {
    let seller = lot.auction.owner;
    let buyer = lot.auction.leader();
    let destination = lot.auction.destination();
    let sale = Sale { lot: lot.number, wares: Wares::Goods(lot.amount, lot.item), seller, buyer, destination };
    let fit = destination.filter(|&at| check_depot(game, buyer, at).and(check_room(game, &lot, at)).is_ok());
    match (auction::conclude(game, &*lot, sale, fit.is_some()), fit) {
        (true, Some(at)) => unpack(game, &lot, at),
        _ => game.market.goods.edit(lot.number, |lot| lot.auction.bid = None),
    }
}
