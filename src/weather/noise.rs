//! Perlin noise over the map and through time, which wraps with the world.
//!
//! A game's weather is never stored, so these values must not change between releases. A test pins them.

use super::Point;
use crate::world::{Dice, Grid};

/// The fewest cells across the world. With one, every corner would have the same gradient and the noise would be nearly
/// flat.
const FEWEST_CELLS: f64 = 2.0;

/// The directions towards the twelve edges of a cube. Four are repeated, so that four bits choose one.
const GRADIENTS: [[f64; 3]; 16] = [
    [1.0, 1.0, 0.0],
    [-1.0, 1.0, 0.0],
    [1.0, -1.0, 0.0],
    [-1.0, -1.0, 0.0],
    [1.0, 0.0, 1.0],
    [-1.0, 0.0, 1.0],
    [1.0, 0.0, -1.0],
    [-1.0, 0.0, -1.0],
    [0.0, 1.0, 1.0],
    [0.0, -1.0, 1.0],
    [0.0, 1.0, -1.0],
    [0.0, -1.0, -1.0],
    [1.0, 1.0, 0.0],
    [-1.0, 1.0, 0.0],
    [0.0, -1.0, 1.0],
    [0.0, -1.0, -1.0],
];

/// A smooth random value for every point, from about -1 to 1 and 0 on average.
#[derive(Clone, Copy, Debug)]
pub struct Noise {
    seed: u64,
    east: Axis,
    south: Axis,
    /// The third dimension, in cells. It does not wrap.
    age: f64,
}

impl Noise {
    /// The standard deviation of the values.
    pub const SPREAD: f64 = 0.27;

    /// Random noise whose highs and lows are about `size` sectors wide: as near to that as a whole number of them fits
    /// the world.
    pub fn random(grid: Grid, size: f64, dice: &mut Dice) -> Noise {
        // Unmoved, it would be 0 at the same points in every world: the corners of its cells.
        Noise::new(dice.roll(i32::MAX) as u64, grid, size).moved(dice.fraction(), dice.fraction(), dice.fraction())
    }

    fn new(seed: u64, grid: Grid, size: f64) -> Noise {
        let world = Point::far_corner(grid);
        Noise { seed: scramble(seed), east: Axis::new(world.x, size), south: Axis::new(world.y, size), age: 0.0 }
    }

    /// This noise carried east and south, and grown older. All three are in cells: an `age` of 1 renews the pattern.
    pub fn moved(mut self, east: f64, south: f64, age: f64) -> Noise {
        self.east.shift += east;
        self.south.shift += south;
        self.age += age;
        self
    }

    pub fn at(&self, point: Point) -> f64 {
        let x = self.east.locate(point.x);
        let y = self.south.locate(point.y);
        let z = Between::new(self.age);
        z.blend(|layer, dz| {
            y.blend(|row, dy| {
                x.blend(|column, dx| {
                    let [east, south, later] = self.gradient(column, row, layer);
                    east * dx + south * dy + later * dz
                })
            })
        })
    }

    fn gradient(&self, column: i64, row: i64, layer: i64) -> [f64; 3] {
        // Sixteen bits hold any column or row: the largest world is 2,048 sectors wide.
        let corner = (layer << 32 ^ row << 16 ^ column) as u64;
        GRADIENTS[(scramble(self.seed ^ corner) >> 60) as usize]
    }
}

/// One of the two directions in which the lattice wraps.
#[derive(Clone, Copy, Debug)]
struct Axis {
    cells: i64,
    cells_per_sector: f64,
    shift: f64,
}

impl Axis {
    fn new(length: f64, cell_size: f64) -> Axis {
        let cells = (length / cell_size).round().max(FEWEST_CELLS);
        Axis { cells: cells as i64, cells_per_sector: cells / length, shift: 0.0 }
    }

    fn locate(&self, position: f64) -> Between {
        let unwrapped = Between::new(position * self.cells_per_sector - self.shift);
        let before = unwrapped.before.rem_euclid(self.cells);
        Between { before, after: if before + 1 == self.cells { 0 } else { before + 1 }, ..unwrapped }
    }
}

/// A position between two lines of the lattice.
#[derive(Clone, Copy)]
struct Between {
    before: i64,
    after: i64,
    fraction: f64,
}

impl Between {
    fn new(position: f64) -> Between {
        let line = position.floor();
        Between { before: line as i64, after: (line as i64).wrapping_add(1), fraction: position - line }
    }

    /// Eases from one line's value to the other's. `value` is given a line and the way from it to here.
    fn blend(self, value: impl Fn(i64, f64) -> f64) -> f64 {
        let t = self.fraction;
        let before = value(self.before, t);
        let after = value(self.after, t - 1.0);
        before + (after - before) * t * t * t * (t * (t * 6.0 - 15.0) + 10.0)
    }
}

/// One step of SplitMix64: each bit of the input sways every bit of the result.
fn scramble(bits: u64) -> u64 {
    let bits = bits.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

#[cfg(test)]
mod tests {
    use super::*;

    const GRID: Grid = Grid { width: 64, height: 32 };

    #[test]
    fn values_are_the_same_in_every_release() {
        let value = |seed, x, y, age| Noise::new(seed, GRID, 5.0).moved(0.25, 0.5, age).at(Point { x, y });
        let values =
            [value(1, 0.0, 0.0, 0.0), value(1, 17.3, 9.1, 2.6), value(2, 17.3, 9.1, 2.6), value(2, -3.0, 40.0, -7.2)];
        assert_eq!(values, [0.237060546875, 0.32286922585375233, -0.45516726079243564, -0.026369675527942005]);
    }

    #[test]
    fn values_centre_on_zero_with_the_stated_spread() {
        let mut dice = Dice::new(1);
        let mut shift = || dice.fraction() * 1000.0;
        let noise = Noise::new(1, GRID, 3.0);
        let values: Vec<f64> =
            (0..20_000).map(|_| noise.moved(shift(), shift(), shift()).at(Point::default())).collect();
        let mean = |power| values.iter().map(|value| value.powi(power)).sum::<f64>() / values.len() as f64;
        assert!(mean(1).abs() < 0.01, "{}", mean(1));
        assert!((mean(2).sqrt() - Noise::SPREAD).abs() < 0.01, "{}", mean(2).sqrt());
        assert!(values.iter().all(|value| value.abs() < 1.05));
    }

    #[test]
    fn it_repeats_with_the_world_whatever_its_size() {
        for grid in [GRID, Grid::new(4, 2), Grid::new(202, 14)] {
            let noise = Noise::new(3, grid, 7.0).moved(0.3, 0.6, 0.9);
            let world = Point::far_corner(grid);
            for point in grid.places().map(Point::centre_of) {
                assert!((noise.at(point) - noise.at(point.shifted(world.x, -world.y))).abs() < 1e-9);
            }
        }
    }
}
