//! What units do outside battle: loading, carrying passengers, tending, digging in, and engineers' work.
//!
//! Ships, planes, land units and nukes share these rules. A kind supplies only its differences.

pub mod ferries;
pub mod fortify;
pub mod loading;
pub mod passengers;
pub mod tending;
pub mod work;

use crate::config::Item;
use crate::rules::core::units::Label;
use crate::world::{CountryId, Place};

/// What another country's command did for the reader, or to one of its units.
#[derive(Clone, Debug, PartialEq)]
pub enum LogisticsEvent {
    GoodsLoaded { by: CountryId, item: Item, amount: i32, carrier: Label, at: Place },
    GoodsUnloaded { by: CountryId, item: Item, amount: i32, at: Place },
    UnitGiven { by: CountryId, unit: Label, at: Place },
    Scrapped { by: CountryId, unit: Label, at: Place },
    Traded { by: CountryId, dollars: i64, at: Place },
    Upgraded { by: CountryId, unit: Label, tech: i32 },
}
