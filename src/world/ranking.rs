//! The stored power report, which every country shares.

use serde::{Deserialize, Serialize};

use super::table::Row;
use super::{CountryId, Stamp};
use crate::config::Item;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ranking {
    /// `None` until somebody has paid for the first.
    pub made: Option<Stamp>,
    /// The countries that were in use, strongest first and then by number.
    pub ranks: Vec<Rank>,
}

impl Row for Ranking {
    type Indexes = ();
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rank {
    pub country: CountryId,
    pub is_active: bool,
    /// 0 unless it is active.
    pub power: f64,
    pub holdings: Holdings,
}

/// What a country has, exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Holdings {
    pub sectors: i64,
    /// The sum of its sectors' efficiencies.
    pub efficiency: i64,
    /// By item, in sectors, ships and land units together.
    pub goods: [i64; Item::COUNT],
    pub planes: i64,
    pub ships: i64,
    /// Other than spies.
    pub land_units: i64,
    pub money: i64,
}
