//! What auctions of goods and of units have in common: the clock, the bidding and the paying.

use super::money::{self, SLACK};
use super::refusal::require;
use super::{Failure, MarketEvent, Refusal, Sale, SaleEvent};
use crate::config::Config;
use crate::rules::Game;
use crate::rules::core::news::{self, Action};
use crate::rules::core::{bill, sectors};
use crate::world::{Auction, Bid, CountryId, Entry, GoodsLot, Market, Numbered, Place, Slab, Stamp, UnitLot, World};

/// A country that loses the lead always has this long to answer.
const LAST_CALL_SECONDS: i64 = 300;

/// A lot of goods or a unit's lot: the ways in which the two differ.
pub trait Lot: Entry {
    /// A bid must be more than this above the price.
    const MARGIN: f64;
    /// The smallest coin of a bid, for saying what would do.
    const COIN: f64;

    fn lots(market: &Market) -> &Slab<Self>;
    fn lots_mut(market: &mut Market) -> &mut Slab<Self>;
    fn auction(&self) -> &Auction;
    fn auction_mut(&mut self) -> &mut Auction;
    /// How many seconds an auction of this kind runs.
    fn duration(config: &Config) -> i32;
    /// What the buyer pays at a price.
    fn cost(&self, config: &Config, price: f64) -> f64;
    /// What the seller gets at the lot's price.
    fn proceeds(&self, config: &Config) -> f64;
}

pub(super) fn open(world: &World, owner: CountryId, price: f64) -> Auction {
    Auction { owner, price, bid: None, opened: world.game_time().stamp() }
}

/// Whether a country may put one more lot of this kind on the market.
pub(super) fn check_allowance<L: Lot>(world: &World, seller: CountryId) -> Result<(), Refusal> {
    let most = world.config.allowances.lots;
    let listed = L::lots(&world.market).iter().filter(|lot| lot.auction().owner == seller).count();
    require(listed < most as usize, Refusal::TooManyLots { most })
}

/// Gives an auction a new owner. Nobody bids on a lot of their own, so that owner's bid is dropped.
pub(super) fn pass_on(auction: &mut Auction, to: CountryId) {
    auction.owner = to;
    auction.bid = auction.bid.filter(|bid| bid.bidder != to);
}

/// The seconds until a lot's auction closes. Negative once the time is up.
pub fn seconds_left<L: Lot>(world: &World, lot: &L) -> i64 {
    i64::from(L::duration(world.config)) - world.game_time().stamp().seconds_since(lot.auction().opened)
}

/// The lot whose number a player typed.
pub fn numbered<L: Lot>(world: &World, number: i32) -> Result<Numbered<L>, Refusal> {
    u32::try_from(number).ok().and_then(|number| L::lots(&world.market).get(number)).ok_or(Refusal::NoSuchLot)
}

/// The lot whose number a player read off a list. If the number was on the list, it must still be that lot.
pub fn as_shown<L: Lot>(world: &World, shown: &[Numbered<L>], number: i32) -> Result<Numbered<L>, Refusal> {
    match shown.iter().find(|lot| i64::from(lot.number) == i64::from(number)) {
        Some(lot) => current(world, lot),
        None => numbered(world, number),
    }
}

/// A lot from an earlier step, as it is now.
pub fn current<L: Lot>(world: &World, lot: &Numbered<L>) -> Result<Numbered<L>, Refusal> {
    L::lots(&world.market).find(lot).ok_or(Refusal::LotGone)
}

pub(super) fn check_bidder(bidder: CountryId, auction: &Auction) -> Result<(), Refusal> {
    require(bidder != CountryId::NOBODY, Refusal::NobodyCannotBid)?;
    require(bidder != auction.owner, Refusal::OwnLot)
}

/// Whether a sector is efficient enough to do its job.
pub(super) fn check_working(world: &World, at: Place) -> Result<(), Refusal> {
    require(world.sectors[at].efficiency >= sectors::WORKING_EFFICIENCY, Refusal::Inefficient)
}

/// What a country would pay for the lots of one kind on which it leads.
fn committed<L: Lot>(world: &World, country: CountryId) -> f64 {
    L::lots(&world.market).timed().map(|lot| commitment(world, country, &*lot)).sum()
}

fn commitment<L: Lot>(world: &World, country: CountryId, lot: &L) -> f64 {
    let auction = lot.auction();
    if auction.bid.is_some_and(|bid| bid.bidder == country) { lot.cost(world.config, auction.price) } else { 0.0 }
}

/// Whether a bid is covered by the money that the bidder's leading bids on other lots leave free.
pub(super) fn check_cover<L: Lot>(world: &World, bidder: CountryId, lot: &L, price: f64) -> Result<(), Refusal> {
    require(price > 0.0, Refusal::NoPrice)?;
    let everywhere = committed::<GoodsLot>(world, bidder) + committed::<UnitLot>(world, bidder);
    let free = bill::money_left(world, bidder) - everywhere + commitment(world, bidder, lot);
    let cost = lot.cost(world.config, price);
    require(cost <= free + SLACK, Refusal::Overcommitted { cost, free })
}

/// Gives a bid the lead, if it is high enough, and returns the lot as it now is.
pub(super) fn lead<L: Lot>(game: &mut Game, lot: &Numbered<L>, bid: Bid, price: f64) -> Result<Numbered<L>, Refusal> {
    let mut auction = *lot.auction();
    let to_beat = auction.price + L::MARGIN + SLACK;
    require(price > to_beat, Refusal::BidTooLow { least: (to_beat / L::COIN).ceil() * L::COIN })?;
    let extension = LAST_CALL_SECONDS - seconds_left(game, &**lot);
    if auction.leader() != bid.bidder && extension > 0 {
        auction.opened = Stamp(auction.opened.0.saturating_add(u32::try_from(extension).unwrap_or(u32::MAX)));
    }
    auction.price = price;
    auction.bid = Some(bid);
    L::lots_mut(&mut game.market).edit(lot.number, |lot| *lot.auction_mut() = auction);
    current(game, lot)
}

/// Moves the money for a closed lot and tells both sides. False if the sale fell through instead.
pub(super) fn conclude<L: Lot>(game: &mut Game, lot: &L, sale: Sale, is_deliverable: bool) -> bool {
    let cost = lot.cost(game.config, lot.auction().price);
    let proceeds = lot.proceeds(game.config);
    let event = if !money::can_pay(game, sale.buyer, cost) {
        news::report(game, sale.buyer, Action::CouldNotPay, sale.seller, 1);
        SaleEvent::FellThrough(sale, Failure::Unpaid)
    } else if !is_deliverable {
        SaleEvent::FellThrough(sale, Failure::Undeliverable)
    } else {
        // One roll rounds both sums, so an untaxed sale neither makes nor loses a dollar.
        let roll = game.dice.fraction();
        let [paid, received] = [cost, proceeds].map(|sum| money::round_up(sum - roll));
        money::pay_taxed(game, sale.buyer, paid, sale.seller, received);
        news::report(game, sale.seller, Action::MadeSale, sale.buyer, 1);
        SaleEvent::Made { sale, paid, received }
    };
    game.tell(sale.seller, MarketEvent::Sale(event));
    game.tell(sale.buyer, MarketEvent::Sale(event));
    matches!(event, SaleEvent::Made { .. })
}
