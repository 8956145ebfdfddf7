//! The times in a schedule, which are those of the game's time zone, to the minute.

use chrono::{Datelike, Days, Month, NaiveDate, NaiveTime, Weekday};

use crate::config::Zone;

const FORMS: &str = "write a time like \"2027-03-05 18:30\", \"Mar 5 18:30 2027\" or \"next Fri 18:30\"";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Moment {
    Fixed(i64),
    /// The first such day after the anchor's, by default at the anchor's time of day.
    Next(Weekday, Option<NaiveTime>),
}

/// Which end of its day a date without a time of day stands for.
#[derive(Clone, Copy)]
pub(super) enum Edge {
    Start,
    End,
}

/// The parts of a date and time, in whatever order they were written.
#[derive(Default)]
struct Parts {
    year: Option<i32>,
    month: Option<u32>,
    day: Option<u32>,
    weekday: Option<Weekday>,
    clock: Option<NaiveTime>,
}

pub(super) fn weekday(word: &str) -> Option<Weekday> {
    let names = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
    let number = names.iter().position(|name| word.len() >= 2 && name.starts_with(word))?;
    Weekday::try_from(number as u8).ok()
}

fn month(word: &str) -> Option<u32> {
    let is_named = |month: &Month| word.len() >= 3 && month.name().to_lowercase().starts_with(word);
    (1..=12).filter_map(|number| Month::try_from(number).ok()).find(is_named).map(|month| month.number_from_month())
}

impl Moment {
    /// Reads a time, given as words in lower case. Without an `edge`, a date needs a time of day.
    pub fn parse(words: &[&str], zone: Zone, edge: Option<Edge>) -> Result<Moment, String> {
        let text = words.join(" ");
        let parsed = match text.strip_prefix("next ") {
            Some(rest) => Parts::read(rest).and_then(Parts::next_weekday),
            None => Parts::read(&text).and_then(|parts| parts.fixed(zone, edge)),
        };
        parsed.map_err(|problem| format!("\"{text}\": {problem}"))
    }

    pub fn after(self, anchor: i64, zone: Zone) -> i64 {
        let next = |weekday: Weekday, clock: Option<NaiveTime>| {
            let anchor = zone.local(anchor)?.naive_local();
            let days = weekday.days_since(anchor.weekday().succ()) + 1;
            let wanted =
                anchor.date().checked_add_days(Days::new(days.into()))?.and_time(clock.unwrap_or(anchor.time()));
            zone.first_reaching(wanted)
        };
        match self {
            Moment::Fixed(time) => time,
            Moment::Next(weekday, clock) => next(weekday, clock).unwrap_or(anchor),
        }
    }
}

/// Makes one word of a time such as `6:30 p.m.`.
pub(super) fn attach_halves(text: &str) -> String {
    text.replace("a.m.", "am").replace("p.m.", "pm").replace(" am", "am").replace(" pm", "pm")
}

fn fill<T>(part: &mut Option<T>, value: T, name: &str) -> Result<(), String> {
    part.replace(value).map_or(Ok(()), |_| Err(format!("it has more than one {name}: {FORMS}, one to a line")))
}

impl Parts {
    fn read(text: &str) -> Result<Parts, String> {
        let text = attach_halves(text);
        let mut parts = Parts::default();
        for word in text.split([' ', ',']).map(|word| word.trim_end_matches('.')) {
            match word.split_once('t') {
                Some((date, clock)) if date.contains('-') && clock.contains(':') => {
                    parts.add(date).and_then(|()| parts.add(clock))?;
                }
                _ => parts.add(word)?,
            }
        }
        Ok(parts)
    }

    fn add(&mut self, word: &str) -> Result<(), String> {
        let ordinal = ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending));
        if matches!(word, "" | "at") {
            Ok(())
        } else if let Some(day) = weekday(word) {
            fill(&mut self.weekday, day, "weekday")
        } else if let Some(number) = month(word) {
            fill(&mut self.month, number, "month")
        } else if matches!(word, "utc" | "gmt") || word.starts_with(['+', '-']) {
            Err("times are the server's local time: leave the time zone out, and name it in time.zone".to_owned())
        } else if !word.starts_with(|first: char| first.is_ascii_digit()) {
            Err(format!("\"{word}\" is not understood. A line starts with \"every\", \"skip\" or a time: {FORMS}"))
        } else if word.contains(':') || word.ends_with("am") || word.ends_with("pm") {
            fill(&mut self.clock, clock(word)?, "time of day")
        } else if let Ok(year @ 1970..=9999) = word.parse() {
            fill(&mut self.year, year, "year")
        } else if let Ok(day @ 1..=31) = ordinal.unwrap_or(word).parse() {
            fill(&mut self.day, day, "day of the month (a year has four digits)")
        } else {
            self.add_date(word)
        }
    }

    /// Reads a date that is written as one word.
    fn add_date(&mut self, word: &str) -> Result<(), String> {
        match word.split(['-', '/', '.']).collect::<Vec<_>>()[..] {
            [day, name, year] if month(name).is_some() => [day, name, year].iter().try_for_each(|part| self.add(part)),
            [year, month, day] if year.len() == 4 => {
                let number =
                    |digits: &str| digits.parse::<u16>().map_err(|_| format!("\"{word}\" is no date: {FORMS}"));
                fill(&mut self.year, number(year)?.into(), "year")?;
                fill(&mut self.month, number(month)?.into(), "month")?;
                fill(&mut self.day, number(day)?.into(), "day of the month")
            }
            [_, _, _] => Err(format!("\"{word}\" could have the day or the month first: {FORMS}")),
            _ => Err(format!("\"{word}\" is neither a date nor a time of day: {FORMS}")),
        }
    }

    fn next_weekday(self) -> Result<Moment, String> {
        match self {
            Parts { weekday: Some(day), year: None, month: None, day: None, clock } => Ok(Moment::Next(day, clock)),
            _ => Err("\"next\" takes a weekday and perhaps a time of day, as in \"next Fri 18:30\"".to_owned()),
        }
    }

    fn fixed(self, zone: Zone, edge: Option<Edge>) -> Result<Moment, String> {
        let lacks = |part: &str| format!("it has no {part}: {FORMS}");
        let (month, day) = self.month.zip(self.day).ok_or_else(|| lacks("date"))?;
        let year = self.year.ok_or_else(|| lacks("year"))?;
        let date = NaiveDate::from_ymd_opt(year, month, day).ok_or("there is no such date in the calendar")?;
        if self.weekday.is_some_and(|weekday| weekday != date.weekday()) {
            return Err(format!("that date is a {}: correct the date or the weekday", date.format("%A")));
        }
        let Some(clock) = self.clock else {
            let midnight = |date: NaiveDate| zone.first_reaching(date.and_time(NaiveTime::MIN));
            let time = match edge.ok_or_else(|| lacks("time of day"))? {
                Edge::Start => midnight(date),
                Edge::End => date.succ_opt().and_then(midnight).map(|next_day| next_day - 1),
            };
            return time.map(Moment::Fixed).ok_or_else(|| "that date is too far off: pick an earlier one".to_owned());
        };
        match zone.times_showing(date.and_time(clock))[..] {
            [time] => Ok(Moment::Fixed(time)),
            [] => Err("that time never comes, as the clocks go forward: pick another".to_owned()),
            _ => Err("that time comes twice, as the clocks go back: pick another".to_owned()),
        }
    }
}

/// Reads a time of day: `18:30`, `18:30:00`, `6:30pm` or `6pm`.
pub(super) fn clock(word: &str) -> Result<NaiveTime, String> {
    let malformed = || format!("\"{word}\" is no time of day: write one from 00:00 to 23:59, without a time zone");
    let half = [("am", 0), ("pm", 12)].into_iter().find_map(|(name, start)| Some((word.strip_suffix(name)?, start)));
    let numbers: Result<Vec<u32>, _> = half.map_or(word, |(digits, _)| digits).split(':').map(str::parse).collect();
    let (hour, minute) = match numbers.map_err(|_| malformed())?[..] {
        [hour] => (hour, 0),
        [hour, minute] | [hour, minute, 0] => (hour, minute),
        [_, _, _] => return Err("times are to the minute: leave the seconds out".to_owned()),
        _ => return Err(malformed()),
    };
    let hour = match half {
        Some((_, start)) if (1..=12).contains(&hour) => start + hour % 12,
        Some(_) => return Err(malformed()),
        None => hour,
    };
    NaiveTime::from_hms_opt(hour, minute, 0).ok_or_else(malformed)
}
