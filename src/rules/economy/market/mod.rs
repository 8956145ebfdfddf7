//! Auctions of goods and units (option MARKET), and loans (option LOANS).
//!
//! A command asks its questions one by one, so each of its checks is a function of its own.
//! The rule that acts runs them all again.

pub mod auction;
pub mod debts;
mod events;
pub mod goods;
pub mod loans;
mod money;
mod refusal;
pub mod units;

pub use events::{Failure, LoanEvent, MarketEvent, Sale, SaleEvent, Wares};
pub use money::round_up;
pub use refusal::Refusal;

use crate::rules::Game;
use crate::world::{Auction, CountryId, GoodsLot, Numbered, UnitLot, World};
use auction::Lot;

/// Whether an auction has closed and waits to be settled. Asking costs two index look-ups.
pub fn has_sales_due(world: &World) -> bool {
    first_due::<GoodsLot>(world).is_some() || first_due::<UnitLot>(world).is_some()
}

fn first_due<L: Lot>(world: &World) -> Option<Numbered<L>> {
    let first = L::lots(&world.market).timed().next();
    first.filter(|lot| world.config.options.market && auction::seconds_left(world, &**lot) <= 0)
}

/// Settles the closed auctions in the order in which they closed, since one sale may pay for the next.
pub fn settle_sales(game: &mut Game) {
    loop {
        match (first_due::<GoodsLot>(game), first_due::<UnitLot>(game)) {
            (Some(goods), Some(unit)) if auction::seconds_left(game, &*unit) < auction::seconds_left(game, &*goods) => {
                units::settle(game, unit);
            }
            (Some(goods), _) => goods::settle(game, goods),
            (None, Some(unit)) => units::settle(game, unit),
            (None, None) => return,
        }
    }
}

/// Passes a sacked country's lots of goods, and the signed loans owed to it, to the winner.
pub fn plunder(game: &mut Game, victim: CountryId, winner: CountryId) {
    let options = &game.config.options;
    let lots: Vec<_> = game.market.goods.iter().filter(|lot| options.market && lot.auction.owner == victim).collect();
    for lot in lots {
        game.market.goods.edit(lot.number, |lot| auction::pass_on(&mut lot.auction, winner));
    }
    let loans: Vec<_> =
        game.market.loans.iter().filter(|loan| options.loans && loan.is_signed && loan.lender == victim).collect();
    for loan in loans {
        if loan.borrower == winner {
            game.market.loans.remove(loan.number);
        } else {
            game.market.loans.edit(loan.number, |loan| loan.lender = winner);
        }
    }
}

/// Removes the lots, bids and loans of a country that starts afresh.
pub fn forget(game: &mut Game, country: CountryId) {
    forget_lots::<GoodsLot>(game, country);
    forget_lots::<UnitLot>(game, country);
    let loans: Vec<_> = game.market.loans.iter().filter(|loan| loan.has_party(country)).collect();
    for loan in &loans {
        game.market.loans.remove(loan.number);
    }
}

fn forget_lots<L: Lot>(game: &mut Game, country: CountryId) {
    let lots = L::lots_mut(&mut game.market);
    let auctions: Vec<(u32, Auction)> = lots.iter().map(|lot| (lot.number, *lot.auction())).collect();
    for (number, auction) in auctions {
        if auction.owner == country {
            lots.remove(number);
        } else if auction.leader() == country {
            lots.edit(number, |lot| lot.auction_mut().bid = None);
        }
    }
}
