//! What a ruler has handed to the steward, what is kept from it, and what it has done.

use super::record::record;
use super::{Loss, Place, Stamp, Time};
use crate::config::{Flags, symbols};

symbols! {
    /// A part of running a country, which a ruler can hand over.
    pub enum Duty {
        Food = 1 "food",
        People = 2 "people",
        Industry = 4 "industry",
        Settling = 8 "settling",
        Electricity = 16 "electricity",
        Defence = 32 "defence",
    }
}

record! {
    /// One country's steward. A bot's answers to attacks are timed and counted here too.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Steward {
        0 => pub duties: Flags<Duty>,
        /// The BTUs that it and `advise do` leave unspent, if the ruler has said how many.
        1 => pub btu_reserve: Option<i32>,
        /// The dollars that it and `advise do` buy nothing with, if the ruler has said how many.
        2 => pub money_reserve: Option<i64>,
        /// The last turn for which it has done its work.
        3 => pub turn: i32,
        /// When the first attack or sighting came that it has not answered yet, by the wall clock.
        4 => pub attacked: Option<Time>,
        /// When it last answered an attack.
        5 => pub answered: Time,
        /// The BTUs that it has spent on such answers since its work after the last update.
        6 => pub defence_btus: i32,
    }
}

record! {
    /// A sector or unit that its owner keeps from the steward.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct SetAside {
        0 => pub what: Loss,
        /// The sector, if it is one.
        1 => pub at: Place,
    }
}

record! {
    /// The commands that a steward gave at one time.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct StewardRound {
        0 => pub turn: i32,
        1 => pub date: Stamp,
        /// Each reason, with its commands indented below it, and below each of those what it printed.
        2 => pub text: String,
    }
}
