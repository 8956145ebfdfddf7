//! Power facilities, and each country's grid.

use std::collections::BTreeSet;
use std::ops::Index;

use super::record::record;
use super::table::{Indexes, Row};
use super::{CountryId, Place, Table};
use crate::config::TypeId;

/// Up to this many facilities, storing every meter with each commit costs little.
const MOST_ALWAYS_STORED: usize = 1024;

/// Names one facility for as long as it stands, and never the next one to get its number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FacilityRef {
    number: u32,
    generation: u32,
}

record! {
    /// A power plant or a battery. Every tick rewrites them all, so the record is small and flat.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Facility {
        0 => pub number: u32,
        /// How many facilities have had this number.
        1 => pub generation: u32,
        /// Whether the facility exists. Once it is gone its number is free.
        2 => pub is_standing: bool,
        /// The owner of its sector. In unowned land a facility stands idle.
        3 => pub owner: CountryId,
        4 => pub at: Place,
        /// East and south of the sector's centre, in thousandths of a sector's width.
        5 => pub offset: [i16; 2],
        6 => pub type_id: TypeId,
        /// The MWh that it has given its owner since the update, less what it has taken.
        7 => pub energy: f64,
        /// The MWh in a battery.
        8 => pub charge: f64,
    }
}

impl Facility {
    /// How many steps of `offset` make a sector's width.
    pub const OFFSET_SCALE: i32 = 1000;

    pub fn reference(&self) -> FacilityRef {
        FacilityRef { number: self.number, generation: self.generation }
    }

    /// East and south of the sector's centre, in sector widths.
    pub fn position(&self) -> [f64; 2] {
        self.offset.map(|steps| f64::from(steps) / f64::from(Facility::OFFSET_SCALE))
    }
}

impl Row for Facility {
    const PER_CHUNK: usize = 128;
    type Indexes = FacilityIndexes;
}

#[derive(Default)]
pub struct FacilityIndexes {
    by_owner: BTreeSet<(CountryId, u32)>,
    by_place: BTreeSet<(Place, u32)>,
    free: BTreeSet<u32>,
}

impl Indexes<Facility> for FacilityIndexes {
    type Key = Option<(CountryId, Place)>;

    fn key(facility: &Facility) -> Self::Key {
        facility.is_standing.then_some((facility.owner, facility.at))
    }

    fn insert(&mut self, key: Self::Key, number: u32) {
        self.by_owner.extend(key.map(|(owner, _)| (owner, number)));
        self.by_place.extend(key.map(|(_, at)| (at, number)));
        self.free.extend(key.is_none().then_some(number));
    }

    fn remove(&mut self, key: Self::Key, number: u32) {
        match key {
            Some((owner, at)) => {
                self.by_owner.remove(&(owner, number));
                self.by_place.remove(&(at, number))
            }
            None => self.free.remove(&number),
        };
    }
}

/// The table of facilities. Only those that stand are ever listed, by rising number.
#[derive(Default)]
pub struct Facilities(Table<Facility>);

impl Facilities {
    pub(super) fn table(&mut self) -> &mut Table<Facility> {
        &mut self.0
    }

    pub(super) fn changes(&self) -> impl Iterator<Item = (u32, &Facility, &Facility)> {
        self.0.changes()
    }

    /// Marks the present step as one of ticks, which move every meter. In a large game the next order's commit then
    /// leaves those out, and they wait for [`Facilities::release_meters`].
    pub fn defer_meters(&mut self) {
        if self.0.len() > MOST_ALWAYS_STORED {
            self.0.defer_changes();
        }
    }

    /// Has the next commit store every meter.
    pub fn release_meters(&mut self) {
        self.0.release_deferred();
    }

    pub fn get(&self, number: u32) -> Option<&Facility> {
        self.0.get(number as usize).filter(|facility| facility.is_standing)
    }

    pub fn find(&self, reference: FacilityRef) -> Option<&Facility> {
        self.get(reference.number).filter(|facility| facility.generation == reference.generation)
    }

    pub fn edit<T>(&mut self, number: u32, change: impl FnOnce(&mut Facility) -> T) -> T {
        self.0.edit(number as usize, change)
    }

    /// Files a facility under the lowest free number, and returns that.
    pub fn add(&mut self, facility: Facility) -> u32 {
        let number = self.0.indexes().free.first().copied().unwrap_or(self.0.len() as u32);
        self.put(Facility { number, ..facility });
        number
    }

    /// Files a facility under its own number.
    pub fn put(&mut self, facility: Facility) {
        while self.0.len() <= facility.number as usize {
            self.0.push(Facility::default());
        }
        self.edit(facility.number, |row| {
            *row = Facility { generation: row.generation.wrapping_add(1), is_standing: true, ..facility };
        });
    }

    pub fn iter(&self) -> impl Iterator<Item = &Facility> {
        self.0.iter().filter(|facility| facility.is_standing)
    }

    pub fn owned_by(&self, owner: CountryId) -> impl Iterator<Item = &Facility> {
        self.paired(&self.0.indexes().by_owner, owner)
    }

    pub fn at(&self, at: Place) -> impl Iterator<Item = &Facility> {
        self.paired(&self.0.indexes().by_place, at)
    }

    /// The countries that have any.
    pub fn owners(&self) -> impl Iterator<Item = CountryId> {
        let after = |owner: &CountryId| Some(self.0.indexes().by_owner.range((*owner, u32::MAX)..).next()?.0);
        std::iter::successors(after(&CountryId::NOBODY), after)
    }

    fn paired<'a, K: Ord + Copy>(
        &'a self,
        index: &'a BTreeSet<(K, u32)>,
        key: K,
    ) -> impl Iterator<Item = &'a Facility> {
        index.range((key, 0)..=(key, u32::MAX)).map(|&(_, number)| &self[number])
    }
}

impl Index<u32> for Facilities {
    type Output = Facility;

    fn index(&self, number: u32) -> &Facility {
        &self.0[number as usize]
    }
}

record! {
    /// Where electricity went, in MW at one moment or in MWh over a time. The first is the sum of the other three.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Balance {
        0 => pub generated: f64,
        1 => pub served: f64,
        /// Negative if the batteries gave more than they took.
        2 => pub stored: f64,
        3 => pub spilled: f64,
    }
}

record! {
    /// One country's electricity.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct PowerGrid {
        /// The demand in MW, as the last update worked it out.
        0 => pub demand: f64,
        /// Where the energy has gone since the last update, in MWh.
        1 => pub since_update: Balance,
        /// The share of the demand that was served, from 0 to 1, as the last update used it.
        2 => pub last_electrification: f64,
    }
}

impl Row for PowerGrid {
    const PER_CHUNK: usize = 16;
    type Indexes = ();
}
