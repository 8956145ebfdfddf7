//! Countries, and how they stand towards each other.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::record::record;
use super::table::Row;
use super::{Place, Stamp, Standing, Steward, Time};
use crate::config::{BotLevel, Flags, Level, symbols};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CountryId(pub u16);

impl CountryId {
    /// Country 0 is always a deity.
    pub const DEITY: CountryId = CountryId(0);
    /// Country 0 is also the "owner" of unowned sectors and dead units.
    pub const NOBODY: CountryId = CountryId(0);
}

impl From<CountryId> for usize {
    fn from(id: CountryId) -> usize {
        id.0.into()
    }
}

impl fmt::Display for CountryId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

symbols! {
    pub enum Status {
        Unused = 0 "unused",
        /// A country that has no land yet.
        New = 1 "new",
        Visitor = 2 "visitor",
        Sanctuary = 3 "sanctuary",
        Active = 4 "active",
        Deity = 5 "deity",
    }
}

symbols! {
    /// A country's switches. All but `Sacked` are the player's toggles.
    pub enum CountryFlag {
        Inform = 1 "inform",
        Flash = 2 "flash",
        Beep = 4 "beep",
        Coastwatch = 8 "coastwatch",
        Sonar = 16 "sonar",
        Techlists = 32 "techlists",
        Sacked = 64 "sacked",
    }
}

symbols! {
    /// A toggle for a person's terminal. It is no [`CountryFlag`], since clients have no use for it.
    pub enum Switch {
        /// On if that suits the terminal.
        Automatic = 0 "automatic",
        On = 1 "on",
        Off = 2 "off",
    }
}

impl Switch {
    pub fn is_on(self, suits_terminal: bool) -> bool {
        self == Switch::On || (self == Switch::Automatic && suits_terminal)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Levels(pub [f64; 4]);

impl Index<Level> for Levels {
    type Output = f64;

    fn index(&self, level: Level) -> &f64 {
        &self.0[level as usize]
    }
}

impl IndexMut<Level> for Levels {
    fn index_mut(&mut self, level: Level) -> &mut f64 {
        &mut self.0[level as usize]
    }
}

record! {
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Country {
        0 => pub stamp: Stamp,
        1 => pub id: CountryId,
        2 => pub status: Status,
        3 => pub name: String,
        /// Whether the computer plays the country.
        4 => pub is_bot: bool,
        /// How well it does, if the deity has chosen that for this country.
        60 => pub bot_level: Option<BotLevel>,
        /// The turn in which the country broke sanctuary.
        5 => pub first_turn: i32,
        6 => pub flags: Flags<CountryFlag>,
        7 => pub colour: Switch,
        8 => pub capital: Place,
        9 => pub origin: Place,
        10 => pub money: i64,
        11 => pub reserves: i32,
        12 => pub levels: Levels,

        13 => pub btus: i32,
        /// How much of the next BTU has been earned.
        14 => pub btu_fraction: f64,
        /// The game time up to which BTUs have been credited.
        15 => pub btus_credited: Time,

        16 => pub unread_telegrams: u16,
        17 => pub unread_announcements: u16,
        18 => pub mail_read: Stamp,
        /// Bulletins and reports that made way for newer ones, since the mailbox was last emptied.
        19 => pub mail_dropped: u32,
        20 => pub news_read: Stamp,
        21 => pub announcements_read: Stamp,
        /// The country has "deleted" the announcements numbered below this.
        22 => pub first_announcement: u64,
        /// The country's vote for a demand update.
        23 => pub wants_update: bool,

        // The last session.
        24 => pub user: String,
        25 => pub address: String,
        26 => pub login: Stamp,
        27 => pub logout: Stamp,
        /// Seconds connected on the day of `time_counted`, up to that moment.
        28 => pub time_used: i32,
        29 => pub time_counted: Stamp,

        30 => pub editor: Switch,
        31 => pub pager: Switch,
        /// Whether a person is greeted with the digest.
        52 => pub digest: Switch,

        /// Whether the country has said that it has finished this turn.
        32 => pub is_done: bool,
        33 => pub has_resigned: bool,
        34 => pub is_defeated: bool,
        35 => pub standing: Standing,

        /// Seconds of the running game for which the country has waited in sanctuary since its last session.
        40 => pub seconds_unplayed: f64,
        /// Updates since the country's last session. The first of them ended a turn that it played.
        41 => pub updates_away: i32,
        /// The turn since which the computer plays the country, if that is only until its player returns.
        42 => pub stand_in_since: Option<i32>,

        48 => pub steward: Steward,

        /// Enlisting stops when the country has this many military.
        56 => pub military_ceiling: Option<i32>,
        /// A sector enlists no more when it holds this many military.
        57 => pub garrison_ceiling: Option<i32>,

        /// Where one of the country's ships last looked out from, and in which turn. A sector next to that place had no
        /// owner then, unless one is known.
        58 => pub lookout_at: Place,
        59 => pub lookout_turn: Option<i32>,
    }
}

impl Country {
    /// Whether the country belongs to the computer, which is more than standing in for an absent player.
    pub fn is_computers(&self) -> bool {
        self.is_bot && self.stand_in_since.is_none()
    }

    pub fn unused(id: CountryId) -> Country {
        Country { id, ..Country::default() }
    }

    pub fn tech(&self) -> f64 {
        self.levels[Level::Technology]
    }

    pub fn has_mailbox(&self) -> bool {
        self.status >= Status::Sanctuary
    }
}

impl Row for Country {
    type Indexes = ();

    fn set_stamp(&mut self, now: Stamp) {
        self.stamp = now;
    }
}

symbols! {
    /// How one country regards another, from worst to best, so that relations can be compared.
    pub enum Relation {
        AtWar = 0 "at-war",
        Hostile = 1 "hostile",
        Neutral = 2 "neutral",
        Friendly = 3 "friendly",
        Allied = 4 "allied",
    }
}

symbols! {
    pub enum Rejection {
        Telegrams = 1 "telegrams",
        Announcements = 2 "announcements",
        Loans = 4 "loans",
    }
}

record! {
    /// One country's attitude towards another.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Stance {
        0 => pub stamp: Stamp,
        1 => pub relation: Relation,
        2 => pub rejects: Flags<Rejection>,
        /// How often the other has been seen to attack, since this country last began or ended a war with it.
        3 => pub attacks: u32,
        /// The strength of its contact with the other. `None` until that changes: see [`World::contact`](super::World::contact).
        4 => pub contact: Option<u8>,
    }
}

impl Default for Stance {
    fn default() -> Stance {
        Stance {
            stamp: Stamp::default(),
            relation: Relation::Neutral,
            rejects: Flags::default(),
            attacks: 0,
            contact: None,
        }
    }
}
