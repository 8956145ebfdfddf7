//! The small records: realms, mail, news and losses.

use serde::{Deserialize, Serialize};

use super::{CountryId, Place, Stamp, UnitId};

pub const REALM_COUNT: u8 = 50;

/// A named rectangle. It is absolute, so it stays put when the origin moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Realm {
    pub stamp: Stamp,
    pub north_west: Place,
    pub south_east: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum MessageKind {
    Telegram,
    /// The game's word about another country's command.
    Bulletin,
    /// All that a country is told during one update.
    ProductionReport,
    Announcement,
}

/// One text in a mailbox or on the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub kind: MessageKind,
    pub from: CountryId,
    /// Whose allowance it takes up: the sender's, or for a bulletin that of the country whose command led to it.
    /// It is never shown, since an attacker may be unseen.
    pub cause: CountryId,
    /// The date in its header, which may be that of the message before it.
    pub sent: Stamp,
    /// It tells of an attack on its reader.
    pub is_attack: bool,
    /// Whole lines.
    pub text: String,
}

impl Message {
    /// Whether it stands under the header of the message before it.
    pub fn continues(&self, before: &Message) -> bool {
        (self.kind, self.from, self.sent) == (before.kind, before.from, before.sent)
            && self.kind != MessageKind::ProductionReport
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewsItem {
    pub actor: CountryId,
    /// Its number in `news.toml`.
    pub action: u8,
    pub victim: CountryId,
    pub times: i32,
    pub first: Stamp,
    pub last: Stamp,
}

/// What a country can lose.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Loss {
    Sector,
    Unit(UnitId),
}

/// Tells a client that something in its last dump is no longer the country's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lost {
    pub stamp: Stamp,
    pub owner: CountryId,
    pub what: Loss,
    pub at: Place,
}
