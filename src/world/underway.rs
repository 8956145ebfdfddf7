//! What a country's present command has begun and not finished. `rules::settle` finishes it.

use serde::{Deserialize, Serialize};

use super::table::Row;
use super::{Place, PlagueStage, UnitRef};
use crate::config::Item;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Underway {
    pub bill: Bill,
    pub load: Option<Load>,
    /// The part of each marching unit's mobility that its record cannot hold. Sorted by unit.
    pub fractions: Vec<(UnitRef, f64)>,
}

impl Row for Underway {
    type Indexes = ();
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bill {
    /// The command's own price in BTUs, which a usage error waives.
    pub fee: i32,
    /// BTUs on top of that, which nothing waives.
    pub btus: i32,
    /// Negative if the command has earned money.
    pub dollars: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Purpose {
    Move,
    /// A move that carries nothing and pays nothing.
    Test,
    Explore,
}

/// Goods or people that have left one sector and not yet reached another.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Load {
    pub purpose: Purpose,
    pub item: Item,
    pub amount: i32,
    pub weight: f64,
    pub from: Place,
    pub at: Place,
    pub has_moved: bool,
    /// Mobility used so far, which the start sector pays on arrival.
    pub spent: f64,
    /// Whether mines and interdiction can find it.
    pub exposed: bool,
    pub damage: i32,
    // What it brings from its start sector.
    pub work: i32,
    pub disloyalty: i32,
    pub plague: PlagueStage,
}
