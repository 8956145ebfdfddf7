//! The small records: realms, mail, news and losses.

use serde::{Deserialize, Serialize};

use super::record::record;
use super::{CountryId, Place, Stamp, UnitId};
use crate::config::symbols;

pub const REALM_COUNT: u8 = 50;

record! {
    /// A named rectangle. It is absolute, so it stays put when the origin moves.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Realm {
        0 => pub stamp: Stamp,
        1 => pub north_west: Place,
        2 => pub south_east: Place,
    }
}

symbols! {
    pub enum MessageKind {
        Telegram = 0 "telegram",
        /// The game's word about another country's command.
        Bulletin = 1 "bulletin",
        /// All that a country is told during one update.
        ProductionReport = 2 "report",
        Announcement = 3 "announcement",
    }
}

record! {
    /// One text in a mailbox or on the board.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Message {
        0 => pub kind: MessageKind,
        1 => pub from: CountryId,
        /// Whose allowance it takes up: the sender's, or for a bulletin that of the country whose command led to it.
        /// The cause is never shown, since an attacker may be unseen.
        2 => pub cause: CountryId,
        /// The date in its header, which may be that of the message before it.
        3 => pub sent: Stamp,
        /// Whether the message tells of an attack on its reader.
        4 => pub is_attack: bool,
        /// The text, in whole lines.
        5 => pub text: String,
    }
}

impl Message {
    /// Whether this message stands under the header of the one before it.
    pub fn continues(&self, before: &Message) -> bool {
        (self.kind, self.from, self.sent) == (before.kind, before.from, before.sent)
            && self.kind != MessageKind::ProductionReport
    }
}

record! {
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct NewsItem {
        0 => pub actor: CountryId,
        /// The action's number in `news.toml`.
        1 => pub action: u8,
        2 => pub victim: CountryId,
        3 => pub times: i32,
        4 => pub first: Stamp,
        5 => pub last: Stamp,
    }
}

/// What a country can lose. Saves store a variant by its position, so add new ones at the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Loss {
    #[default]
    Sector,
    Unit(UnitId),
}

record! {
    /// Tells a client that something in its last dump is no longer the country's.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Lost {
        0 => pub stamp: Stamp,
        1 => pub owner: CountryId,
        2 => pub what: Loss,
        3 => pub at: Place,
    }
}
