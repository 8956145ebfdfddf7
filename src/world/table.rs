//! A numbered table with one write path, and the undo log behind it.
//!
//! The log does four jobs: it rolls back a panic, gives forecasts a savepoint, tells the store what to write, and tells
//! live views what has changed.

use std::collections::BTreeSet;
use std::ops::{Deref, Index};

use super::effort::{self, Effort};
use super::record::{Encoder, Record, decode_rows};
#[cfg(test)]
use super::sample::SampleChunks;
use super::undo_log::UndoLog;
use super::{Stamp, chunks};

/// What a [`Table`] holds.
pub trait Row: Record {
    /// How many neighbouring rows are stored together. More makes an update faster and one order slower.
    const PER_CHUNK: usize = 1;

    /// Ways to find rows other than by number. They are never stored.
    type Indexes: Indexes<Self>;

    fn set_stamp(&mut self, _now: Stamp) {}

    /// Notes how many of the turn's ETUs the row has had its mobility for.
    fn set_access(&mut self, _etus: u16) {}

    /// Whether an edit has left the row's chunk to be stored again.
    fn needs_storing(&self, before: &Self) -> bool {
        self != before
    }
}

pub trait Indexes<R>: Default + Send {
    /// The part of a row that the indexes depend on.
    type Key: PartialEq;

    fn key(row: &R) -> Self::Key;
    fn insert(&mut self, key: Self::Key, number: u32);
    fn remove(&mut self, key: Self::Key, number: u32);

    fn change(&mut self, before: Self::Key, after: Self::Key, number: u32) {
        self.remove(before, number);
        self.insert(after, number);
    }
}

impl<R> Indexes<R> for () {
    type Key = ();

    fn key(_: &R) {}
    fn insert(&mut self, (): (), _: u32) {}
    fn remove(&mut self, (): (), _: u32) {}
}

/// Where a table's changed chunks go: the chunk's number, and its bytes unless it is gone.
pub type ChunkSink<'a> = dyn FnMut(u64, Option<&[u8]>) + 'a;

/// What the world and the store need of any table, whatever its rows.
pub trait Logged: Send {
    fn set_stamp(&mut self, now: Stamp);
    /// The present length of the undo log, to roll back to.
    fn mark(&mut self) -> usize;
    fn roll_back(&mut self, mark: usize);
    fn keep_changes(&mut self);
    /// How many chunks wait to be stored, at most.
    fn unsaved_count(&self) -> usize;
    fn has_unsaved(&self) -> bool {
        self.unsaved_count() > 0
    }
    /// Encodes each chunk that has changed since the last call.
    fn take_unsaved(&mut self, sink: &mut ChunkSink) -> postcard::Result<()>;
    fn load(&mut self, chunk: u64, bytes: &[u8]) -> postcard::Result<()>;
    /// Every row, encoded without the stamp that the table gave it. Two tables of one kind can be compared by this.
    fn contents(&self) -> postcard::Result<Vec<u8>>;
    #[cfg(test)]
    fn sample_chunks(&self) -> SampleChunks;
}

pub struct Table<R: Row> {
    rows: Vec<R>,
    indexes: R::Indexes,
    now: Stamp,
    /// The turn's clock.
    etus: u16,
    undo: UndoLog<R>,
    /// How often the indexes have changed.
    index_changes: u64,
    unsaved_chunks: Vec<u32>,
    /// Chunks that have changed, but are stored only once they are [released](Table::release_deferred).
    deferred_chunks: BTreeSet<u32>,
    /// Whether the present step's changes are to be deferred.
    is_deferring: bool,
    /// Stays set if an edit panics, which leaves a row out of step with the indexes.
    mid_edit: bool,
    pub(super) effort: Effort,
}

impl<R: Row> Default for Table<R> {
    fn default() -> Self {
        Table::new(Vec::new())
    }
}

impl<R: Row> Table<R> {
    /// A table of blank rows, which need no storing until they are edited.
    pub fn new(rows: Vec<R>) -> Self {
        let mut table = Table {
            undo: UndoLog::for_rows(rows.len()),
            rows,
            indexes: R::Indexes::default(),
            now: Stamp::default(),
            etus: 0,
            index_changes: 0,
            unsaved_chunks: Vec::new(),
            deferred_chunks: BTreeSet::new(),
            is_deferring: false,
            mid_edit: false,
            effort: Effort::default(),
        };
        table.rebuild_indexes();
        table
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn get(&self, number: usize) -> Option<&R> {
        self.rows.get(number)
    }

    pub fn iter(&self) -> std::slice::Iter<'_, R> {
        self.rows.iter()
    }

    pub(super) fn index_changes(&self) -> u64 {
        self.index_changes
    }

    pub(super) fn log_length(&self) -> usize {
        self.undo.entries().len()
    }

    /// The stamp that an edit gives a row, and the turn's clock.
    pub(super) fn clock(&self) -> (Stamp, u16) {
        (self.now, self.etus)
    }

    /// The rows, for a caller that has an undo log of its own and changes nothing that an index depends on.
    pub(super) fn unlogged(&mut self) -> (&mut [R], &R::Indexes) {
        (&mut self.rows, &self.indexes)
    }

    pub(super) fn indexes(&self) -> &R::Indexes {
        &self.indexes
    }

    /// The one way to change a row.
    pub fn edit<T>(&mut self, number: impl Into<usize>, change: impl FnOnce(&mut R) -> T) -> T {
        let number = number.into();
        let before = self.begin_edit(number);
        let interrupted = std::mem::replace(&mut self.mid_edit, true);
        let result = change(&mut self.rows[number]);
        self.mid_edit = interrupted;
        self.end_edit(number, before);
        result
    }

    /// The ends of an edit are compiled once for a table, and not for each of hundreds of closures.
    #[inline(never)]
    fn begin_edit(&mut self, number: usize) -> <R::Indexes as Indexes<R>>::Key {
        let row = &self.rows[number];
        if self.undo.log(number, || row.clone()) {
            self.effort.spend(effort::EDIT);
        }
        R::Indexes::key(row)
    }

    #[inline(never)]
    fn end_edit(&mut self, number: usize, before: <R::Indexes as Indexes<R>>::Key) {
        self.rows[number].set_stamp(self.now);
        self.rows[number].set_access(self.etus);
        self.reindex(number, before);
    }

    pub(super) fn set_etus(&mut self, etus: u16) {
        self.etus = etus;
    }

    /// Gives a row what the turn's clock has brought it, which no index may depend on. That is not logged, stamped or
    /// stored for its own sake, since it follows from the row as it was last stored.
    pub(super) fn accrue(&mut self, number: usize, change: impl FnOnce(&mut R)) {
        change(&mut self.rows[number]);
        self.rows[number].set_access(self.etus);
    }

    /// Puts in a row of an import, which keeps the ETU that it has been credited up to.
    pub(super) fn restore(&mut self, number: usize, row: R, access: u16) {
        self.edit(number, |old| *old = row);
        self.rows[number].set_access(access);
    }

    /// Adds a blank row. It is stored even if it stays blank, so that a save has no gaps.
    pub fn push(&mut self, blank: R) {
        self.unsaved_chunks.push((self.rows.len() / R::PER_CHUNK) as u32);
        self.append(blank);
    }

    /// Lets the present step's changes stay out of commits until they are released.
    pub(super) fn defer_changes(&mut self) {
        self.is_deferring = true;
    }

    /// Has the next commit store the changes that were deferred.
    pub(super) fn release_deferred(&mut self) {
        self.unsaved_chunks.extend(std::mem::take(&mut self.deferred_chunks));
    }

    /// The rows that the present step has edited.
    pub fn edited(&self) -> impl Iterator<Item = &R> {
        self.undo.entries().iter().map(|(number, _)| &self.rows[*number as usize])
    }

    /// The number of each row that the present step has edited, with the row as it was before an edit and as it is.
    pub(super) fn changes(&self) -> impl Iterator<Item = (u32, &R, &R)> {
        self.undo.entries().iter().map(|(number, before)| (*number, before, &self.rows[*number as usize]))
    }

    fn append(&mut self, row: R) {
        self.indexes.insert(R::Indexes::key(&row), self.rows.len() as u32);
        self.rows.push(row);
        self.undo.add_row();
        self.index_changes += 1;
    }

    /// Puts in a row that is being loaded or restored.
    pub(super) fn replace(&mut self, number: usize, row: R) {
        let before = R::Indexes::key(&std::mem::replace(&mut self.rows[number], row));
        self.reindex(number, before);
    }

    #[inline]
    fn reindex(&mut self, number: usize, before: <R::Indexes as Indexes<R>>::Key) {
        let after = R::Indexes::key(&self.rows[number]);
        if after != before {
            self.indexes.change(before, after, number as u32);
            self.index_changes += 1;
        }
    }

    fn rebuild_indexes(&mut self) {
        self.indexes = R::Indexes::default();
        self.index_changes += 1;
        for (row, number) in self.rows.iter().zip(0..) {
            self.indexes.insert(R::Indexes::key(row), number);
        }
    }
}

impl<R: Row, N: Into<usize>> Index<N> for Table<R> {
    type Output = R;

    fn index(&self, number: N) -> &R {
        &self.rows[number.into()]
    }
}

impl<R: Row> Logged for Table<R> {
    fn set_stamp(&mut self, now: Stamp) {
        self.now = now;
    }

    #[inline]
    fn mark(&mut self) -> usize {
        self.undo.mark()
    }

    fn roll_back(&mut self, mark: usize) {
        while self.undo.mark() > mark
            && let Some((number, before)) = self.undo.pop()
        {
            self.replace(number as usize, before);
        }
        if std::mem::take(&mut self.mid_edit) {
            self.rebuild_indexes();
        }
    }

    fn keep_changes(&mut self) {
        let is_deferring = std::mem::take(&mut self.is_deferring);
        if self.undo.entries().is_empty() {
            return;
        }
        let first_new = self.unsaved_chunks.len();
        for (number, before) in self.undo.entries() {
            let chunk = number / R::PER_CHUNK as u32;
            if self.unsaved_chunks.last() != Some(&chunk) && self.rows[*number as usize].needs_storing(before) {
                self.unsaved_chunks.push(chunk);
            }
        }
        self.undo.clear();
        if is_deferring {
            self.deferred_chunks.extend(self.unsaved_chunks.drain(first_new..));
        }
    }

    fn unsaved_count(&self) -> usize {
        self.unsaved_chunks.len()
    }

    fn take_unsaved(&mut self, sink: &mut ChunkSink) -> postcard::Result<()> {
        let rows = &self.rows;
        let rows_of = |chunk: u32| rows.chunks(R::PER_CHUNK).nth(chunk as usize).unwrap_or_default();
        chunks::drain(
            &mut self.unsaved_chunks,
            R::PER_CHUNK,
            &|chunk, encoder| encoder.rows(rows_of(chunk)),
            &mut |chunk, bytes| sink(chunk.into(), Some(bytes)),
        )
    }

    fn load(&mut self, chunk: u64, bytes: &[u8]) -> postcard::Result<()> {
        let first = (chunk as usize).saturating_mul(R::PER_CHUNK).min(self.rows.len() + 1);
        for (number, row) in (first..).zip(decode_rows(bytes)?) {
            match number.cmp(&self.rows.len()) {
                std::cmp::Ordering::Less => self.replace(number, row),
                std::cmp::Ordering::Equal => self.append(row),
                std::cmp::Ordering::Greater => return Err(postcard::Error::DeserializeBadEncoding),
            }
        }
        Ok(())
    }

    fn contents(&self) -> postcard::Result<Vec<u8>> {
        let mut rows = self.rows.clone();
        for row in &mut rows {
            row.set_stamp(Stamp::default());
            row.set_access(0);
        }
        Ok(Encoder::default().rows(&rows)?.to_vec())
    }

    /// The sample fills rows 0 and 1, since its ids and numbers are all 1.
    #[cfg(test)]
    fn sample_chunks(&self) -> SampleChunks {
        SampleChunks::of(0, |row: R| Encoder::default().rows(&[row.clone(), row]).unwrap().to_vec())
    }
}

/// A table of one row.
pub struct Single<R: Row>(Table<R>);

impl<R: Row> Default for Single<R> {
    fn default() -> Self {
        Single(Table::new(vec![R::default()]))
    }
}

impl<R: Row> Single<R> {
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut R) -> T) -> T {
        self.0.edit(0_usize, change)
    }

    pub(super) fn is_edited(&self) -> bool {
        self.0.changes().any(|(_, before, after)| before != after)
    }

    pub(super) fn table(&mut self) -> &mut Table<R> {
        &mut self.0
    }
}

impl<R: Row> Deref for Single<R> {
    type Target = R;

    fn deref(&self) -> &R {
        &self.0.rows[0]
    }
}
