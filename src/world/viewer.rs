//! Whose eyes the world is seen through.

use super::{Coord, CountryId, Frame, Place};
use crate::config::Config;

/// A country as a reader: its coordinates, and whether it may see everything.
#[derive(Clone, Copy, Debug)]
pub struct Viewer {
    pub config: &'static Config,
    pub country: CountryId,
    pub frame: Frame,
    pub is_deity: bool,
}

impl Viewer {
    /// To a deity, everything counts as its own.
    pub fn controls(&self, owner: CountryId) -> bool {
        self.is_deity || owner == self.country
    }

    pub fn coord(&self, at: Place) -> Coord {
        self.frame.coord(at)
    }

    pub fn place(&self, coord: Coord) -> Place {
        self.frame.place(coord)
    }
}
