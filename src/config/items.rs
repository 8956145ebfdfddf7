//! The fourteen commodities.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Deserializer};

use super::{Amount, Bounded, Symbol, symbols};

symbols! {
    /// A commodity. Its name here is that of its selector.
    pub enum Item {
        Civilians = 0 "civil",
        Military = 1 "milit",
        Shells = 2 "shell",
        Guns = 3 "gun",
        Petrol = 4 "petrol",
        Iron = 5 "iron",
        Dust = 6 "dust",
        Bars = 7 "bar",
        Food = 8 "food",
        Oil = 9 "oil",
        Lcm = 10 "lcm",
        Hcm = 11 "hcm",
        Workers = 12 "uw",
        Rads = 13 "rad",
    }
}

impl Item {
    pub const COUNT: usize = 14;

    pub fn all() -> impl Iterator<Item = Item> + Clone {
        Item::ALL.iter().copied()
    }

    pub fn letter(self) -> char {
        char::from(b"cmsgpidbfolhur"[self as usize])
    }

    pub fn from_letter(letter: char) -> Option<Item> {
        Item::all().find(|item| item.letter() == letter)
    }

    pub fn is_people(self) -> bool {
        matches!(self, Item::Civilians | Item::Military | Item::Workers)
    }
}

/// One value for each commodity.
#[derive(Clone, Copy, Debug, Default)]
pub struct PerItem<T>(pub [T; Item::COUNT]);

impl<T: PartialEq> PartialEq for PerItem<T> {
    /// Without an early exit, the compiler compares many items at once.
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        let mut is_same = true;
        for index in 0..Item::COUNT {
            is_same &= self.0[index] == other.0[index];
        }
        is_same
    }
}

impl<T: Default + PartialEq> PerItem<T> {
    /// A bit for each item whose value is not 0, the lowest for the first.
    #[inline]
    pub fn present_bits(&self) -> u16 {
        let mut bits = 0;
        for index in 0..Item::COUNT {
            bits |= u16::from(self.0[index] != T::default()) << index;
        }
        bits
    }

    /// The items whose value is not 0, in order. Most are 0, and those cost nothing.
    #[inline]
    pub fn present(&self) -> impl Iterator<Item = Item> + use<T> {
        let mut bits = self.present_bits();
        std::iter::from_fn(move || {
            let item = *Item::ALL.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(item)
        })
    }
}

impl<T> Index<Item> for PerItem<T> {
    type Output = T;

    #[inline]
    fn index(&self, item: Item) -> &T {
        &self.0[item as usize]
    }
}

impl<T> IndexMut<Item> for PerItem<T> {
    #[inline]
    fn index_mut(&mut self, item: Item) -> &mut T {
        &mut self.0[item as usize]
    }
}

/// Materials or capacities in a rule table, written `{ lcm = 10, hcm = 5 }`.
pub type ItemCounts = PerItem<i32>;

impl ItemCounts {
    /// The items whose count is not 0, each with its count.
    #[inline]
    pub fn listed(&self) -> impl Iterator<Item = (Item, i32)> {
        self.present().map(|item| (item, self[item]))
    }
}

impl<'de> Deserialize<'de> for ItemCounts {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut counts = ItemCounts::default();
        for (item, count) in BTreeMap::<Item, Amount>::deserialize(deserializer)? {
            counts[item] = count.get();
        }
        Ok(counts)
    }
}

/// A row of `items.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemType {
    pub item: Item,
    pub name: String,
    pub power: u16,
    pub sellable: bool,
    pub weight: Bounded<1, 9999>,
    /// The item's packing bonus in each [`Packing`](super::Packing) class.
    pub packing: [Bounded<1, 9999>; 5],
    pub melt: Bounded<1, 9999>,
}
