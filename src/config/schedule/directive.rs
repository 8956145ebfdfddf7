//! Reading one line of a schedule.

use chrono::{NaiveTime, Weekday, WeekdaySet};

use super::MINUTE;
use super::moment::{self, Edge, Moment};
use crate::config::{Zone, duration};

/// The longest period between updates: ten years.
const LONGEST_PERIOD_MINUTES: f64 = 5_256_000.0;
const WALL_CLOCK_FORMS: &str = "write \"every day at 20:00\" or \"every Mon,Wed,Fri at 20:00\"";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Directive {
    /// One update, which later lines count from.
    At(Moment),
    /// Updates so much elapsed time apart.
    Every { seconds: i64, until: Option<Moment> },
    /// An update on each of these weekdays, at this time by the wall clock.
    OnDays { days: WeekdaySet, clock: NaiveTime, until: Option<Moment> },
    /// No update from one time to another, both included.
    Skip { from: Moment, until: Moment },
}

impl Directive {
    /// Reads a line, given as words in lower case. One with several times of day gives a directive for each.
    pub fn parse(words: &[&str], zone: Zone) -> Result<Vec<Directive>, String> {
        match words {
            ["skip", rest @ ..] => Ok(vec![skip(rest, zone)?]),
            ["every", rest @ ..] => every(rest, zone),
            time => Ok(vec![Directive::At(Moment::parse(time, zone, None)?)]),
        }
    }
}

/// The words before `divider`, and those after it if it is there.
fn split_at<'a>(words: &'a [&'a str], divider: &str) -> (&'a [&'a str], Option<&'a [&'a str]>) {
    match words.iter().position(|&word| word == divider) {
        Some(at) => (&words[..at], Some(&words[at + 1..])),
        None => (words, None),
    }
}

fn skip(words: &[&str], zone: Zone) -> Result<Directive, String> {
    let (start, end) = split_at(words, "until");
    let from = Moment::parse(start, zone, Some(Edge::Start))?;
    let until = Moment::parse(end.unwrap_or(start), zone, Some(Edge::End))?;
    match (from, until) {
        (Moment::Fixed(first), Moment::Fixed(last)) if last < first => {
            Err("the span ends before it begins: write \"skip FIRST until LAST\"".to_owned())
        }
        _ => Ok(Directive::Skip { from, until }),
    }
}

fn every(words: &[&str], zone: Zone) -> Result<Vec<Directive>, String> {
    let (rhythm, end) = split_at(words, "until");
    let until = || end.map(|end| Moment::parse(end, zone, Some(Edge::End))).transpose();
    match split_at(rhythm, "at") {
        (length, None) => Ok(vec![Directive::Every { seconds: period(&length.join(" "))?, until: until()? }]),
        (days, Some(times)) => {
            let (days, clocks, until) = (weekdays(&days.join(" "))?, clocks(&times.join(" "))?, until()?);
            Ok(clocks.into_iter().map(|clock| Directive::OnDays { days, clock, until }).collect())
        }
    }
}

/// The items of a list such as `mon,wed and fri`.
fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', ',']).map(|item| item.trim_end_matches('.')).filter(|item| !matches!(*item, "" | "and"))
}

fn weekdays(text: &str) -> Result<WeekdaySet, String> {
    let mut days = WeekdaySet::EMPTY;
    for item in items(text) {
        let (mut day, last) = match item {
            "day" => (Weekday::Mon, Weekday::Sun),
            "weekday" => (Weekday::Mon, Weekday::Fri),
            _ => {
                let (first, last) = item.split_once('-').unwrap_or((item, item));
                let range = moment::weekday(first).zip(moment::weekday(last));
                range.ok_or_else(|| format!("\"{item}\" is neither \"day\" nor a weekday: {WALL_CLOCK_FORMS}"))?
            }
        };
        days.insert(day);
        while day != last {
            day = day.succ();
            days.insert(day);
        }
    }
    if days.is_empty() { Err(format!("\"at\" needs the days before it: {WALL_CLOCK_FORMS}")) } else { Ok(days) }
}

fn clocks(text: &str) -> Result<Vec<NaiveTime>, String> {
    let text = moment::attach_halves(text);
    let read = |item: &str| match item.parse::<u32>() {
        Ok(_) => Err(format!("\"{item}\" is no time of day: write it like 20:00 or 8pm")),
        Err(_) => moment::clock(item),
    };
    let clocks: Vec<NaiveTime> = items(&text).map(read).collect::<Result<_, _>>()?;
    if clocks.is_empty() { Err(format!("\"at\" needs a time of day after it: {WALL_CLOCK_FORMS}")) } else { Ok(clocks) }
}

fn period(text: &str) -> Result<i64, String> {
    if text.split([' ', ',', '-']).any(|word| word == "weekday" || moment::weekday(word).is_some()) {
        return Err("weekdays need \"at\" and a time of day, as in \"every Fri at 18:30\". \
                    For weeks of elapsed time, write \"next Fri 18:30\", then a line \"every week\""
            .to_owned());
    } else if text.starts_with("day ") && text.contains(':') {
        return Err(format!("a time of day needs \"at\" before it: {WALL_CLOCK_FORMS}"));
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
