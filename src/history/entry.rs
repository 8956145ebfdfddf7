//! The entries of a history. They are stored as the world's records are, and can gain fields in the same way.

use serde::{Deserialize, Serialize};

use super::map::Run;
use super::totals::Change;
use crate::config::symbols;
use crate::notices;
use crate::rules::Milestone;
use crate::world::record::record;
use crate::world::{CountryId, Stamp, World};

/// An event belongs to the next frame, which shows what came of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Entry {
    Frame(Frame),
    Event(Event),
}

record! {
    /// How the game at one moment differs from the frame before. The first differs from open sea, with no countries.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Frame {
        0 => pub moment: Moment,
        1 => pub runs: Vec<Run>,
        2 => pub countries: Vec<Change>,
    }
}

record! {
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Moment {
        /// How many updates had run.
        0 => pub update: i32,
        1 => pub date: Stamp,
        /// Whether that update has a frame already, and this one shows what was played after it.
        2 => pub is_mid_turn: bool,
    }
}

symbols! {
    pub enum EventKind {
        Began = 0 "began",
        War = 1 "war",
        Sacking = 2 "sacking",
        Defeat = 3 "defeat",
        Resignation = 4 "resignation",
        NearVictory = 5 "near-victory",
        Paused = 6 "paused",
        Resumed = 7 "resumed",
        Ended = 8 "ended",
    }
}

record! {
    /// A public event.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Event {
        0 => pub kind: EventKind,
        /// The turn, which ends with the update of the same number.
        1 => pub turn: i32,
        2 => pub date: Stamp,
        /// The country that it is chiefly about, if any.
        3 => pub country: CountryId,
        /// The country that it was done to, if any.
        4 => pub other: CountryId,
        /// The event in words, with the names that countries had then.
        5 => pub text: String,
    }
}

impl Event {
    /// `None` for an update, which has a frame in place of an event.
    pub(super) fn of(world: &World, milestone: &Milestone, turn: i32) -> Option<Event> {
        let nobody = CountryId::NOBODY;
        let first = |countries: &[CountryId]| countries.first().copied().unwrap_or(nobody);
        let (kind, country, other) = match milestone {
            Milestone::Updated(_) => return None,
            Milestone::Began => (EventKind::Began, nobody, nobody),
            Milestone::WarDeclared { by, on } => (EventKind::War, *by, *on),
            Milestone::CapitalSacked { by, victim } => (EventKind::Sacking, *by, *victim),
            Milestone::Defeated(country) => (EventKind::Defeat, *country, nobody),
            Milestone::Resigned(country) => (EventKind::Resignation, *country, nobody),
            Milestone::NearVictory { leaders, .. } => (EventKind::NearVictory, first(leaders), nobody),
            Milestone::Paused => (EventKind::Paused, nobody, nobody),
            Milestone::Resumed => (EventKind::Resumed, nobody, nobody),
            Milestone::Ended { winners, .. } => (EventKind::Ended, first(winners), nobody),
        };
        let text = notices::milestone(world, milestone);
        Some(Event { kind, turn, date: world.now().stamp(), country, other, text })
    }

    /// Whether a player can bring such an event about again and again.
    pub(super) fn is_repeatable(&self) -> bool {
        matches!(self.kind, EventKind::War | EventKind::Sacking | EventKind::Resignation)
    }
}
