//! The table of sectors.
//!
//! An update changes the [`Stores`] of every owned sector, and little else. So the stores have an undo log of their own,
//! and their own chunks in the save. Those are loaded last, and replace the stores in the chunks of whole sectors.

use std::collections::BTreeSet;
use std::ops::Index;

use super::ground::SectorIndexes;
use super::record::{Encoder, decode_rows};
use super::table::{ChunkSink, Row};
use super::undo_log::UndoLog;
use super::{CountryId, Grid, Ground, Land, Life, Logged, Place, Sector, Stamp, Stores, Table, cores, effort};

/// The chunks of stores are numbered from here.
const FIRST_STORES_CHUNK: u64 = 1 << 32;
/// More would make an update faster, but would not fit the one page that an order logs.
const STORES_PER_CHUNK: usize = 64;
/// So many are encoded on all cores, and then stored.
const CHUNKS_AT_ONCE: usize = 512;

impl Row for Sector {
    const PER_CHUNK: usize = 16;
    type Indexes = SectorIndexes;

    fn set_stamp(&mut self, now: Stamp) {
        self.stamp = now;
    }

    fn set_access(&mut self, etus: u16) {
        self.access = etus;
    }

    fn needs_storing(&self, before: &Sector) -> bool {
        self.differs_beyond_stores(before)
    }
}

pub struct Sectors {
    grid: Grid,
    table: Table<Sector>,
    /// The stores of the sectors that have been [lent](Sectors::lend), each with the length of the table's log then.
    lent: UndoLog<(Stores, u32)>,
    /// The chunks of stores that wait to be saved, counted from 0.
    unsaved_stores: Vec<u32>,
}

impl Sectors {
    pub(super) fn new(grid: Grid) -> Sectors {
        Sectors {
            grid,
            table: Table::new((0..grid.sector_count()).map(|index| Sector::blank(grid.place_at(index))).collect()),
            lent: UndoLog::for_rows(grid.sector_count()),
            unsaved_stores: Vec::new(),
        }
    }

    pub(super) fn table(&mut self) -> &mut Table<Sector> {
        &mut self.table
    }

    pub(super) fn changes(&self) -> impl Iterator<Item = (u32, &Sector, &Sector)> {
        self.table.changes()
    }

    #[inline]
    pub(super) fn effort(&self) -> usize {
        self.table.effort.spent()
    }

    /// A plain write. A change that could empty a sector, flood it or pass it on belongs in `rules::sectors::change`.
    #[inline]
    pub fn edit<T>(&mut self, at: Place, change: impl FnOnce(&mut Sector) -> T) -> T {
        self.table.edit(self.grid.index(at), change)
    }

    /// Lends out these sectors, which must be in map order, as the land of each of so many country numbers. The ground
    /// of all sectors comes with them.
    pub fn lend(&mut self, places: &[Place], countries: usize) -> (Vec<Land<'_>>, &[Ground]) {
        let (logged, (now, etus)) = (self.table.log_length() as u32, self.table.clock());
        self.table.effort.spend(effort::EDIT * places.len());
        self.lent.reserve_for(places.len());
        let (rows, indexes) = self.table.unlogged();
        let size = |owner: usize| indexes.by_owner.get(owner).map_or(0, BTreeSet::len).min(places.len());
        let mut lands: Vec<Vec<&mut Sector>> = (0..countries).map(|owner| Vec::with_capacity(size(owner))).collect();
        let (mut rows, mut next) = (rows.iter_mut(), 0);
        for number in places.iter().map(|&at| self.grid.index(at)) {
            let Some(sector) = rows.nth(number - next) else { break };
            let owner = indexes.ground[number].owner;
            if owner != CountryId::NOBODY && self.lent.log(number, || (sector.stores(), logged)) {
                sector.stamp = now;
                sector.access = etus;
            }
            lands[usize::from(owner)].push(sector);
            next = number + 1;
        }
        let lands = lands.into_iter().zip(0..).map(|(sectors, owner)| Land::new(CountryId(owner), sectors));
        (lands.collect(), &indexes.ground)
    }

    /// Puts in a sector of an import, as it is.
    pub fn restore(&mut self, sector: Sector) {
        self.table.restore(self.grid.index(sector.at), sector, sector.access);
    }

    /// Every sector, in map order.
    pub fn iter(&self) -> std::slice::Iter<'_, Sector> {
        self.table.iter()
    }

    #[inline]
    pub fn ground(&self, at: Place) -> Ground {
        self.table.indexes().ground[self.grid.index(at)]
    }

    /// The ground of every sector, in map order.
    pub fn all_ground(&self) -> &[Ground] {
        &self.table.indexes().ground
    }

    /// A number that goes up whenever the [`Ground`] of a sector changes.
    pub fn ground_version(&self) -> u64 {
        self.table.index_changes()
    }

    /// The sectors that are not dormant, in map order.
    pub fn active(&self) -> impl Iterator<Item = (Place, Ground)> {
        let grid = self.grid;
        self.table.indexes().ground.chunks(grid.width as usize / 2).zip(0..).flat_map(move |(row, y)| {
            let active = row.iter().zip(0..).filter(|(ground, _)| ground.life != Life::Dormant);
            active.map(move |(&ground, column)| (grid.place(2 * column + y % 2, y), ground))
        })
    }

    pub fn owned_count(&self) -> usize {
        self.table.indexes().by_owner.iter().map(BTreeSet::len).sum()
    }

    /// A country's sectors, in map order. Country 0 has none.
    pub fn owned_by(&self, owner: CountryId) -> impl ExactSizeIterator<Item = Place> {
        static NONE: BTreeSet<Place> = BTreeSet::new();
        self.table.indexes().by_owner.get(usize::from(owner)).unwrap_or(&NONE).iter().copied()
    }
}

impl Index<Place> for Sectors {
    type Output = Sector;

    #[inline]
    fn index(&self, at: Place) -> &Sector {
        &self.table[self.grid.index(at)]
    }
}

impl Logged for Sectors {
    fn set_stamp(&mut self, now: Stamp) {
        self.table.set_stamp(now);
    }

    fn mark(&mut self) -> usize {
        self.table.mark() + self.lent.mark()
    }

    /// Undoes the entries of both logs, the latest first.
    fn roll_back(&mut self, mark: usize) {
        while let [earlier @ .., (_, (_, logged))] = self.lent.entries()
            && earlier.len() + *logged as usize >= mark
            && let Some((number, (stores, logged))) = self.lent.pop()
        {
            self.table.roll_back(logged as usize);
            self.table.unlogged().0[number as usize].set_stores(stores);
        }
        self.table.roll_back(mark - self.lent.mark());
    }

    fn keep_changes(&mut self) {
        let edited = self.table.changes().filter(|(_, before, after)| before.stores() != after.stores());
        for number in edited.map(|(number, ..)| number).chain(self.lent.entries().iter().map(|entry| entry.0)) {
            let chunk = number / STORES_PER_CHUNK as u32;
            if self.unsaved_stores.last() != Some(&chunk) {
                self.unsaved_stores.push(chunk);
            }
        }
        self.lent.release();
        self.table.keep_changes();
    }

    fn unsaved_count(&self) -> usize {
        self.table.unsaved_count() + self.unsaved_stores.len()
    }

    fn take_unsaved(&mut self, sink: &mut ChunkSink) -> postcard::Result<()> {
        self.table.take_unsaved(sink)?;
        self.unsaved_stores.sort_unstable();
        self.unsaved_stores.dedup();
        let rows = self.table.iter().as_slice();
        for chunks in std::mem::take(&mut self.unsaved_stores).chunks(CHUNKS_AT_ONCE) {
            let mut jobs: Vec<_> = chunks.iter().map(|&chunk| (chunk, Ok(Vec::new()))).collect();
            let threads = cores::for_sectors(jobs.len() * STORES_PER_CHUNK);
            cores::share(threads, &mut jobs, |(chunk, bytes), encoder: &mut Encoder| {
                let sectors = rows.iter().skip(*chunk as usize * STORES_PER_CHUNK).take(STORES_PER_CHUNK);
                *bytes = encoder.rows(&sectors.map(Sector::stores).collect::<Vec<_>>()).map(<[u8]>::to_vec);
            });
            for (chunk, bytes) in jobs {
                sink(FIRST_STORES_CHUNK + u64::from(chunk), Some(&bytes?));
            }
        }
        Ok(())
    }

    fn load(&mut self, chunk: u64, bytes: &[u8]) -> postcard::Result<()> {
        let Some(chunk) = chunk.checked_sub(FIRST_STORES_CHUNK) else { return self.table.load(chunk, bytes) };
        let first = (chunk as usize).saturating_mul(STORES_PER_CHUNK).min(self.table.len());
        for (number, stores) in (first..).zip(decode_rows(bytes)?) {
            let mut sector = *self.table.get(number).ok_or(postcard::Error::DeserializeBadEncoding)?;
            sector.set_stores(stores);
            self.table.replace(number, sector);
        }
        Ok(())
    }

    fn contents(&self) -> postcard::Result<Vec<u8>> {
        self.table.contents()
    }

    #[cfg(test)]
    fn sample_chunks(&self) -> super::sample::SampleChunks {
        self.table.sample_chunks()
    }
}
