//! The times of updates, from the file `schedule` or from `time.schedule`. `docs/configuration.md` has the grammar.
//!
//! Times here are whole seconds since 1970. Nothing reads the clock: the caller says what time it is.

mod directive;
mod moment;
mod series;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use chrono::{Datelike, Timelike};

use super::players::PlayerSettings;
use super::source::Source;
use super::{ConfigError, Zone};
use directive::Directive;
use moment::Moment;
use series::{Rhythm, Series, Skipped};

const MINUTE: i64 = 60;
/// How many of a series' times are tried against the game's hours. At one a minute that is two weeks.
const MOST_TRIED: usize = 20_160;
/// How far ahead updates are looked for that the game's hours drop: past both changes of the clocks.
const SECONDS_LOOKED_AHEAD: i64 = 370 * 24 * 60 * MINUTE;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Schedule {
    directives: Vec<Directive>,
    zone: Zone,
}

impl Schedule {
    pub(super) const FILE: &str = "schedule";

    /// Reads the text of a schedule. The error has the number of the bad line. Lines end in LF or CR LF.
    pub fn parse(text: &str, zone: Zone) -> Result<Schedule, (usize, String)> {
        let mut directives = Vec::new();
        for (line, number) in text.lines().zip(1..) {
            let line = line.split('#').next().unwrap_or_default().to_lowercase();
            let words: Vec<&str> = line.split_whitespace().collect();
            if !words.is_empty() {
                directives.extend(Directive::parse(&words, zone).map_err(|problem| (number, problem))?);
            }
        }
        Ok(Schedule { directives, zone })
    }

    pub(super) fn from_source(source: &Source, zone: Zone) -> Result<Schedule, ConfigError> {
        Schedule::parse(&source.text, zone)
            .map_err(|(line, problem)| ConfigError::new(&source.file, Some(line), problem))
    }

    /// The mean seconds from one update to the next, over four weeks from the next one. What is skipped is an exception,
    /// and does not count. `None` without two updates to come.
    pub fn usual_gap(&self, now: i64, players: &PlayerSettings) -> Option<f64> {
        const FOUR_WEEKS: i64 = 28 * 24 * 60 * MINUTE;
        const MOST_COUNTED: usize = 5000;
        let directives = self.directives.iter().filter(|it| !matches!(it, Directive::Skip { .. })).cloned().collect();
        let times = Schedule { directives, zone: self.zone }.times(now, now, MOST_COUNTED, players);
        let first = *times.first()?;
        let gaps = (times.partition_point(|&time| time <= first + FOUR_WEEKS) - 1).max(1);
        Some((times.get(gaps)? - first) as f64 / gaps as f64)
    }

    /// The first `wanted` times, from `earliest` on, at which the game is open. Lines that come before any time of
    /// their own count from `anchor`.
    pub fn times(&self, anchor: i64, earliest: i64, wanted: usize, players: &PlayerSettings) -> Vec<i64> {
        let mut times = BTreeSet::new();
        self.for_each_series(anchor, |series, skipped| {
            let tried = series.times_from(earliest, skipped).take(MOST_TRIED);
            times.extend(tried.filter(|&time| self.is_open(players, time)).take(wanted));
        });
        times.into_iter().take(wanted).collect()
    }

    /// The beginning of each skip, from `earliest` on, in which no earlier line puts an update.
    pub fn idle_skips(&self, anchor: i64, earliest: i64) -> Vec<i64> {
        let mut earlier: Vec<Series> = Vec::new();
        let mut idle = Vec::new();
        for entry in self.resolve(anchor) {
            match entry {
                Entry::Updates(series) => earlier.push(series),
                Entry::Skip(span) => {
                    let start = *span.start();
                    let meets = |series: &Series| series.first_from(start).is_some_and(|time| span.contains(&time));
                    if start >= earliest && !earlier.iter().any(meets) {
                        idle.push(start);
                    }
                }
            }
        }
        idle
    }

    /// The updates of the year from `earliest` on that are dropped, because the game is closed then.
    pub fn dropped(&self, anchor: i64, earliest: i64, players: &PlayerSettings) -> BTreeSet<i64> {
        let mut dropped = BTreeSet::new();
        self.for_each_series(anchor, |series, skipped| {
            let tried = series.times_from(earliest, skipped).take(MOST_TRIED);
            let coming_year = tried.take_while(|&time| time < earliest + SECONDS_LOOKED_AHEAD);
            dropped.extend(coming_year.filter(|&time| !self.is_open(players, time)));
        });
        dropped
    }

    /// Visits each line that gives updates, with all that the lines below it skip.
    fn for_each_series(&self, anchor: i64, mut visit: impl FnMut(Series, &Skipped)) {
        let entries: Vec<Entry> = self.resolve(anchor).collect();
        let mut skipped = Skipped::default();
        for entry in entries.into_iter().rev() {
            match entry {
                Entry::Updates(series) => visit(series, &skipped),
                Entry::Skip(span) => skipped.add(span),
            }
        }
    }

    fn is_open(&self, players: &PlayerSettings, time: i64) -> bool {
        self.zone.local(time).is_some_and(|local| {
            players.game_days.include(local.weekday().num_days_from_sunday())
                && players.game_hours.include(local.num_seconds_from_midnight() / 60)
        })
    }

    /// Works out the times of each line. A line counts from the last single update before it, or else from `anchor`.
    fn resolve(&self, mut anchor: i64) -> impl Iterator<Item = Entry> {
        let zone = self.zone;
        self.directives.iter().map(move |directive| {
            let end = |until: Option<Moment>| until.map_or(i64::MAX, |moment| moment.after(anchor, zone));
            match *directive {
                Directive::At(moment) => {
                    anchor = moment.after(anchor, zone);
                    Entry::Updates(Series { first: anchor, last: anchor, rhythm: Rhythm::Period(MINUTE) })
                }
                Directive::Every { seconds, until } => {
                    let first = anchor.saturating_add(seconds);
                    Entry::Updates(Series { first, last: end(until), rhythm: Rhythm::Period(seconds) })
                }
                Directive::OnDays { days, clock, until } => {
                    let rhythm = Rhythm::WallClock { days, clock, zone };
                    Entry::Updates(Series { first: anchor, last: end(until), rhythm })
                }
                Directive::Skip { from, until } => Entry::Skip(from.after(anchor, zone)..=until.after(anchor, zone)),
            }
        })
    }
}

/// A [`Directive`] whose times have been worked out.
enum Entry {
    Updates(Series),
    Skip(RangeInclusive<i64>),
}

/// One date and time of day, written as in a schedule, in seconds since 1970.
pub(super) fn fixed_time(text: &str, zone: Zone) -> Result<i64, String> {
    match Moment::parse(&text.to_lowercase().split_whitespace().collect::<Vec<_>>(), zone, None)? {
        Moment::Fixed(time) => Ok(time),
        _ => Err(format!("\"{text}\" would move with each restart: write a date, as in \"2027-01-08 20:00\"")),
    }
}

#[cfg(test)]
mod tests;
