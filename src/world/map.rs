//! The table of sectors.
//!
//! An update changes the [`Stores`](super::Stores) of every owned sector, and little else. So the stores have an undo log of their own,
//! and their own chunks in the save. Those are loaded last, and replace the stores in the chunks of whole sectors.

use std::collections::BTreeSet;
use std::ops::Index;

use super::ground::SectorIndexes;
use super::record::decode_rows;
use super::stores_log::StoresLog;
use super::table::{ChunkSink, Row};
use super::{CountryId, Grid, Ground, Lease, Life, Logged, Place, Sector, Stamp, Stretch, Table, chunks, effort};

/// The chunks of stores are numbered from here.
const FIRST_STORES_CHUNK: u64 = 1 << 32;
/// More would make an update faster, but would not fit the one page that an order logs.
const STORES_PER_CHUNK: usize = 64;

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
    lent: StoresLog,
    /// The chunks of stores that wait to be saved, counted from 0.
    unsaved_stores: Vec<u32>,
}

impl Sectors {
    pub(super) fn new(grid: Grid) -> Sectors {
        Sectors {
            grid,
            table: Table::new((0..grid.sector_count()).map(|index| Sector::blank(grid.place_at(index))).collect()),
            lent: StoresLog::default(),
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

    /// The sectors whose ground `is_wanted`, in map order.
    pub fn stretches_where(&self, is_wanted: impl Fn(Ground) -> bool) -> Vec<Stretch> {
        let (ground, mut stretches, mut end) = (self.all_ground(), Vec::new(), 0);
        while let Some(gap) = ground[end..].iter().position(|&next| is_wanted(next)) {
            let (start, owner) = (end + gap, ground[end + gap].owner);
            end = start + ground[start..].iter().take_while(|&&next| next.owner == owner && is_wanted(next)).count();
            stretches.push(Stretch { owner, numbers: start..end });
        }
        stretches
    }

    /// Each country's sectors, by its number and in map order. Reading them all this way is faster than through
    /// [`Sectors::owned_by`], whose sets lie scattered in memory.
    pub fn slices_by_owner(&self, countries: usize) -> Vec<Vec<&[Sector]>> {
        let mut lands = vec![Vec::new(); countries];
        for Stretch { owner, numbers } in self.stretches_where(|ground| ground.owner != CountryId::NOBODY) {
            lands[usize::from(owner)].push(&self.iter().as_slice()[numbers]);
        }
        lands
    }

    /// A stretch of one sector.
    pub fn stretch_at(&self, at: Place) -> Stretch {
        let number = self.grid.index(at);
        Stretch { owner: self.ground(at).owner, numbers: number..number + 1 }
    }

    /// Lends out these stretches, which must be in map order, as a lease for each of so many country numbers. The ground
    /// of all sectors comes with them.
    pub fn lend(&mut self, stretches: &[Stretch], countries: usize) -> (Vec<Lease<'_>>, &[Ground]) {
        self.table.effort.spend(effort::EDIT * Stretch::total(stretches));
        let clock = self.table.clock();
        let logs = self.lent.begin_loan(stretches, self.table.log_length(), countries, self.table.len());
        let mut leases: Vec<Lease> =
            logs.iter_mut().zip(0..).map(|(log, owner)| Lease::new(CountryId(owner), log, clock)).collect();
        let ((mut rest, indexes), mut passed) = (self.table.unlogged(), 0);
        for Stretch { owner, numbers } in stretches {
            let (sectors, after) = rest[numbers.start - passed..].split_at_mut(numbers.len());
            leases[usize::from(*owner)].add(numbers.start, sectors);
            rest = after;
            passed = numbers.end;
        }
        (leases, &indexes.ground)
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
        while let Some(loan) = self.lent.pop_since(mark) {
            self.table.roll_back(loan.table_mark);
            for part in loan.parts {
                for (number, stores) in part.runs.into_iter().flatten().zip(part.before) {
                    self.table.unlogged().0[number].set_stores(stores);
                }
            }
        }
        self.table.roll_back(mark - self.lent.mark());
    }

    fn keep_changes(&mut self) {
        let edited = self.table.changes().filter(|(_, before, after)| before.stores() != after.stores());
        let edited = edited.map(|(number, ..)| number as usize..number as usize + 1);
        for run in edited.chain(self.lent.runs().cloned()) {
            for chunk in run.start / STORES_PER_CHUNK..run.end.div_ceil(STORES_PER_CHUNK) {
                if self.unsaved_stores.last() != Some(&(chunk as u32)) {
                    self.unsaved_stores.push(chunk as u32);
                }
            }
        }
        self.lent.clear();
        self.table.keep_changes();
    }

    fn unsaved_count(&self) -> usize {
        self.table.unsaved_count() + self.unsaved_stores.len()
    }

    fn take_unsaved(&mut self, sink: &mut ChunkSink) -> postcard::Result<()> {
        self.table.take_unsaved(sink)?;
        let rows = self.table.iter().as_slice();
        let stores_of = |chunk: u32| {
            let sectors = rows.chunks(STORES_PER_CHUNK).nth(chunk as usize).unwrap_or_default();
            sectors.iter().map(Sector::stores).collect::<Vec<_>>()
        };
        chunks::drain(
            &mut self.unsaved_stores,
            STORES_PER_CHUNK,
            &|chunk, encoder| encoder.rows(&stores_of(chunk)),
            &mut |chunk, bytes| sink(FIRST_STORES_CHUNK + u64::from(chunk), Some(bytes)),
        )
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
