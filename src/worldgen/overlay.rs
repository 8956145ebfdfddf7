//! Scratch values for every sector, and a map of how far each is from land.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use crate::world::{Grid, Place};

pub struct Overlay<T> {
    grid: Grid,
    values: Vec<T>,
}

impl<T: Clone> Overlay<T> {
    pub fn filled(grid: Grid, value: T) -> Overlay<T> {
        Overlay { grid, values: vec![value; grid.sector_count()] }
    }
}

impl<T> Index<Place> for Overlay<T> {
    type Output = T;

    fn index(&self, at: Place) -> &T {
        &self.values[self.grid.index(at)]
    }
}

impl<T> IndexMut<Place> for Overlay<T> {
    fn index_mut(&mut self, at: Place) -> &mut T {
        &mut self.values[self.grid.index(at)]
    }
}

/// Which of several numbered rivals a sector falls to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    Nobody,
    Only(u32),
    Disputed,
}

impl Claim {
    pub fn by(rival: usize) -> Claim {
        Claim::Only(rival as u32)
    }

    pub fn add(&mut self, other: Claim) {
        *self = if self.yields_to(other) { other } else { Claim::Disputed };
    }

    pub fn yields_to(self, other: Claim) -> bool {
        self == Claim::Nobody || self == other
    }
}

/// For every sector, the nearest of some groups of sectors.
pub struct DistanceMap {
    /// How far each sector is from the nearest group: 0 in a group, and also everywhere if the groups are empty.
    pub distance: Overlay<i32>,
    /// The group nearest to each sector, by position in the list of groups.
    pub nearest: Overlay<Claim>,
}

impl DistanceMap {
    pub fn around(grid: Grid, groups: &[impl AsRef<[Place]>]) -> DistanceMap {
        let mut distance = Overlay::filled(grid, 0);
        let mut nearest = Overlay::filled(grid, Claim::Nobody);
        let mut wave = VecDeque::new();
        for (number, group) in groups.iter().enumerate() {
            for &at in group.as_ref() {
                nearest[at].add(Claim::by(number));
                wave.push_back(at);
            }
        }
        while let Some(at) = wave.pop_front() {
            let farther = distance[at] + 1;
            let claim = nearest[at];
            for next in grid.neighbours(at) {
                if nearest[next] == Claim::Nobody {
                    distance[next] = farther;
                    wave.push_back(next);
                }
                if distance[next] == farther {
                    nearest[next].add(claim);
                }
            }
        }
        DistanceMap { distance, nearest }
    }
}
