//! The stored power report, which every country shares.

use super::record::record;
use super::table::Row;
use super::{CountryId, Stamp};
use crate::config::Item;

record! {
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Ranking {
        /// When the report was made. There is none until somebody has paid for the first.
        0 => pub made: Option<Stamp>,
        /// The countries that were in use, strongest first and then by number.
        1 => pub ranks: Vec<Rank>,
    }
}

impl Row for Ranking {
    type Indexes = ();
}

record! {
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Rank {
        0 => pub country: CountryId,
        1 => pub is_active: bool,
        /// The power factor, which is 0 unless the country is active.
        2 => pub power: f64,
        3 => pub holdings: Holdings,
        /// The power factor without its term for money, so that hoarding wins nothing.
        4 => pub score: f64,
    }
}

record! {
    /// What a country has, exactly.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Holdings {
        0 => pub sectors: i64,
        /// The sum of its sectors' efficiencies.
        1 => pub efficiency: i64,
        /// The amount of each item, in sectors, ships and land units together.
        2 => pub goods: [i64; Item::COUNT],
        3 => pub planes: i64,
        4 => pub ships: i64,
        /// Land units other than spies.
        5 => pub land_units: i64,
        6 => pub money: i64,
    }
}
