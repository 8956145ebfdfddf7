//! Time, and the state that belongs to the game as a whole.

use serde::{Deserialize, Serialize};

use super::Lifecycle;
use super::record::record;
use super::table::Row;

/// Real time, in milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Time(pub i64);

impl Time {
    pub fn stamp(self) -> Stamp {
        Stamp((self.0 / 1000).clamp(0, u32::MAX.into()) as u32)
    }

    pub fn seconds_since(self, earlier: Time) -> f64 {
        (self.0 - earlier.0) as f64 / 1000.0
    }

    /// A later time. It is rounded up, so that what is due at the result is due by then.
    pub fn plus_seconds(self, seconds: f64) -> Time {
        Time(self.0.saturating_add((seconds * 1000.0 - 1e-3).ceil() as i64))
    }
}

/// Real time in whole seconds since 1970, as dumps give it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stamp(pub u32);

impl Stamp {
    pub fn seconds_since(self, earlier: Stamp) -> i64 {
        i64::from(self.0) - i64::from(earlier.0)
    }

    /// A later moment, or with a negative number an earlier one.
    pub fn plus_seconds(self, seconds: i64) -> Stamp {
        Stamp(i64::from(self.0).saturating_add(seconds).clamp(0, u32::MAX.into()) as u32)
    }

    /// The moment so many days before this one, but not before 1970.
    pub fn days_earlier(self, days: f64) -> Stamp {
        const SECONDS_PER_DAY: f64 = 86_400.0;
        Stamp(self.0.saturating_sub((days * SECONDS_PER_DAY) as u32))
    }
}

/// The calendar's count of game time. Tick 0 is the midnight that begins year 1.
pub type Tick = i64;

record! {
    /// Ties game time to real time. Ticks are counted from an anchor, never added up, so they cannot drift.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Timeline {
        /// The last tick that has run.
        0 => pub tick: Tick,
        1 => pub anchor_tick: Tick,
        /// The game time of `anchor_tick`.
        2 => pub anchor_time: Time,
        3 => pub tick_seconds: f64,
        /// When an update last fell due, whether or not it ran.
        4 => pub last_update_due: Tick,
        /// How many milliseconds game time is ahead of the wall clock.
        5 => pub clock_offset: i64,
        /// How many seconds timestamps are ahead of the wall clock, because that has been set back.
        6 => pub timestamp_lead: i64,
        /// The time, by the wall clock, of the last update that fell due while the server ran.
        7 => pub last_timed_update: Time,
        /// The game time at which the clock stands still. The offset then shrinks as the wall clock goes on.
        8 => pub stopped_at: Option<Time>,
    }
}

impl Timeline {
    /// The game time at a time of the wall clock.
    pub fn game_time(&self, wall_time: Time) -> Time {
        Time(wall_time.0.saturating_add(self.clock_offset))
    }

    /// The date by the wall clock of a game time, such as a loan's.
    pub fn date_of(&self, game_time: Stamp) -> Stamp {
        game_time.plus_seconds(-self.clock_offset / 1000)
    }

    /// When a tick falls due, by the wall clock.
    pub fn time_of(&self, tick: Tick) -> Time {
        let game_time = self.anchor_time.plus_seconds((tick - self.anchor_tick) as f64 * self.tick_seconds);
        Time(game_time.0.saturating_sub(self.clock_offset))
    }

    /// The last tick that is due at a time of the wall clock.
    pub fn tick_at(&self, wall_time: Time) -> Tick {
        let seconds = self.game_time(wall_time).seconds_since(self.anchor_time);
        self.anchor_tick + (seconds / self.tick_seconds + 1e-6).floor() as Tick
    }
}

record! {
    /// How far the turn has come, for option MOB_ACCESS.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct TurnClock {
        /// The whole ETUs that have passed.
        0 => pub etus: u16,
        /// The game time at which the last of them did. `None` while the clock stands still.
        1 => pub rose: Option<Time>,
    }
}

record! {
    /// What the deity's schedule holds in store. It is saved so that a restart knows which updates it has missed.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Timetable {
        /// What a schedule without a time of its own counts from.
        0 => pub anchor: Time,
        1 => pub coming: Vec<Time>,
        /// How many seconds late the first coming update will run, which is a secret.
        2 => pub delay: i32,
    }
}

record! {
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct State {
        0 => pub stamp: Stamp,
        /// The turn, from 1. Each update adds one.
        1 => pub turn: i32,
        2 => pub timeline: Timeline,
        3 => pub timetable: Timetable,
        4 => pub weather_seed: u64,
        /// How many ticks the power grids have run since the last update. Long downtime is not all made up.
        5 => pub metered_ticks: i64,
        6 => pub updates_disabled: bool,
        /// What players are told while the deity has the game turned off.
        7 => pub closed: Option<String>,
        8 => pub message_of_the_day: String,
        /// The number of the next announcement.
        9 => pub announcements_posted: u64,
        /// How many starts `world.bots` has handed to the computer.
        10 => pub bots_started: i32,
        11 => pub configured_deity: DeityLogin,
        12 => pub life: Lifecycle,
        /// Whether the game was made with option HIDDEN, so that countries begin as strangers.
        13 => pub began_hidden: bool,
        14 => pub turn_clock: TurnClock,
    }
}

record! {
    /// The deity's name and password as last configured. Editing either setting overrides the game's own, once.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct DeityLogin {
        0 => pub name: String,
        1 => pub password_hash: String,
    }
}

impl Row for State {
    type Indexes = ();

    fn set_stamp(&mut self, now: Stamp) {
        self.stamp = now;
    }
}
