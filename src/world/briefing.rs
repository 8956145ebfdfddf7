//! What a country's digest tells of the past: the tallies since its player last looked, and the last update's figures.

use super::record::record;
use super::table::Row;
use super::{CountryId, Place};

record! {
    /// Sectors that have been won, or lost.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct SectorTally {
        0 => pub count: u32,
        /// The last of them.
        1 => pub last: Place,
    }
}

record! {
    /// What has befallen a country since its digest was last shown.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Tallies {
        0 => pub sectors_won: SectorTally,
        1 => pub sectors_lost: SectorTally,
        /// Ships, planes and land units, by [`UnitKind::index`](crate::config::UnitKind::index).
        2 => pub units_lost: [u32; 3],
        /// The units that have come from other countries.
        3 => pub units_won: u32,
        /// The foreign units that the country was told it had destroyed.
        4 => pub units_destroyed: u32,
        /// The messages that were marked as attacks.
        5 => pub attacks: u32,
        /// The attackers that were named, each once.
        6 => pub attackers: Vec<CountryId>,
        /// The countries that have declared war on it, each once.
        7 => pub new_enemies: Vec<CountryId>,
        8 => pub updates: u32,
        /// Whether the digest has shown these. They are kept for another look, until there is something new.
        9 => pub are_read: bool,
    }
}

record! {
    /// What one update did to a country.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct UpdateFigures {
        /// The update's number, or 0 if the country has had none.
        0 => pub number: i32,
        1 => pub money_gained: i64,
        2 => pub tech_gained: f64,
        3 => pub civilians: i64,
        /// The civilians at the update before, if the country had one.
        4 => pub civilians_before: Option<i64>,
        /// The sectors that were built up.
        5 => pub sectors_built: u32,
        /// The units that were built up or repaired.
        6 => pub units_built: u32,
        /// The people who starved.
        7 => pub starved: u32,
        /// The sectors and units with plague.
        8 => pub plagued: u32,
        /// The reports of unrest, revolt and guerrillas.
        9 => pub unrest: u32,
        /// The sectors and units that stood still or decayed for want of money.
        10 => pub unpaid: u32,
        /// The sectors that made nothing for any other reason.
        11 => pub idle: u32,
        /// The sectors that were too full of people or goods.
        12 => pub full: u32,
        /// The sectors whose goods could not be delivered or distributed.
        13 => pub cut_off: u32,
    }
}

record! {
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Briefing {
        0 => pub tallies: Tallies,
        1 => pub update: UpdateFigures,
    }
}

impl Row for Briefing {
    const PER_CHUNK: usize = 4;
    type Indexes = ();
}
