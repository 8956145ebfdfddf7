//! The hex grid: absolute places, each country's own coordinates, directions and distances.
//!
//! `x` grows to the east and `y` to the south. A sector exists where `x + y` is even, and the world wraps both ways.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::mission_index;

/// A sector's absolute position. It has no `Display`: players must never see one. Sorts in map order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Place {
    y: u16,
    x: u16,
}

impl Place {
    /// A position between two sectors. In a dump it stands for no place.
    pub const NOWHERE: Place = Place { x: 1, y: 0 };

    pub fn x(self) -> i32 {
        self.x.into()
    }

    pub fn y(self) -> i32 {
        self.y.into()
    }
}

/// A position in one country's coordinates, as typed or shown. A [`Frame`] converts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Coord {
    pub x: i32,
    pub y: i32,
}

impl fmt::Display for Coord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut digits = itoa::Buffer::new();
        f.write_str(digits.format(self.x))?;
        f.write_str(",")?;
        f.write_str(digits.format(self.y))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    UpRight,
    Right,
    DownRight,
    DownLeft,
    Left,
    UpLeft,
}

impl Direction {
    /// The six directions in compass order: `u j n b g y`.
    pub const ALL: [Direction; 6] = {
        use Direction::*;
        [UpRight, Right, DownRight, DownLeft, Left, UpLeft]
    };

    const OFFSETS: [(i32, i32); 6] = [(1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1)];

    pub fn letter(self) -> char {
        char::from(b"ujnbgy"[self as usize])
    }

    pub fn from_letter(letter: char) -> Option<Direction> {
        Direction::ALL.into_iter().find(|direction| direction.letter() == letter)
    }

    /// The direction that lies so many sixths of a circle clockwise from this one.
    pub fn turned(self, sixths: i32) -> Direction {
        Direction::ALL[(self as i32 + sixths).rem_euclid(6) as usize]
    }

    pub fn offset(self) -> (i32, i32) {
        Direction::OFFSETS[self as usize]
    }
}

/// The size of the world. Both sides are even.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub width: i32,
    pub height: i32,
}

/// `value` modulo `size`, without a division unless it is more than once round the world.
#[inline]
fn wrap(value: i32, size: i32) -> i32 {
    let once = if value < 0 {
        value + size
    } else if value >= size {
        value - size
    } else {
        value
    };
    if (0..size).contains(&once) { once } else { value.rem_euclid(size) }
}

impl Grid {
    pub fn new(width: i32, height: i32) -> Grid {
        Grid { width, height }
    }

    pub fn sector_count(self) -> usize {
        (self.width * self.height / 2) as usize
    }

    /// Wraps absolute coordinates onto the world.
    #[inline]
    pub fn place(self, x: i32, y: i32) -> Place {
        Place { x: wrap(x, self.width) as u16, y: wrap(y, self.height) as u16 }
    }

    /// A sector's number in map order.
    #[inline]
    pub fn index(self, at: Place) -> usize {
        (usize::from(at.y) * usize::from(self.width as u16) + usize::from(at.x)) / 2
    }

    pub fn place_at(self, index: usize) -> Place {
        let (y, column) = (index as i32 / (self.width / 2), index as i32 % (self.width / 2));
        self.place(2 * column + y % 2, y)
    }

    /// Every sector, in map order.
    pub fn places(self) -> impl Iterator<Item = Place> {
        (0..self.height).flat_map(move |y| (y % 2..self.width).step_by(2).map(move |x| self.place(x, y)))
    }

    #[inline]
    pub fn offset(self, from: Place, dx: i32, dy: i32) -> Place {
        self.place(from.x() + dx, from.y() + dy)
    }

    pub fn step(self, from: Place, direction: Direction) -> Place {
        let (dx, dy) = direction.offset();
        self.offset(from, dx, dy)
    }

    /// The six sectors next to one, in compass order.
    #[inline]
    pub fn neighbours(self, of: Place) -> [Place; 6] {
        // Path searches live on this, and only at the world's edge is there anything to wrap.
        if !(2..self.width - 2).contains(&of.x()) || !(1..self.height - 1).contains(&of.y()) {
            return self.neighbours_at_edge(of);
        }
        let beside = |side: usize| {
            let (dx, dy) = Direction::OFFSETS[side];
            Place { x: (of.x() + dx) as u16, y: (of.y() + dy) as u16 }
        };
        [beside(0), beside(1), beside(2), beside(3), beside(4), beside(5)]
    }

    fn neighbours_at_edge(self, of: Place) -> [Place; 6] {
        let mut places = [of; 6];
        places.iter_mut().zip(Direction::OFFSETS).for_each(|(at, (dx, dy))| *at = self.offset(of, dx, dy));
        places
    }

    /// A sector, and then its neighbours.
    pub fn surroundings(self, of: Place) -> impl Iterator<Item = Place> {
        std::iter::once(of).chain(self.neighbours(of))
    }

    pub fn distance(self, a: Place, b: Place) -> i32 {
        let shorter_way = |gap: i32, size: i32| gap.abs().min(size - gap.abs());
        let (dx, dy) = (shorter_way(a.x() - b.x(), self.width), shorter_way(a.y() - b.y(), self.height));
        dy + ((dx - dy) / 2).max(0)
    }

    /// The smallest rectangle that holds every sector within `radius`, and none twice.
    pub fn rectangle_around(self, centre: Place, radius: i32) -> Rectangle {
        let radius = radius.clamp(0, self.width + self.height);
        self.rectangle_reaching(centre, (2 * radius, radius))
    }

    /// The rectangle that reaches this far in x and y to each side, but is no wider or higher than the world.
    pub fn rectangle_reaching(self, centre: Place, (across, down): (i32, i32)) -> Rectangle {
        let span =
            |reach: i32, size: i32| if 2 * reach + 1 >= size { (size / 2, size) } else { (reach, 2 * reach + 1) };
        let ((left, width), (up, height)) = (span(across, self.width), span(down, self.height));
        Rectangle { grid: self, corner: self.offset(centre, -left, -up), width, height }
    }

    /// Every sector within `radius`, by rows.
    pub fn within(self, centre: Place, radius: i32) -> impl Iterator<Item = Place> {
        self.rectangle_around(centre, radius).places().filter(move |&at| self.distance(centre, at) <= radius)
    }

    /// The rectangle from `corner` east and south to `opposite`, wrapping if need be. The corners need not be sectors.
    pub fn rectangle(self, corner: Place, opposite: Place) -> Rectangle {
        let width = wrap(opposite.x() - corner.x(), self.width) + 1;
        Rectangle { grid: self, corner, width, height: wrap(opposite.y() - corner.y(), self.height) + 1 }
    }
}

/// Part of the world, no larger than the whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rectangle {
    pub grid: Grid,
    /// The north-west corner, which may lie between two sectors.
    pub corner: Place,
    pub width: i32,
    pub height: i32,
}

impl Rectangle {
    /// The rectangle's sectors: north to south, each row west to east.
    pub fn places(self) -> impl Iterator<Item = Place> {
        self.runs().flat_map(Run::places)
    }

    /// The rectangle's sectors in runs. A row is two runs if it crosses the world's edge.
    #[inline]
    pub fn runs(self) -> impl Iterator<Item = Run> {
        let Rectangle { grid, corner, width, height } = self;
        let edge = (grid.width - corner.x()).min(width);
        let (mut row, mut from) = (0, 0);
        std::iter::from_fn(move || {
            while row < height {
                let to = if from == 0 { edge } else { width };
                let column = from + ((corner.x() + corner.y() + row + from) & 1);
                let sectors = ((to - column + 1) / 2) as u16;
                let run = Run { row, column, first: grid.offset(corner, column, row), sectors };
                from = to;
                if from == width {
                    from = 0;
                    row += 1;
                }
                if sectors > 0 {
                    return Some(run);
                }
            }
            None
        })
    }

    /// The west and east end of each row, or of both its parts if it crosses the world's edge. They may lie between
    /// two sectors.
    pub(super) fn spans(self) -> impl Iterator<Item = (Place, Place)> {
        let Rectangle { grid, corner, width, height } = self;
        (corner.y()..corner.y() + height).flat_map(move |y| {
            let parts = mission_index::runs(corner.x(), width, grid.width);
            parts.map(move |(west, east)| (grid.place(west, y), grid.place(east, y)))
        })
    }

    /// The row and column of a place, if it is inside.
    #[inline]
    pub fn locate(self, at: Place) -> Option<(i32, i32)> {
        let row = wrap(at.y() - self.corner.y(), self.grid.height);
        let column = wrap(at.x() - self.corner.x(), self.grid.width);
        (row < self.height && column < self.width).then_some((row, column))
    }

    /// About how many sectors the rectangle has.
    pub fn size(self) -> usize {
        (self.width * self.height / 2) as usize
    }

    /// The rectangle with a border this many sectors wide, but no larger than the world.
    pub fn widened(self, by: i32) -> Rectangle {
        let Rectangle { grid, corner, width, height } = self;
        let corner = grid.offset(corner, -2 * by, -by);
        Rectangle { grid, corner, width: (width + 4 * by).min(grid.width), height: (height + 2 * by).min(grid.height) }
    }

    /// One of the rectangle's rows, counted from the north.
    pub fn row(self, row: i32) -> Rectangle {
        Rectangle { corner: self.grid.offset(self.corner, 0, row), height: 1, ..self }
    }

    pub fn opposite_corner(self) -> Place {
        self.grid.offset(self.corner, self.width - 1, self.height - 1)
    }
}

/// Sectors of a rectangle that follow each other in map order.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    /// Where in the rectangle the first one lies.
    pub row: i32,
    pub column: i32,
    pub first: Place,
    pub sectors: u16,
}

impl Run {
    #[inline]
    pub fn places(self) -> impl Iterator<Item = Place> {
        (0..self.sectors).map(move |step| Place { x: self.first.x + 2 * step, ..self.first })
    }
}

/// One country's coordinate system.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub grid: Grid,
    /// The place that the country calls 0,0.
    pub origin: Place,
}

impl Frame {
    pub fn place(self, coord: Coord) -> Place {
        self.grid.offset(self.origin, coord.x % self.grid.width, coord.y % self.grid.height)
    }

    #[inline]
    pub fn coord(self, at: Place) -> Coord {
        let centred = |offset: i32, size: i32| wrap(offset + size / 2, size) - size / 2;
        Coord {
            x: centred(at.x() - self.origin.x(), self.grid.width),
            y: centred(at.y() - self.origin.y(), self.grid.height),
        }
    }

    /// The whole world, with the origin in the middle.
    pub fn everywhere(self) -> Rectangle {
        self.grid.rectangle_around(self.origin, i32::MAX)
    }
}
