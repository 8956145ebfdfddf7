//! A table of numbered entries that come and go, such as lots and loans. A new one takes the lowest free number.

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::table::{Indexes, Row};
use super::{Stamp, Table};

/// What a [`Register`] holds.
pub trait Entry: Copy + PartialEq + Serialize + DeserializeOwned {
    /// What an entry can be found by, besides its number.
    type Key: Copy + Ord;

    fn key(&self) -> Self::Key;
}

/// A copy of an entry, with its number. It may be carried across a question, to [`Register::find`] the entry again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Numbered<R> {
    pub number: u32,
    /// When it last changed.
    pub stamp: Stamp,
    generation: u32,
    entry: R,
}

impl<R> std::ops::Deref for Numbered<R> {
    type Target = R;

    fn deref(&self) -> &R {
        &self.entry
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Slot<R> {
    stamp: Stamp,
    /// How many entries have had this number.
    generation: u32,
    entry: Option<R>,
}

impl<R: Entry> Row for Slot<R> {
    type Indexes = ByKey<R::Key>;

    fn set_stamp(&mut self, now: Stamp) {
        self.stamp = now;
    }
}

/// Free numbers have no key, and so come first.
pub struct ByKey<K>(BTreeSet<(Option<K>, u32)>);

impl<K> Default for ByKey<K> {
    fn default() -> Self {
        ByKey(BTreeSet::new())
    }
}

impl<R: Entry> Indexes<Slot<R>> for ByKey<R::Key> {
    type Key = Option<R::Key>;

    fn key(slot: &Slot<R>) -> Self::Key {
        slot.entry.as_ref().map(R::key)
    }

    fn insert(&mut self, key: Self::Key, number: u32) {
        self.0.insert((key, number));
    }

    fn remove(&mut self, key: Self::Key, number: u32) {
        self.0.remove(&(key, number));
    }
}

pub struct Register<R: Entry>(Table<Slot<R>>);

impl<R: Entry> Default for Register<R> {
    fn default() -> Self {
        Register(Table::default())
    }
}

impl<R: Entry> Register<R> {
    pub(super) fn table(&mut self) -> &mut Table<Slot<R>> {
        &mut self.0
    }

    pub fn get(&self, number: u32) -> Option<Numbered<R>> {
        let slot = self.0.get(number as usize)?;
        Some(Numbered { number, stamp: slot.stamp, generation: slot.generation, entry: slot.entry? })
    }

    /// The same entry as it is now, and never a later one that has its number.
    pub fn find(&self, earlier: &Numbered<R>) -> Option<Numbered<R>> {
        self.get(earlier.number).filter(|now| now.generation == earlier.generation)
    }

    /// By rising number.
    pub fn iter(&self) -> impl Iterator<Item = Numbered<R>> {
        (0..self.0.len() as u32).filter_map(|number| self.get(number))
    }

    /// The entries whose key is `first` or greater, by rising key.
    pub(super) fn starting_at(&self, first: R::Key) -> impl Iterator<Item = Numbered<R>> {
        self.0.indexes().0.range((Some(first), 0)..).filter_map(|&(_, number)| self.get(number))
    }

    /// Returns its number.
    pub fn add(&mut self, entry: R) -> u32 {
        let free = self.0.indexes().0.first().filter(|(key, _)| key.is_none()).map(|&(_, number)| number);
        let number = free.unwrap_or(self.0.len() as u32);
        if free.is_none() {
            self.0.push(Slot { stamp: Stamp::default(), generation: 0, entry: None });
        }
        self.replace(number, entry);
        number
    }

    /// Puts a new entry in the place of one that is there.
    pub fn replace(&mut self, number: u32, entry: R) {
        self.0.edit(number as usize, |slot| {
            slot.generation = slot.generation.wrapping_add(1);
            slot.entry = Some(entry);
        });
    }

    pub fn edit(&mut self, number: u32, change: impl FnOnce(&mut R)) {
        self.0.edit(number as usize, |slot| slot.entry.as_mut().map(change));
    }

    pub fn remove(&mut self, number: u32) {
        self.0.edit(number as usize, |slot| slot.entry = None);
    }
}
