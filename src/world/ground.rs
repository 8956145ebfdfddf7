//! The indexes of the table of sectors.

use std::collections::BTreeSet;

use super::table::Indexes;
use super::{CountryId, Place, Plague, Sector};
use crate::config::{Designation, Item, Percent};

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
    /// The sector has fallout or guerrillas.
    Troubled,
}

impl Sector {
    #[inline]
    pub fn ground(&self) -> Ground {
        let &Sector { owner, designation, efficiency, road, .. } = self;
        let life = match () {
            () if self.fallout > 0 || self.guerrillas > 0 => Life::Troubled,
            () if owner != CountryId::NOBODY || self.has_leftovers() => Life::Active,
            () => Life::Dormant,
        };
        Ground { owner, designation, efficiency, road, life }
    }

    fn has_leftovers(&self) -> bool {
        let has_people = self.is_peopled() || self.stock[Item::Workers] > 0;
        let has_work = self.avail > 0 || self.stopped || self.new_designation != self.designation;
        has_people || has_work || self.plague.stage != Plague::default().stage
    }
}

#[derive(Default)]
pub struct SectorIndexes {
    /// Each country's sectors. Unowned sectors, the great majority, are left out.
    pub(super) by_owner: Vec<BTreeSet<Place>>,
    /// The ground of each sector, by its number.
    pub(super) ground: Vec<Ground>,
}

impl Indexes<Sector> for SectorIndexes {
    type Key = (Place, Ground);

    #[inline]
    fn key(sector: &Sector) -> Self::Key {
        (sector.at, sector.ground())
    }

    fn insert(&mut self, (at, ground): Self::Key, number: u32) {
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
            self.ground[number as usize] = after.1;
        } else {
            self.remove(before, number);
            self.insert(after, number);
        }
    }
}
