//! The table of sectors, and its indexes.

use std::collections::BTreeSet;
use std::ops::Index;

use super::table::{Indexes, Row};
use super::{CountryId, Grid, Place, Plague, Sector, Stamp, Table};
use crate::config::{Designation, Item, Percent};

impl Row for Sector {
    const PER_CHUNK: usize = 16;
    type Indexes = SectorIndexes;

    fn set_stamp(&mut self, now: Stamp) {
        self.stamp = now;
    }

    fn set_access(&mut self, etus: u16) {
        self.access = etus;
    }
}

/// The little of a sector that maps and path searches read. It is kept apart, in a twentieth of the space,
/// because they read hundreds of sectors and would otherwise spend their time waiting for memory.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ground {
    pub owner: CountryId,
    pub designation: Designation,
    pub efficiency: Percent,
    pub road: Percent,
    pub life: Life,
}

/// What an update would find to do in a sector.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Life {
    /// Nothing: the sector has no owner, and nobody and nothing that acts.
    #[default]
    Dormant,
    Active,
    /// The sector has fallout.
    Contaminated,
}

impl Sector {
    #[inline]
    pub fn ground(&self) -> Ground {
        let &Sector { owner, designation, efficiency, road, .. } = self;
        let life = match () {
            () if self.fallout > 0 => Life::Contaminated,
            () if owner != CountryId::NOBODY || self.has_leftovers() => Life::Active,
            () => Life::Dormant,
        };
        Ground { owner, designation, efficiency, road, life }
    }

    fn has_leftovers(&self) -> bool {
        let has_people = self.is_peopled() || self.stock[Item::Workers] > 0 || self.guerrillas > 0;
        let has_work = self.avail > 0 || self.stopped || self.new_designation != self.designation;
        has_people || has_work || self.plague.stage != Plague::default().stage
    }
}

#[derive(Default)]
pub struct SectorIndexes {
    /// Each country's sectors. Unowned sectors, the great majority, are left out.
    by_owner: Vec<BTreeSet<Place>>,
    /// The ground of each sector, by its number.
    ground: Vec<Ground>,
    /// How often any ground has changed. Rebuilding the indexes starts the count again.
    ground_changes: u64,
}

impl Indexes<Sector> for SectorIndexes {
    type Key = (Place, Ground);

    #[inline]
    fn key(sector: &Sector) -> Self::Key {
        (sector.at, sector.ground())
    }

    fn insert(&mut self, (at, ground): Self::Key, number: u32) {
        self.ground_changes += 1;
        self.ground.resize(self.ground.len().max(number as usize + 1), Ground::default());
        self.ground[number as usize] = ground;
        if ground.owner != CountryId::NOBODY {
            self.by_owner.resize_with(self.by_owner.len().max(usize::from(ground.owner) + 1), BTreeSet::new);
            self.by_owner[usize::from(ground.owner)].insert(at);
        }
    }

    fn remove(&mut self, (at, ground): Self::Key, _: u32) {
        if let Some(places) = self.by_owner.get_mut(usize::from(ground.owner)) {
            places.remove(&at);
        }
    }

    fn change(&mut self, before: Self::Key, after: Self::Key, number: u32) {
        if (before.0, before.1.owner) == (after.0, after.1.owner) {
            self.ground_changes += 1;
            self.ground[number as usize] = after.1;
        } else {
            self.remove(before, number);
            self.insert(after, number);
        }
    }
}

pub struct Sectors {
    grid: Grid,
    table: Table<Sector>,
}

impl Sectors {
    pub(super) fn new(grid: Grid) -> Sectors {
        Sectors {
            grid,
            table: Table::new((0..grid.sector_count()).map(|index| Sector::blank(grid.place_at(index))).collect()),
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

    /// A value that changes whenever the [`Ground`] of a sector does, and with each step.
    pub fn ground_version(&self) -> (u64, u64) {
        (self.table.span(), self.table.indexes().ground_changes)
    }

    /// The sectors that are not dormant, in map order.
    pub fn active(&self) -> impl Iterator<Item = (Place, Ground)> {
        let grid = self.grid;
        self.table.indexes().ground.chunks(grid.width as usize / 2).zip(0..).flat_map(move |(row, y)| {
            let active = row.iter().zip(0..).filter(|(ground, _)| ground.life != Life::Dormant);
            active.map(move |(&ground, column)| (grid.place(2 * column + y % 2, y), ground))
        })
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
