//! The file `schedule`, which gives the times of updates. `docs/configuration.md` has its grammar.
//!
//! Times here are whole seconds since 1970. Nothing reads the clock: the caller says what time it is.

mod moment;

use std::collections::BTreeSet;

use chrono::{Datelike, Timelike};

use super::source::Source;
use super::{ConfigError, PlayerSettings, Zone, duration};
use moment::Moment;

const MINUTE: i64 = 60;
/// The longest period between updates: ten years.
const LONGEST_PERIOD_MINUTES: f64 = 5_256_000.0;
/// How many of a series' times are tried against the game's hours. At one a minute that is two weeks.
const MOST_TRIED: usize = 20_160;
/// How far ahead updates are looked for that the game's hours drop: past both changes of the clocks.
const SECONDS_LOOKED_AHEAD: i64 = 370 * 24 * 60 * MINUTE;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Schedule {
    directives: Vec<Directive>,
    zone: Zone,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Directive {
    /// One update, which later lines count from.
    At(Moment),
    Every {
        seconds: i64,
        until: Option<Moment>,
    },
    Skip(Moment),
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
                directives.push(Directive::parse(&words, zone).map_err(|problem| (number, problem))?);
            }
        }
        Ok(Schedule { directives, zone })
    }

    pub(super) fn from_source(source: &Source, zone: Zone) -> Result<Schedule, ConfigError> {
        Schedule::parse(&source.text, zone)
            .map_err(|(line, problem)| ConfigError::new(&source.file, Some(line), problem))
    }

    /// The first `wanted` times, from `earliest` on, at which the game is open. Lines that come before any time of
    /// their own count from `anchor`.
    pub fn times(&self, anchor: i64, earliest: i64, wanted: usize, players: &PlayerSettings) -> Vec<i64> {
        let skips = self.directives.iter().filter(|directive| matches!(directive, Directive::Skip(_))).count();
        let mut times = BTreeSet::new();
        for entry in self.resolve(anchor) {
            match entry {
                Entry::Updates(series) => {
                    let tried = series.times_from(earliest).take(MOST_TRIED);
                    times.extend(
                        tried.filter(|&time| time >= earliest && self.is_open(players, time)).take(wanted + skips),
                    );
                }
                Entry::Skip(time) => _ = times.remove(&time),
            }
        }
        times.into_iter().take(wanted).collect()
    }

    /// The times, from `earliest` on, that are skipped although no earlier line puts an update there.
    pub fn idle_skips(&self, anchor: i64, earliest: i64) -> Vec<i64> {
        let mut earlier: Vec<Series> = Vec::new();
        let mut idle = Vec::new();
        for entry in self.resolve(anchor) {
            match entry {
                Entry::Updates(series) => earlier.push(series),
                Entry::Skip(time) => {
                    if time >= earliest && !earlier.iter().any(|series| series.contains(time)) {
                        idle.push(time);
                    }
                }
            }
        }
        idle
    }

    /// The updates of the year from `earliest` on that are dropped, because the game is closed then.
    pub fn dropped(&self, anchor: i64, earliest: i64, players: &PlayerSettings) -> BTreeSet<i64> {
        let coming_year = earliest..earliest + SECONDS_LOOKED_AHEAD;
        let mut dropped = BTreeSet::new();
        for entry in self.resolve(anchor) {
            match entry {
                Entry::Updates(series) => {
                    let tried = series.times_from(earliest).take(MOST_TRIED).take_while(|&time| time < coming_year.end);
                    dropped.extend(tried.filter(|time| coming_year.contains(time) && !self.is_open(players, *time)));
                }
                Entry::Skip(time) => _ = dropped.remove(&time),
            }
        }
        dropped
    }

    fn is_open(&self, players: &PlayerSettings, time: i64) -> bool {
        self.zone.local(time).is_some_and(|local| {
            players.game_days.include(local.weekday().num_days_from_sunday())
                && players.game_hours.include(local.num_seconds_from_midnight() / 60)
        })
    }

    /// Works out the times of each line. A line counts from the last single update before it, or else from `anchor`.
    fn resolve(&self, mut anchor: i64) -> impl Iterator<Item = Entry> {
        self.directives.iter().map(move |directive| match *directive {
            Directive::At(moment) => {
                anchor = moment.after(anchor, self.zone);
                Entry::Updates(Series { first: anchor, period: MINUTE, last: anchor })
            }
            Directive::Every { seconds, until } => {
                let last = until.map_or(i64::MAX, |moment| moment.after(anchor, self.zone));
                Entry::Updates(Series { first: anchor.saturating_add(seconds), period: seconds, last })
            }
            Directive::Skip(moment) => Entry::Skip(moment.after(anchor, self.zone)),
        })
    }
}

/// A [`Directive`] whose times have been worked out.
enum Entry {
    Updates(Series),
    Skip(i64),
}

/// Updates `period` seconds apart, from `first` until `last` at the latest.
#[derive(Clone, Copy)]
struct Series {
    first: i64,
    period: i64,
    last: i64,
}

impl Series {
    /// The series' times, from the last one that is not after `start`, or else from its first.
    fn times_from(self, start: i64) -> impl Iterator<Item = i64> {
        let passed = (start.saturating_sub(self.first) / self.period).max(0);
        let times = (passed..).map_while(move |steps| self.first.checked_add(steps.checked_mul(self.period)?));
        times.take_while(move |&time| time <= self.last)
    }

    fn contains(self, time: i64) -> bool {
        (self.first..=self.last).contains(&time) && (time - self.first) % self.period == 0
    }
}

impl Directive {
    /// Reads one line of a schedule, given as words in lower case.
    fn parse(words: &[&str], zone: Zone) -> Result<Directive, String> {
        match words {
            ["skip", time @ ..] => Moment::parse(time, zone).map(Directive::Skip),
            ["every", rest @ ..] => {
                let end = rest.iter().position(|&word| word == "until");
                let seconds = period(&rest[..end.unwrap_or(rest.len())].join(" "))?;
                Ok(Directive::Every {
                    seconds,
                    until: end.map(|end| Moment::parse(&rest[end + 1..], zone)).transpose()?,
                })
            }
            time => Moment::parse(time, zone).map(Directive::At),
        }
    }
}

fn period(text: &str) -> Result<i64, String> {
    if text.split(' ').any(|word| moment::weekday(word).is_some()) {
        return Err(
            "a weekday cannot follow \"every\": write \"next Fri 18:30\", then a line \"every week\"".to_owned()
        );
    }
    let seconds = if text.starts_with(char::is_alphabetic) {
        duration::seconds(&format!("1 {text}"))?
    } else {
        duration::seconds(text)?
    };
    let minutes = seconds / MINUTE as f64;
    if (minutes - minutes.round()).abs() > 1e-6 || !(1.0..=LONGEST_PERIOD_MINUTES).contains(&minutes.round()) {
        return Err(format!("updates cannot come every {text}: use whole minutes, from one minute to ten years"));
    }
    Ok(minutes.round() as i64 * MINUTE)
}

#[cfg(test)]
mod tests;
