//! What a bot keeps from one session to the next.

use std::collections::BTreeMap;

use crate::rules::nation::bots::Recollection;
use crate::view::Sighting;
use crate::world::{CountryId, Dealings, Place};

/// After this many updates, a sector is worth another look.
pub const STALE: i32 = 20;

#[derive(Default)]
pub struct Memory {
    /// The turn of the bot's last whole move.
    pub last_move: Option<i32>,
    /// Land that is not the bot's own, as it was last seen. After a restart, that of other countries is read back from
    /// what `intel` has kept.
    pub sightings: BTreeMap<Place, Sighting>,
    /// How many landings have failed on each beach in this war.
    pub repulses: BTreeMap<Place, i32>,
    /// The part that is saved with the game.
    pub stored: Recollection,
    pub builds_no_facilities: bool,
}

impl Memory {
    pub fn knows(&self, at: Place, turn: i32) -> bool {
        self.sightings.get(&at).is_some_and(|sighting| turn - sighting.turn < STALE)
    }

    pub fn dealings(&mut self, with: CountryId) -> &mut Dealings {
        self.stored.dealings.entry(with).or_default()
    }

    pub fn is_at_war(&self) -> bool {
        self.stored.dealings.values().any(|dealings| dealings.war_since.is_some())
    }

    /// The country that the bot is gathering its forces against.
    pub fn quarry(&self) -> Option<CountryId> {
        self.stored.dealings.iter().find(|(_, dealings)| dealings.plotted_since.is_some()).map(|(&id, _)| id)
    }
}
