//! A step's side of the dialogue.

use std::fmt;
use std::ops::{Deref, DerefMut};

use super::{Output, Terminal};
use crate::engine::{SessionInfo, SessionKey, Sessions};
use crate::english::Audience;
use crate::notices::{self, Reader};
use crate::rules::{Event, Game, attacks};
use crate::world::{CountryId, Viewer, World, effort};

/// Who is asking, and what they will be shown once the step is stored. It prints as an [`Output`] does.
pub struct Reply<'a> {
    pub viewer: Viewer,
    pub terminal: Terminal,
    pub sessions: &'a mut Sessions,
    pub(super) session: SessionKey,
    pub(super) output: Output,
    pub(super) is_last: bool,
    /// The world's effort when the step began.
    pub(super) effort_before: usize,
}

/// The effort after which a step that can pause does so: a few milliseconds.
const TURN_EFFORT: usize = 200_000;
/// The effort of a byte of output. It also limits what a player who does not read has waiting.
const BYTE_EFFORT: usize = 2;

impl Reply<'_> {
    pub fn country(&self) -> CountryId {
        self.viewer.country
    }

    pub fn is_steward(&self) -> bool {
        self.sessions.is_steward(self.session)
    }

    /// Whether this is a steward that may give no more orders.
    pub fn must_rest(&self, world: &World) -> bool {
        self.sessions.must_rest(world, self.session)
    }

    /// What is known of the session that runs this step. A steward has none.
    pub fn own_session(&self) -> Option<&SessionInfo> {
        self.sessions.of(self.country()).find(|session| session.key == self.session)
    }

    /// Flashes the country's other sessions with a text made from this one's label, and returns how many there are.
    pub fn tell_co_rulers(&mut self, text: impl FnOnce(&str) -> String) -> usize {
        let text = text(&self.own_session().map(SessionInfo::label).unwrap_or_default());
        self.sessions.tell_co_rulers(self.session, text)
    }

    pub fn reader<'w>(&self, world: &'w World) -> Reader<'w> {
        Reader { world, viewer: self.viewer, audience: self.audience() }
    }

    pub fn audience(&self) -> Audience {
        if self.terminal.is_person { Audience::Person } else { Audience::Client }
    }

    /// Prints what rules have told this country so far. Every step ends with this;
    /// call it sooner only to put a line of your own after those events. An attack on a steward's units is left to be
    /// mailed to the ruler.
    pub fn relate(&mut self, game: &mut Game) {
        if game.events.is_empty() {
            return;
        }
        let (country, reader, is_steward) = (self.country(), self.reader(&game.world), self.is_steward());
        game.spend_effort(effort::GLANCE * game.events.len());
        let mut events = std::mem::take(&mut game.events);
        let is_mailed = |event: &Event| is_steward && attacks::on(game, country, event).is_some();
        for (_, event) in events.extract_if(.., |(to, event)| *to == country && !is_mailed(event)) {
            let mut lines = String::new();
            notices::write(&mut lines, &event, &reader);
            self.output.mail_text(&lines);
        }
        game.events = events;
    }

    /// Tells a person the outcome of an order to which clients expect no answer.
    pub fn confirm(&mut self, outcome: fmt::Arguments) {
        if self.terminal.is_person {
            self.output.say(outcome);
        }
    }

    /// Whether the step has done so much that the rest should wait until other players have had their turn.
    #[inline]
    pub fn has_had_its_turn(&self, world: &World) -> bool {
        self.effort(world) + BYTE_EFFORT * self.printed_bytes() >= TURN_EFFORT
    }

    /// The work that the step has done, its output apart.
    #[inline]
    pub(super) fn effort(&self, world: &World) -> usize {
        world.effort().wrapping_sub(self.effort_before)
    }

    /// How much the step has printed.
    pub fn printed_bytes(&self) -> usize {
        self.output.len()
    }

    /// Makes this step the command's last, as [`Context::finish`](super::Context::finish) would have.
    pub fn make_last(&mut self) {
        self.is_last = true;
    }
}

impl Deref for Reply<'_> {
    type Target = Output;

    fn deref(&self) -> &Output {
        &self.output
    }
}

impl DerefMut for Reply<'_> {
    fn deref_mut(&mut self) -> &mut Output {
        &mut self.output
    }
}
