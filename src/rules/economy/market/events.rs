//! What sellers, buyers, lenders and borrowers are told.

use crate::config::Item;
use crate::rules::core::units::Label;
use crate::world::{CountryId, Loan, Numbered, Place};

#[derive(Clone, Debug, PartialEq)]
pub enum MarketEvent {
    Sale(SaleEvent),
    Loan(LoanEvent),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wares {
    Goods(i32, Item),
    Unit(Label),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sale {
    pub lot: u32,
    pub wares: Wares,
    pub seller: CountryId,
    pub buyer: CountryId,
    /// Where the wares are to go, which only the buyer may know.
    pub destination: Option<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    Unpaid,
    Undeliverable,
}

/// How a closed auction has ended. Both sides are told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SaleEvent {
    Made { sale: Sale, paid: i64, received: i64 },
    FellThrough(Sale, Failure),
}

/// What a country has done about a loan. The loan is as it was before.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LoanEvent {
    Offered(Numbered<Loan>),
    Postponed(Numbered<Loan>),
    Declined { loan: Numbered<Loan>, by: CountryId },
    Signed { loan: Numbered<Loan>, amount: i64 },
    Repaid { loan: Numbered<Loan>, amount: i64, rest: i64 },
    Collected { loan: Numbered<Loan>, at: Place, worth: i64, rest: i64 },
    Bought { loan: Numbered<Loan>, by: CountryId, price: i64 },
}
