//! Lots of goods, lots of units, and loans.

use super::record::record;
use super::slab::{Entry, Slab};
use super::{CountryId, Logged, Place, Stamp, UnitId, Viewer, World};
use crate::config::Item;

record! {
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Bid {
        0 => pub bidder: CountryId,
        /// Where the bidder wants the lot. `None` for a unit that stays where it is.
        1 => pub destination: Option<Place>,
    }
}

record! {
    /// What lots of both kinds have.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Auction {
        0 => pub owner: CountryId,
        /// The leading bid, or until there is one the asking price. For goods it is for each piece.
        1 => pub price: f64,
        2 => pub bid: Option<Bid>,
        /// The game time from which the auction runs. A late bid moves it on.
        3 => pub opened: Stamp,
    }
}

impl Auction {
    /// The owner counts as the leader until somebody bids.
    pub fn leader(&self) -> CountryId {
        self.bid.map_or(self.owner, |bid| bid.bidder)
    }

    pub fn destination(&self) -> Option<Place> {
        self.bid?.destination
    }

    /// A lot that has no bid stays on offer, whatever the time.
    fn timer(&self) -> Option<Stamp> {
        self.bid.map(|_| self.opened)
    }
}

record! {
    /// Goods for sale. They are in the lot, and in no sector.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct GoodsLot {
        0 => pub auction: Auction,
        1 => pub item: Item,
        2 => pub amount: i32,
        3 => pub source: Place,
    }
}

impl Entry for GoodsLot {
    type Key = ();

    fn key(&self) {}

    fn timer(&self) -> Option<Stamp> {
        self.auction.timer()
    }
}

record! {
    /// A unit for sale. It is alive, and belongs to the lot's owner.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct UnitLot {
        0 => pub auction: Auction,
        1 => pub unit: UnitId,
    }
}

impl Entry for UnitLot {
    type Key = UnitId;

    fn key(&self) -> UnitId {
        self.unit
    }

    fn timer(&self) -> Option<Stamp> {
        self.auction.timer()
    }
}

record! {
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Loan {
        0 => pub lender: CountryId,
        1 => pub borrower: CountryId,
        /// A loan is only an offer until it is signed.
        2 => pub is_signed: bool,
        /// The interest in percent, for the whole term.
        3 => pub rate: i32,
        4 => pub days: i32,
        /// What was owed at `last_payment`.
        5 => pub balance: i64,
        6 => pub paid: i64,
        /// The game time of the last payment or, before any, at which the loan was offered or signed.
        7 => pub last_payment: Stamp,
        /// The game time at which the loan falls due, or the offer expires.
        8 => pub due: Stamp,
    }
}

impl Loan {
    pub fn has_party(&self, country: CountryId) -> bool {
        self.lender == country || self.borrower == country
    }

    pub fn is_known_to(&self, viewer: &Viewer) -> bool {
        self.is_signed || viewer.is_deity || self.has_party(viewer.country)
    }
}

impl Entry for Loan {
    type Key = ();

    fn key(&self) {}
}

#[derive(Default)]
pub struct Market {
    pub goods: Slab<GoodsLot>,
    pub units: Slab<UnitLot>,
    pub loans: Slab<Loan>,
}

impl Market {
    pub(super) fn tables(&mut self) -> [&mut dyn Logged; 3] {
        [self.goods.table(), self.units.table(), self.loans.table()]
    }
}

impl World {
    /// A unit that is for sale stays put. A lot left over from before the market was turned off binds nobody.
    pub fn is_for_sale(&self, unit: UnitId) -> bool {
        self.config.options.market && self.market.units.with_key(unit).is_some()
    }
}
