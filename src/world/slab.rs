//! A table of numbered entries that come and go, such as lots and loans. A new one takes the lowest free number.

use std::collections::BTreeSet;

use super::record::{Record, record};
use super::table::{Indexes, Row};
use super::{Stamp, Table};

/// What a [`Slab`] holds.
pub trait Entry: Record + Copy {
    /// What an entry can be found by, besides its number.
    type Key: Copy + Ord + Send;

    fn key(&self) -> Self::Key;

    /// Since when the entry has been waiting for the clock, if it is.
    fn timer(&self) -> Option<Stamp> {
        None
    }
}

/// A copy of an entry, with its number. It may be carried across a question, to [`Slab::find`] the entry again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Numbered<R> {
    pub number: u32,
    /// When the entry last changed.
    pub stamp: Stamp,
    generation: u32,
    entry: R,
}

impl<R> Numbered<R> {
    /// A copy for showing, with its entry changed. It no longer tells how many entries have had its number.
    pub fn detach(self, change: impl FnOnce(R) -> R) -> Numbered<R> {
        Numbered { generation: 0, entry: change(self.entry), ..self }
    }
}

impl<R> std::ops::Deref for Numbered<R> {
    type Target = R;

    fn deref(&self) -> &R {
        &self.entry
    }
}

record! {
    #[derive(Clone, Default, PartialEq)]
    pub struct Slot<R> {
        0 => stamp: Stamp,
        /// How many entries have had this number.
        1 => generation: u32,
        2 => entry: Option<R>,
    }
}

impl<R: Entry> Row for Slot<R> {
    type Indexes = SlotIndexes<R::Key>;

    fn set_stamp(&mut self, now: Stamp) {
        self.stamp = now;
    }
}

pub struct SlotIndexes<K> {
    /// Free numbers have no key, and so come first.
    by_key: BTreeSet<(Option<K>, u32)>,
    by_timer: BTreeSet<(Stamp, u32)>,
}

impl<K> Default for SlotIndexes<K> {
    fn default() -> Self {
        SlotIndexes { by_key: BTreeSet::new(), by_timer: BTreeSet::new() }
    }
}

impl<R: Entry> Indexes<Slot<R>> for SlotIndexes<R::Key> {
    type Key = (Option<R::Key>, Option<Stamp>);

    fn key(slot: &Slot<R>) -> Self::Key {
        (slot.entry.as_ref().map(R::key), slot.entry.as_ref().and_then(R::timer))
    }

    fn insert(&mut self, (key, timer): Self::Key, number: u32) {
        self.by_key.insert((key, number));
        self.by_timer.extend(timer.map(|started| (started, number)));
    }

    fn remove(&mut self, (key, timer): Self::Key, number: u32) {
        self.by_key.remove(&(key, number));
        if let Some(started) = timer {
            self.by_timer.remove(&(started, number));
        }
    }
}

pub struct Slab<R: Entry>(Table<Slot<R>>);

impl<R: Entry> Default for Slab<R> {
    fn default() -> Self {
        Slab(Table::default())
    }
}

impl<R: Entry> Slab<R> {
    pub(super) fn table(&mut self) -> &mut Table<Slot<R>> {
        &mut self.0
    }

    pub fn get(&self, number: u32) -> Option<Numbered<R>> {
        let slot = self.0.get(number as usize)?;
        Some(Numbered { number, stamp: slot.stamp, generation: slot.generation, entry: slot.entry? })
    }

    /// Looks an entry up again as it is now, and never finds a later one that has its number.
    pub fn find(&self, earlier: &Numbered<R>) -> Option<Numbered<R>> {
        self.get(earlier.number).filter(|now| now.generation == earlier.generation)
    }

    /// Every entry, by rising number.
    pub fn iter(&self) -> impl Iterator<Item = Numbered<R>> {
        (0..self.0.len() as u32).filter_map(|number| self.get(number))
    }

    /// The entries whose timer runs, the longest-running first.
    pub fn timed(&self) -> impl Iterator<Item = Numbered<R>> {
        self.0.indexes().by_timer.iter().filter_map(|&(_, number)| self.get(number))
    }

    fn lowest_with(&self, key: Option<R::Key>) -> Option<u32> {
        self.0.indexes().by_key.range((key, 0)..=(key, u32::MAX)).next().map(|&(_, number)| number)
    }

    pub fn with_key(&self, key: R::Key) -> Option<Numbered<R>> {
        self.get(self.lowest_with(Some(key))?)
    }

    pub fn add(&mut self, entry: R) -> Numbered<R> {
        self.put(self.lowest_with(None).unwrap_or(self.0.len() as u32), entry)
    }

    /// Files an entry under a number of the caller's choosing.
    pub fn put(&mut self, number: u32, entry: R) -> Numbered<R> {
        while self.0.len() <= number as usize {
            self.0.push(Slot { stamp: Stamp::default(), generation: 0, entry: None });
        }
        self.replace(number, entry)
    }

    /// Puts a new entry in the place of one that is there.
    pub fn replace(&mut self, number: u32, entry: R) -> Numbered<R> {
        self.0.edit(number as usize, |slot| {
            slot.generation = slot.generation.wrapping_add(1);
            slot.entry = Some(entry);
        });
        let Slot { stamp, generation, .. } = self.0[number as usize];
        Numbered { number, stamp, generation, entry }
    }

    pub fn edit(&mut self, number: u32, change: impl FnOnce(&mut R)) {
        self.0.edit(number as usize, |slot| slot.entry.as_mut().map(change));
    }

    /// Stamps every entry as if it had changed.
    pub fn restamp(&mut self) {
        for number in 0..self.0.len() {
            self.0.edit(number, |_| ());
        }
    }

    pub fn remove(&mut self, number: u32) {
        self.0.edit(number as usize, |slot| slot.entry = None);
    }
}
