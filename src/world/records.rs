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
}

/// What stands under one header in a mailbox.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub kind: MessageKind,
    pub from: CountryId,
    pub sent: Stamp,
    /// Whole lines.
    pub text: String,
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
