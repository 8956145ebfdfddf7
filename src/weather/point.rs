//! Positions finer than a sector.

use crate::world::{Grid, Place};

/// Rows of hexagons interlock, so they lie only √3/2 of a sector's width apart.
const ROW_SPACING: f64 = 0.866_025_403_784_438_6;

/// An absolute position in sector widths, east and south. It may lie beyond the world's edge, and then wraps.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn centre_of(place: Place) -> Point {
        Point::at_coordinates(place.x(), place.y())
    }

    /// The world's width and height: the corner at which it has wrapped once each way.
    pub fn far_corner(grid: Grid) -> Point {
        Point::at_coordinates(grid.width, grid.height)
    }

    /// This point moved east and south. A sector holds every point less than half a width from its centre.
    pub fn shifted(self, east: f64, south: f64) -> Point {
        Point { x: self.x + east, y: self.y + south }
    }

    fn at_coordinates(x: i32, y: i32) -> Point {
        Point { x: f64::from(x) / 2.0, y: f64::from(y) * ROW_SPACING }
    }
}
