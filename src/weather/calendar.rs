//! Game time as people read it: dates and durations, all derived from the tick count.

use std::fmt;

use crate::config::TimeSettings;
use crate::world::Tick;

const MINUTES_PER_TICK: i64 = 4;
pub const TICKS_PER_HOUR: Tick = 60 / MINUTES_PER_TICK;
pub const TICKS_PER_DAY: Tick = 24 * TICKS_PER_HOUR;
pub const TICKS_PER_MONTH: Tick = 6 * TICKS_PER_DAY;
pub const TICKS_PER_YEAR: Tick = 12 * TICKS_PER_MONTH;

/// When a new game begins: May 1 of year 1, at 09:00.
pub const START: Tick = 4 * TICKS_PER_MONTH + 9 * TICKS_PER_HOUR;

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// How much of its day has passed at a tick: from 0 at midnight up to 1.
pub fn fraction_of_day(tick: Tick) -> f64 {
    tick.rem_euclid(TICKS_PER_DAY) as f64 / TICKS_PER_DAY as f64
}

/// How much of its year has passed at a tick: from 0 at the start of January up to 1.
pub fn fraction_of_year(tick: Tick) -> f64 {
    tick.rem_euclid(TICKS_PER_YEAR) as f64 / TICKS_PER_YEAR as f64
}

/// A moment of game time, shown as `May 1, year 1, 09:00`. Years, months and days count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    pub year: i64,
    pub month: u8,
    pub day: u8,
    pub hour: u8,
    pub minute: u8,
}

impl Date {
    pub fn of(tick: Tick) -> Date {
        let count = |unit: Tick, within: Tick| (tick.rem_euclid(within) / unit) as u8;
        Date {
            year: tick.div_euclid(TICKS_PER_YEAR) + 1,
            month: count(TICKS_PER_MONTH, TICKS_PER_YEAR) + 1,
            day: count(TICKS_PER_DAY, TICKS_PER_MONTH) + 1,
            hour: count(TICKS_PER_HOUR, TICKS_PER_DAY),
            minute: count(1, TICKS_PER_HOUR) * MINUTES_PER_TICK as u8,
        }
    }

    /// As in `May 1 at 09:00`.
    pub fn without_year(self) -> String {
        format!("{} {} at {:02}:{:02}", self.month_name(), self.day, self.hour, self.minute)
    }

    pub fn month_name(self) -> &'static str {
        MONTHS[usize::from(self.month - 1)]
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Date { year, day, hour, minute, .. } = self;
        f.pad(&format!("{} {day}, year {year}, {hour:02}:{minute:02}", self.month_name()))
    }
}

/// A duration, shown in game time and then in real time: `2 days 4 hours (6 h 30 min)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    ticks: i64,
    tick_seconds: f64,
}

/// A unit of time: its length in seconds, and its name for one and for several.
struct Unit(i64, &'static str, &'static str);

const MINUTE: i64 = 60;
const HOUR: i64 = 60 * MINUTE;
const DAY: i64 = 24 * HOUR;

/// The units of a span of game time. Months are left out: nobody would guess that `1 month 2 days` is eight days.
const GAME_UNITS: [Unit; 3] =
    [Unit(DAY, "day", "days"), Unit(HOUR, "hour", "hours"), Unit(MINUTE, "minute", "minutes")];
const REAL_UNITS: [Unit; 4] =
    [Unit(DAY, "day", "days"), Unit(HOUR, "h", "h"), Unit(MINUTE, "min", "min"), Unit(1, "s", "s")];

/// Real time shorter than this keeps its fraction, for games whose ticks last less than a second.
const SHOW_FRACTION_BELOW: f64 = 10.0;
/// Real time shorter than this is counted in hours, so that it cannot be taken for game days.
const SHOW_HOURS_BELOW: i64 = 2 * DAY;

impl Span {
    /// A span of so many ticks. Something overdue has no time left: fewer ticks than none count as none.
    pub fn new(ticks: i64, time: &TimeSettings) -> Span {
        Span { ticks: ticks.max(0), tick_seconds: time.tick_seconds }
    }

    fn game_time(self) -> String {
        in_units(self.ticks.saturating_mul(MINUTES_PER_TICK * MINUTE), &GAME_UNITS)
    }

    fn real_time(self) -> String {
        let seconds = self.ticks as f64 * self.tick_seconds;
        if seconds < SHOW_FRACTION_BELOW {
            return format!("{} s", (seconds * 100.0).round() / 100.0);
        }
        let seconds = seconds.round() as i64;
        in_units(seconds, if seconds < SHOW_HOURS_BELOW { &REAL_UNITS[1..] } else { &REAL_UNITS })
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{} ({})", self.game_time(), self.real_time()))
    }
}

/// Words a duration in the largest unit that fits, and what is left over in the next.
fn in_units(seconds: i64, units: &[Unit]) -> String {
    let word = |seconds: i64, Unit(length, one, several): &Unit| match seconds / length {
        1 => format!("1 {one}"),
        count => format!("{count} {several}"),
    };
    match units {
        [large, smaller @ ..] if seconds < large.0 && !smaller.is_empty() => in_units(seconds, smaller),
        [large, small, ..] if seconds % large.0 >= small.0 => {
            format!("{} {}", word(seconds, large), word(seconds % large.0, small))
        }
        [only, ..] => word(seconds, only),
        [] => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_period_has_its_length_in_ticks_and_in_real_time() {
        let time = TimeSettings::default();
        for (period, ticks, shown) in [
            (1, 1, "4 minutes (30 s)"),
            (TICKS_PER_HOUR, 15, "1 hour (7 min 30 s)"),
            (time.ticks_per_etu.into(), 48, "3 hours 12 minutes (24 min)"),
            (TICKS_PER_DAY, 360, "1 day (3 h)"),
            (TICKS_PER_MONTH, 2_160, "6 days (18 h)"),
            (time.ticks_per_update(), 2_880, "8 days (24 h)"),
            (TICKS_PER_YEAR, 25_920, "72 days (9 days)"),
            (10 * TICKS_PER_YEAR, 259_200, "720 days (90 days)"),
        ] {
            assert_eq!(period, ticks);
            assert_eq!(Span::new(period, &time).to_string(), shown);
        }
    }

    #[test]
    fn a_span_shows_at_most_two_units() {
        let shown = |ticks| Span::new(ticks, &TimeSettings::default()).to_string();
        assert_eq!(shown(2 * TICKS_PER_DAY + 4 * TICKS_PER_HOUR), "2 days 4 hours (6 h 30 min)");
        assert_eq!(shown(TICKS_PER_DAY + 1), "1 day (3 h)");
        assert_eq!(shown(0), "0 minutes (0 s)");
        assert_eq!(shown(-5), shown(0));
        assert!(shown(i64::MAX).contains("days"));
    }

    #[test]
    fn a_blitz_span_keeps_fractions_of_a_second() {
        let blitz = TimeSettings { tick_seconds: 0.1, ..TimeSettings::default() };
        assert_eq!(Span::new(3, &blitz).to_string(), "12 minutes (0.3 s)");
        assert_eq!(Span::new(blitz.ticks_per_update(), &blitz).to_string(), "8 days (4 min 48 s)");
    }

    #[test]
    fn dates_count_from_the_first_midnight_of_year_one() {
        for (tick, shown) in [
            (0, "January 1, year 1, 00:00"),
            (START, "May 1, year 1, 09:00"),
            (TICKS_PER_YEAR - 1, "December 6, year 1, 23:56"),
            (TICKS_PER_YEAR, "January 1, year 2, 00:00"),
            (-1, "December 6, year 0, 23:56"),
        ] {
            assert_eq!(Date::of(tick).to_string(), shown);
        }
    }
}
