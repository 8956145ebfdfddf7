//! What a bot remembers across a restart, beside what its country has seen.

use super::record::record;
use super::{Place, Relation};

record! {
    /// A bot's history with one other country. Every date is a turn.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Dealings {
        /// The relation that the other had declared when the bot last looked.
        0 => pub heard: Option<Relation>,
        /// How many of the other's attacks in the present war the bot had heard of when it last looked.
        1 => pub attacks_heard: u32,
        /// How many wars the other has begun on the bot.
        2 => pub wrongs: u32,
        /// Since when the bot has been gathering its forces against the other.
        3 => pub plotted_since: Option<i32>,
        4 => pub war_since: Option<i32>,
        /// The sectors that the bot had when the present war began.
        5 => pub land_before: u32,
        /// When the bot last took a sector from the other.
        6 => pub last_gain: i32,
        /// When the bot last offered to end the present war.
        7 => pub offered_peace: Option<i32>,
        /// Until then, the bot neither starts a war with the other nor trusts it.
        8 => pub truce_until: i32,
    }
}

record! {
    /// A sector that a bot's ships keep out of.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Peril {
        0 => pub at: Place,
        /// The turn in which an ambush there is forgotten. `None` for the bot's own minefield.
        1 => pub until: Option<i32>,
    }
}
