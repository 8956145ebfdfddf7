//! What a country's present command has begun and not finished. `rules::settle` finishes it.

use serde::{Deserialize, Serialize};

use super::table::Row;
use super::{CountryId, Place, PlagueStage, Sortie, UnitRef};
use crate::config::Item;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Underway {
    pub bill: Bill,
    pub load: Option<Load>,
    /// The planes or nukes that the load consists of, if it is a transport.
    pub convoy: Vec<UnitRef>,
    pub sortie: Sortie,
    /// The part of each marching unit's mobility that its record cannot hold. Sorted by unit.
    pub fractions: Vec<(UnitRef, f64)>,
    pub return_fire: ReturnFire,
    /// Whom it has sized up for an attack, and where. They are told if no battle follows.
    pub threat: Option<(CountryId, Place)>,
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
    /// Planes or nukes, and no goods.
    Transport,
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

impl Load {
    /// One that has yet to leave, with no goods and no weight.
    pub fn empty(purpose: Purpose, from: Place) -> Load {
        Load {
            purpose,
            item: Item::default(),
            amount: 0,
            weight: 0.0,
            from,
            at: from,
            has_moved: false,
            spent: 0.0,
            exposed: false,
            damage: 0,
            work: 0,
            disloyalty: 0,
            plague: PlagueStage::Healthy,
        }
    }
}

impl Purpose {
    /// Whether it takes goods or people out of their sector.
    pub fn takes_goods(self) -> bool {
        matches!(self, Purpose::Move | Purpose::Explore)
    }
}

/// The answer that a country's guns have drawn, which falls after their last shot.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ReturnFire {
    /// How many shots it has fired, misses included.
    pub shots: i32,
    /// The most guns that answered any one of them.
    pub most_guns: i32,
    /// Each gun that has answered, and its hit.
    pub rolled: Vec<(GunRef, i32)>,
    pub owed: Vec<OwedFire>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum GunRef {
    Fort(Place),
    Unit(UnitRef),
}

/// The answer to one shot.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwedFire {
    /// Where the shot came from. The answer falls on that sector, unless a ship fired.
    pub at: Place,
    pub ship: Option<UnitRef>,
    /// Whose side answered.
    pub defender: CountryId,
    /// Of their hits.
    pub mean: i32,
}
