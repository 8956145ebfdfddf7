//! Why a deal cannot be made.

use std::ops::RangeInclusive;

use crate::config::Designation;

/// Why a sale, bid or loan was refused. Nothing has changed.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    // Sectors.
    NotOwnSector,
    /// The sector is neither a harbor nor a warehouse.
    NoDepot,
    NotA(Designation),
    Inefficient,
    NoMobility,
    NoControl,
    NoRoom {
        room: i32,
    },
    /// The sector that a lot came from is in no state to take it back.
    NoWayBack,

    // Lots.
    NoSuchLot,
    /// The lot has ended, and its number may be another's by now.
    LotGone,
    Unsellable,
    UnsellableCargo,
    NoneInStock,
    NothingToSell,
    NoPrice,
    /// The seller has its allowance of lots of that kind.
    TooManyLots {
        most: i32,
    },
    OtherItem,
    OwnLot,
    NotOwnLot,
    HasBid,
    NotLower {
        price: f64,
    },
    /// Country 0 can own nothing.
    NobodyCannotBid,
    BidTooLow {
        least: f64,
    },
    Overcommitted {
        cost: f64,
        free: f64,
    },
    CannotAfford {
        needed: i64,
    },

    // Loans.
    NoSuchLoan,
    LoanGone,
    LoanToSelf,
    LoansRejected,
    NothingToLend,
    /// The lender has its allowance of loans and offers.
    TooManyLoans {
        most: i32,
    },
    OutOfRange(RangeInclusive<i64>),
    LenderInDebt,
    LenderShort,
    AlreadySigned,
    OfferExpired,
    NotOwnDebt,
    NotOwnClaim,
    OwnLoan,
    NotInDefault,
    NoPayment,
    Overpayment {
        owed: i64,
    },
    NotAdjacent,
    NotBorrowersSector,
    WorthTooMuch {
        limit: f64,
    },
    BorrowersCapital,
}

/// Refuses unless something holds.
pub(super) fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}
