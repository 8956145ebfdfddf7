//! The actor's entries for the journal, which it holds back until the steps that made them are stored.

use super::{SessionKey, Sessions};
use crate::journal::{Author, Kind};
use crate::world::World;

impl Sessions {
    /// Adds an entry about a session that is playing.
    pub fn record(&mut self, world: &World, key: SessionKey, kind: Kind, text: &str) {
        let (settings, country) = (&world.config.journal, &world.countries[key.country]);
        let (address, is_computer) = match self.playing.get(&key) {
            Some(session) if session.is_bot => ("computer", true),
            Some(session) => (session.address_text.as_str(), false),
            None => match self.stewards.get(&key) {
                Some(round) => (round.author(), true),
                None => return,
            },
        };
        if settings.enabled && (settings.bots || !is_computer) {
            let author = Author { country: Some(key.country), name: &country.name, session: Some(key.id), address };
            self.entries.add(world.now(), Some(world.state.turn), author, kind, text);
        }
    }

    /// Adds an entry about the game or the server.
    pub fn record_event(&mut self, world: &World, kind: Kind, text: &str) {
        if world.config.journal.enabled {
            self.entries.add(world.now(), Some(world.state.turn), Author::SERVER, kind, text);
        }
    }
}
