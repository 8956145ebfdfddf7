//! What a game has been through: the map and each country's totals after every update, and the public events.
//!
//! A history is a list of entries that only grows. It is no part of the world, and no rule reads it. The store keeps it
//! in the save, and writes each entry in the commit of the step that it tells of. `docs/history.md` has the rest.

mod careers;
mod entry;
mod figures;
mod map;
pub mod recap;
mod recorder;
mod totals;

use std::sync::Arc;

pub use careers::{Career, careers};
pub use entry::{Entry, Event, EventKind, Frame, Moment};
pub use figures::{Figure, Figures};
pub use map::{Cell, PastMap, Run};
pub use recorder::Recorder;
pub use totals::{Identity, Roster, Totals};

use crate::world::Grid;

/// A game's entries, oldest first and as they are stored. A clone shares them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct History(Arc<Vec<Arc<[u8]>>>);

impl History {
    pub fn push(&mut self, entry: &Entry) {
        let bytes = postcard::to_stdvec(entry).expect("an entry has only numbers, texts and lists of known length");
        Arc::make_mut(&mut self.0).push(bytes.into());
    }

    /// Adds an entry as it was stored, unless it cannot be decoded.
    pub fn push_stored(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        postcard::from_bytes::<Entry>(bytes)?;
        Arc::make_mut(&mut self.0).push(bytes.into());
        Ok(())
    }

    pub fn stored(&self) -> &[Arc<[u8]>] {
        &self.0
    }

    pub fn entries(&self) -> impl DoubleEndedIterator<Item = Entry> {
        self.0.iter().flat_map(|bytes| postcard::from_bytes(bytes))
    }

    pub fn frames(&self) -> impl DoubleEndedIterator<Item = Frame> {
        self.entries().filter_map(|entry| if let Entry::Frame(frame) = entry { Some(frame) } else { None })
    }

    pub fn events(&self) -> impl DoubleEndedIterator<Item = Event> {
        self.entries().filter_map(|entry| if let Entry::Event(event) = entry { Some(event) } else { None })
    }

    /// The map and the countries as an update left them. `None` if that update is not in the history.
    pub fn after_update(&self, grid: Grid, update: i32) -> Option<(Moment, PastMap, Roster)> {
        let (mut map, mut roster) = (PastMap::sea(grid), Roster::default());
        let found = self.frames().find(|frame| {
            map.apply(&frame.runs, |_, _| ());
            roster.apply(&frame.countries);
            frame.moment.update == update
        })?;
        Some((found.moment, map, roster))
    }
}

#[cfg(test)]
mod tests;
