//! Whose eyes the world is seen through.

use super::{Coord, CountryId, Frame, Place, Stamp, Timeline};
use crate::config::Config;

/// A country as a reader: its coordinates, and whether it may see everything.
#[derive(Clone, Copy, Debug)]
pub struct Viewer {
    pub config: &'static Config,
    pub country: CountryId,
    pub frame: Frame,
    pub is_deity: bool,
    /// How many milliseconds game time is ahead of the wall clock, by which a reader is given dates.
    pub clock_offset: i64,
}

impl Viewer {
    /// To a deity, everything counts as its own.
    pub fn controls(&self, owner: CountryId) -> bool {
        self.is_deity || owner == self.country
    }

    /// The date by the wall clock of a game time.
    pub fn date_of(&self, game_time: Stamp) -> Stamp {
        Timeline { clock_offset: self.clock_offset, ..Timeline::default() }.date_of(game_time)
    }

    pub fn coord(&self, at: Place) -> Coord {
        self.frame.coord(at)
    }

    pub fn place(&self, coord: Coord) -> Place {
        self.frame.place(coord)
    }
}
