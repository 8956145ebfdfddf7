//! The world as a rule sees it: with whose command this is, and somewhere to report what happens.

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};

use super::Event;
use super::core::paths;
use crate::config::Schedule;
use crate::world::{CountryId, World};

/// What set the present step going.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    Command(CountryId),
    Update,
    /// The clock, or the server's own housekeeping.
    Server,
}

pub struct Game {
    pub world: World,
    pub cause: Cause,
    /// What this step has to tell, and to whom. It is worded and filed before the step ends.
    pub events: Vec<(CountryId, Event)>,
    /// As last read from its file.
    pub(super) schedule: Schedule,
    pub(super) search: RefCell<paths::Scratch>,
}

impl Game {
    pub fn new(world: World) -> Game {
        let schedule = world.config.schedule.clone();
        Game { world, cause: Cause::Server, events: Vec::new(), schedule, search: RefCell::default() }
    }

    /// The country whose command this is.
    pub fn actor(&self) -> Option<CountryId> {
        match self.cause {
            Cause::Command(country) => Some(country),
            Cause::Update | Cause::Server => None,
        }
    }

    /// Tells a country: on the spot if this is its own command, and otherwise by mail.
    /// Country 0 is not told of what it "owns" by default, such as empty land.
    pub fn tell(&mut self, country: CountryId, event: impl Into<Event>) {
        if country != CountryId::NOBODY || self.actor() == Some(country) {
            self.events.push((country, event.into()));
        }
    }

    /// Tells two countries the same thing, or one of them once if they are the same.
    pub fn tell_both(&mut self, one: CountryId, other: CountryId, event: impl Into<Event>) {
        let event = event.into();
        if other != one {
            self.tell(other, event.clone());
        }
        self.tell(one, event);
    }

    pub fn tell_deity(&mut self, event: impl Into<Event>) {
        self.events.push((CountryId::DEITY, event.into()));
    }

    /// Tells whoever gave the command, whoever's units it concerns.
    pub fn tell_actor(&mut self, event: impl Into<Event>) {
        if let Some(actor) = self.actor() {
            self.tell(actor, event);
        }
    }
}

impl Deref for Game {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

impl DerefMut for Game {
    fn deref_mut(&mut self) -> &mut World {
        &mut self.world
    }
}
