//! The actor's entries for the journal, which it holds back until the steps that made them are stored.

use super::{SessionKey, Sessions};
use crate::journal::{Author, Kind};
use crate::world::World;

impl Sessions {
    /// Adds an entry about a session that is playing.
    pub fn record(&mut self, world: &World, key: SessionKey, kind: Kind, text: &str) {
        let (settings, country) = (&world.config.journal, &world.countries[key.country]);
        let Some(session) = self.playing.get(&key).filter(|_| settings.enabled) else { return };
        if settings.bots || !session.is_bot {
            let address = if session.is_bot { "computer" } else { &session.address_text };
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
