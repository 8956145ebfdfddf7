//! A table whose rows come and go, under keys of the caller's choosing.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::effort::{self, Effort};
use super::record::{Encoder, Record};
#[cfg(test)]
use super::sample::SampleChunks;
use super::table::ChunkSink;
use super::{CountryId, Logged, Stamp};

const COUNTRY_SHIFT: u32 = 40;

/// A key that keeps one country's rows together, in the order of `number`.
pub fn key(country: CountryId, number: u64) -> u64 {
    u64::from(country.0) << COUNTRY_SHIFT | number
}

/// Rows by key. They are logged like those of a [`Table`](super::Table), and stored one at a time.
pub struct KeyedTable<R> {
    rows: BTreeMap<u64, R>,
    undo: Vec<(u64, Option<R>)>,
    unsaved: BTreeSet<u64>,
    /// The [`key`] of every row that has been removed since the table was loaded had a number below this.
    fresh_number: u64,
    /// Which group a row is in, for a table that keeps track of that.
    group_of: Option<fn(&R) -> u64>,
    /// The keys of each group's rows.
    groups: BTreeMap<u64, BTreeSet<u64>>,
    /// How many rows each country has, by its number.
    counts: Vec<usize>,
    pub(super) effort: Effort,
}

impl<R> Default for KeyedTable<R> {
    fn default() -> Self {
        KeyedTable {
            rows: BTreeMap::new(),
            undo: Vec::new(),
            unsaved: BTreeSet::new(),
            fresh_number: 0,
            group_of: None,
            groups: BTreeMap::new(),
            counts: Vec::new(),
            effort: Effort::default(),
        }
    }
}

impl<R> KeyedTable<R> {
    /// An empty table that also finds its rows by group.
    pub fn grouped_by(group_of: fn(&R) -> u64) -> Self {
        KeyedTable { group_of: Some(group_of), ..KeyedTable::default() }
    }

    /// The keys of the rows that are in the same group as `row`, lowest first.
    pub fn keys_like(&self, row: &R) -> impl ExactSizeIterator<Item = u64> {
        let group = self.group_of.and_then(|group_of| self.groups.get(&group_of(row)));
        group.map(BTreeSet::iter).unwrap_or_default().copied()
    }

    /// Files or removes a row without logging it, and returns the one that had the key.
    fn set(&mut self, key: u64, row: Option<R>) -> Option<R> {
        if let Some(group_of) = self.group_of {
            if let Some(old) = self.rows.get(&key) {
                let keys = self.groups.entry(group_of(old)).or_default();
                keys.remove(&key);
                if keys.is_empty() {
                    self.groups.remove(&group_of(old));
                }
            }
            if let Some(new) = &row {
                self.groups.entry(group_of(new)).or_default().insert(key);
            }
        }
        let (country, added) = (usize::from((key >> COUNTRY_SHIFT) as u16), usize::from(row.is_some()));
        let before = match row {
            Some(row) => self.rows.insert(key, row),
            None => self.rows.remove(&key),
        };
        self.counts.resize(self.counts.len().max(country + 1), 0);
        self.counts[country] = self.counts[country] + added - usize::from(before.is_some());
        before
    }
}

impl<R: Clone> KeyedTable<R> {
    pub fn get(&self, key: u64) -> Option<&R> {
        self.rows.get(&key)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (u64, &R)> {
        self.rows.iter().map(|row| self.glance_at(row))
    }

    fn glance_at<'a>(&self, (&key, row): (&u64, &'a R)) -> (u64, &'a R) {
        self.effort.spend(effort::GLANCE);
        (key, row)
    }

    /// The rows that were filed under this country's [`key`]s.
    pub fn of(&self, country: CountryId) -> impl DoubleEndedIterator<Item = (u64, &R)> {
        let first = key(country, 0);
        self.rows.range(first..first + (1 << COUNTRY_SHIFT)).map(|row| self.glance_at(row))
    }

    /// How many rows [`KeyedTable::of`] gives.
    pub fn count_of(&self, country: CountryId) -> usize {
        self.counts.get(usize::from(country)).copied().unwrap_or(0)
    }

    /// The rows of a range of groups, in a table that is [grouped](KeyedTable::grouped_by).
    pub fn in_groups(&self, groups: Range<u64>) -> impl Iterator<Item = (u64, &R)> {
        self.effort.spend(effort::VISIT);
        let keys = self.groups.range(groups).flat_map(|(_, keys)| keys);
        keys.filter_map(|key| self.rows.get_key_value(key)).map(|row| self.glance_at(row))
    }

    /// Every row, with the country and the number that its [`key`] was made of.
    pub fn by_country(&self) -> impl Iterator<Item = (CountryId, u64, &R)> {
        self.iter().map(|(key, row)| (CountryId((key >> COUNTRY_SHIFT) as u16), key % (1 << COUNTRY_SHIFT), row))
    }

    /// Each key that the present step has written, with its country and the row that it had before.
    pub(super) fn changes(&self) -> impl Iterator<Item = (CountryId, u64, Option<&R>)> {
        self.undo.iter().map(|(key, before)| (CountryId((key >> COUNTRY_SHIFT) as u16), *key, before.as_ref()))
    }

    pub fn put(&mut self, key: u64, row: R) {
        self.effort.spend(effort::PUT);
        let before = self.set(key, Some(row));
        self.undo.push((key, before));
    }

    /// Files a row after all the others.
    pub fn append(&mut self, row: R) {
        self.put(self.rows.last_key_value().map_or(0, |(last, _)| last + 1), row);
    }

    /// Files a row after all of this country's, and after all that it has had. A key that a command remembers
    /// across a question therefore never comes to mean a later row.
    pub fn append_for(&mut self, country: CountryId, row: R) {
        let next = self.of(country).next_back().map_or(key(country, 0), |(last, _)| last + 1);
        self.put(next.max(key(country, self.fresh_number)), row);
    }

    pub fn remove(&mut self, key: u64) {
        if let Some(before) = self.set(key, None) {
            self.undo.push((key, Some(before)));
            self.fresh_number = self.fresh_number.max(key % (1 << COUNTRY_SHIFT) + 1);
        }
    }

    pub fn remove_all_of(&mut self, country: CountryId) {
        let keys: Vec<u64> = self.of(country).map(|(key, _)| key).collect();
        for key in keys {
            self.remove(key);
        }
    }

    pub fn edit_all(&mut self, change: impl Fn(&mut R)) {
        let rows: Vec<(u64, R)> = self.iter().map(|(key, row)| (key, row.clone())).collect();
        for (key, mut row) in rows {
            change(&mut row);
            self.put(key, row);
        }
    }

    /// Replaces each row by what `revised` makes of it, or removes it. Only the rows that change are written.
    pub fn revise(&mut self, revised: impl Fn(&R) -> Option<R>)
    where
        R: PartialEq,
    {
        let change = |(key, row): (u64, &R)| Some((key, revised(row))).filter(|(_, new)| new.as_ref() != Some(row));
        for (key, row) in self.iter().filter_map(change).collect::<Vec<_>>() {
            match row {
                Some(row) => self.put(key, row),
                None => self.remove(key),
            }
        }
    }

    pub fn remove_where(&mut self, unwanted: impl Fn(&R) -> bool) {
        let keys: Vec<u64> = self.iter().filter(|(_, row)| unwanted(row)).map(|(key, _)| key).collect();
        for key in keys {
            self.remove(key);
        }
    }
}

impl<R: Record> Logged for KeyedTable<R> {
    fn set_stamp(&mut self, _: Stamp) {}

    #[inline]
    fn mark(&mut self) -> usize {
        self.undo.len()
    }

    fn roll_back(&mut self, mark: usize) {
        for (key, before) in self.undo.split_off(mark).into_iter().rev() {
            self.set(key, before);
        }
    }

    fn keep_changes(&mut self) {
        if self.undo.is_empty() {
            return;
        }
        let changed = self.undo.drain(..).filter(|(key, before)| before.as_ref() != self.rows.get(key));
        self.unsaved.extend(changed.map(|(key, _)| key));
    }

    fn unsaved_count(&self) -> usize {
        self.unsaved.len()
    }

    fn take_unsaved(&mut self, sink: &mut ChunkSink) -> postcard::Result<()> {
        let mut encoder = Encoder::default();
        for key in std::mem::take(&mut self.unsaved) {
            sink(key, self.rows.get(&key).map(|row| encoder.row(row)).transpose()?);
        }
        Ok(())
    }

    fn load(&mut self, key: u64, bytes: &[u8]) -> postcard::Result<()> {
        self.set(key, Some(postcard::from_bytes(bytes)?));
        Ok(())
    }

    fn contents(&self) -> postcard::Result<Vec<u8>> {
        postcard::to_stdvec(&self.rows)
    }

    #[cfg(test)]
    fn sample_chunks(&self) -> SampleChunks {
        SampleChunks::of(key(CountryId(1), 1), |row: R| Encoder::default().row(&row).unwrap().to_vec())
    }
}
