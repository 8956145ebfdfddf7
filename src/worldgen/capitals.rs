//! Spreading capitals over the world, as far apart as they can be.
//!
//! On a torus the best spacing is a lattice, or close to one. So the search starts from the best lattice, and then
//! lets the capitals wander where that costs nothing, which closes gaps and keeps players from guessing the map.

use std::cmp::Reverse;

use super::pick;
use crate::world::{Dice, Direction, Grid, Place};

/// How many places of a lattice may be left empty. Some numbers of countries have no good lattice, and do better on a
/// slightly larger one.
const MOST_EMPTY_PLACES: usize = 3;
/// How many of the most promising lattices are measured exactly.
const SHORTLIST: usize = 64;
/// How many steps each capital tries.
const WANDER_ROUNDS: usize = 40;

pub fn spread(grid: Grid, count: usize, dice: &mut Dice) -> Vec<Place> {
    let origin = grid.place_at(pick(dice, grid.sector_count()));
    let lattice = best_lattice(grid, count, dice);
    let mut places: Vec<Place> = lattice.places(grid).map(|at| grid.offset(origin, at.x(), at.y())).collect();
    // Drawn at random, so that a country's number does not tell who its neighbours are.
    let mut capitals: Vec<Place> = (0..count).map(|_| places.swap_remove(pick(dice, places.len()))).collect();
    for _ in 0..WANDER_ROUNDS {
        wander(grid, &mut capitals, dice);
    }
    capitals
}

/// Evenly spaced rows of evenly spaced places, each row shifted east of the one above.
#[derive(Clone, Copy)]
struct Lattice {
    rows: usize,
    columns: usize,
    /// How many columns the shifts add up to, once around the world.
    twist: usize,
}

impl Lattice {
    fn all_of_size(size: usize) -> impl Iterator<Item = Lattice> {
        let row_counts = (1..=size).filter(move |&rows| size.is_multiple_of(rows));
        row_counts.flat_map(move |rows| (0..rows).map(move |twist| Lattice { rows, columns: size / rows, twist }))
    }

    /// The lattice's places, of which the first is 0,0.
    fn places(self, grid: Grid) -> impl Iterator<Item = Place> {
        let Lattice { rows, columns, twist } = self;
        (0..rows * columns).map(move |number| {
            let row = number / columns;
            let column = number % columns;
            let y = (row * grid.height as usize / rows) as i32;
            let x = ((column * rows + row * twist) * grid.width as usize / (rows * columns)) as i32;
            grid.place(x + (x + y) % 2, y)
        })
    }

    fn size(self) -> usize {
        self.rows * self.columns
    }

    /// The distance between the lattice's places, measured from one only. The others differ from it by no more than the
    /// rounding to whole sectors.
    fn rough_spacing(self, grid: Grid) -> i32 {
        nearest(grid, Place::default(), self.places(grid).skip(1))
    }

    fn spacing(self, grid: Grid) -> i32 {
        let places: Vec<Place> = self.places(grid).collect();
        let to_earlier = |number: usize| nearest(grid, places[number], places[..number].iter().copied());
        (0..places.len()).map(to_earlier).min().unwrap_or(i32::MAX)
    }
}

/// The most widely spaced lattice for `count` capitals. Among equals, it is one of the fullest at random.
fn best_lattice(grid: Grid, count: usize, dice: &mut Dice) -> Lattice {
    let mut lattices: Vec<Lattice> = (count..=count + MOST_EMPTY_PLACES).flat_map(Lattice::all_of_size).collect();
    lattices.sort_by_cached_key(|lattice| Reverse(lattice.rough_spacing(grid)));
    let merit = |lattice: &Lattice| (lattice.spacing(grid), Reverse(lattice.size()), dice.roll(i32::MAX));
    lattices.into_iter().take(SHORTLIST).max_by_key(merit).unwrap_or(Lattice { rows: 1, columns: count, twist: 0 })
}

/// Has each capital take a random step, unless that leaves it less room.
fn wander(grid: Grid, capitals: &mut [Place], dice: &mut Dice) {
    for number in 0..capitals.len() {
        let before = &capitals[..number];
        let after = &capitals[number + 1..];
        let room = |at: Place| nearest(grid, at, before.iter().chain(after).copied());
        let here = capitals[number];
        let there = grid.step(here, Direction::ALL[pick(dice, Direction::ALL.len())]);
        if room(there) >= room(here) {
            capitals[number] = there;
        }
    }
}

fn nearest(grid: Grid, from: Place, others: impl Iterator<Item = Place>) -> i32 {
    others.map(|other| grid.distance(from, other)).min().unwrap_or(i32::MAX)
}
