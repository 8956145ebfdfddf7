//! Where a game stands between its beginning and its end, and how each country is faring in it.

use super::record::record;
use super::{CountryId, Time, World};
use crate::config::symbols;

symbols! {
    pub enum Phase {
        Running = 0 "running",
        /// People sign up and look around, until the game begins.
        Waiting = 1 "waiting",
        Paused = 2 "paused",
        Ended = 3 "ended",
    }
}

symbols! {
    /// What decided a game.
    pub enum Victory {
        /// The deity's word.
        Decree = 0 "decree",
        LandShare = 1 "land",
        LastStanding = 2 "last-standing",
        Score = 3 "score",
    }
}

record! {
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Lifecycle {
        0 => pub phase: Phase,
        /// When the game begins or began, by the wall clock. Zero until it is first served, or if that is not known.
        1 => pub begins: Time,
        /// `game.start` as last seen. Only a change of it moves the beginning.
        10 => pub configured_start: Time,
        /// Whether any country has been defeated or has resigned.
        2 => pub has_lost_rival: bool,
        /// The land sectors outside sanctuaries, as of the last update.
        3 => pub land: i64,
        /// When the game ended, by the wall clock.
        4 => pub ended: Time,
        5 => pub victory: Victory,
        6 => pub winners: Vec<CountryId>,
        /// The number of the game's archive, which it gets once it has ended. 0 until then.
        7 => pub number: u32,
        8 => pub is_archived: bool,
        /// How many games `game.restart_after` has ended before this one.
        9 => pub games_before: u32,
    }
}

record! {
    /// How a country stood after the last update, in a game that can be won.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Standing {
        0 => pub score: f64,
        /// The score after the update before that.
        1 => pub earlier_score: f64,
        /// Its land sectors outside sanctuaries.
        2 => pub land: i64,
        /// For how many updates running it has held `victory.land_share`, alone or with allies.
        3 => pub updates_held: i32,
    }
}

impl World {
    pub fn phase(&self) -> Phase {
        self.state.life.phase
    }
}
