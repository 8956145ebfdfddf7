//! What a bot has learnt of others, and keeps from one move to the next. None of it is stored.

use std::collections::{BTreeMap, BTreeSet};

use crate::view::Sighting;
use crate::world::{CountryId, Place, Relation};

/// After this many updates, a sector is worth another look.
const STALE: i32 = 20;

#[derive(Default)]
pub struct Memory {
    /// The turn of the bot's last whole move.
    pub last_move: Option<i32>,
    /// Land that is not the bot's own, as it was last seen.
    pub sightings: BTreeMap<Place, Sighting>,
    /// Where a landing has failed in this war.
    pub repulses: BTreeSet<Place>,
    pub dealings: BTreeMap<CountryId, Dealings>,
    pub builds_no_facilities: bool,
}

/// A bot's history with one other country.
#[derive(Clone, Copy, Default)]
pub struct Dealings {
    /// The relation that the other had declared when the bot last looked.
    pub heard: Option<Relation>,
    /// How many of the other's attacks in the present war the bot had heard of when it last looked.
    pub attacks_heard: u32,
    /// The turn on which the present war began.
    pub war_since: Option<i32>,
    /// Until this turn, the bot neither starts a war with the other nor trusts it.
    pub truce_until: i32,
}

impl Memory {
    pub fn knows(&self, at: Place, turn: i32) -> bool {
        self.sightings.get(&at).is_some_and(|sighting| turn - sighting.turn < STALE)
    }
}
