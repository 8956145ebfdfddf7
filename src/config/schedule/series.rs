//! The times that one line of a schedule gives, and those that later lines take away.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use chrono::{Datelike, NaiveTime, WeekdaySet};

use crate::config::Zone;

/// Updates from `first` at the earliest until `last` at the latest.
#[derive(Clone, Copy)]
pub(super) struct Series {
    pub first: i64,
    pub last: i64,
    pub rhythm: Rhythm,
}

#[derive(Clone, Copy)]
pub(super) enum Rhythm {
    /// At `first`, and then so many seconds apart.
    Period(i64),
    /// Once on each of these weekdays, when the zone's clocks show this time.
    WallClock { days: WeekdaySet, clock: NaiveTime, zone: Zone },
}

impl Series {
    /// The series' first time that is not before `start`.
    pub fn first_from(self, start: i64) -> Option<i64> {
        let start = start.max(self.first);
        let time = match self.rhythm {
            Rhythm::Period(period) => start.checked_add(self.first.checked_sub(start)?.rem_euclid(period))?,
            Rhythm::WallClock { days, clock, zone } => {
                // A change of the clocks can put off yesterday's update until after midnight.
                let yesterday = zone.local(start)?.date_naive().pred_opt()?;
                let dates = yesterday.iter_days().filter(|date| days.contains(date.weekday()));
                dates.map_while(|date| zone.first_reaching(date.and_time(clock))).find(|&time| time >= start)?
            }
        };
        (time <= self.last).then_some(time)
    }

    /// The series' times from `start` on that are not skipped. A span is passed in one leap, however long it is.
    pub fn times_from(self, mut start: i64, skipped: &Skipped) -> impl Iterator<Item = i64> {
        std::iter::from_fn(move || {
            loop {
                let time = self.first_from(start)?;
                let end_of_skip = skipped.end_of_span_with(time);
                start = end_of_skip.unwrap_or(time).checked_add(1)?;
                if end_of_skip.is_none() {
                    return Some(time);
                }
            }
        })
    }
}

/// Spans of time that do not overlap: the last second of each, by its first.
#[derive(Default)]
pub(super) struct Skipped(BTreeMap<i64, i64>);

impl Skipped {
    pub fn add(&mut self, span: RangeInclusive<i64>) {
        if span.is_empty() {
            return;
        }
        let (mut first, mut last) = span.into_inner();
        while let Some((&start, &end)) = self.0.range(..=last).next_back().filter(|&(_, &end)| end >= first) {
            self.0.remove(&start);
            first = first.min(start);
            last = last.max(end);
        }
        self.0.insert(first, last);
    }

    fn end_of_span_with(&self, time: i64) -> Option<i64> {
        self.0.range(..=time).next_back().map(|(_, &end)| end).filter(|&end| end >= time)
    }
}
