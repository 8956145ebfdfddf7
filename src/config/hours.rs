//! Settings that name days of the week and times of day.

use std::fmt;
use std::str::FromStr;

const DAYS: [&str; 7] = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];

/// Days of the week, written `Sa Su`. None at all means every day.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Weekdays(Vec<usize>);

impl Weekdays {
    /// Whether a day is among these. `day` counts from Sunday, which is 0.
    pub fn include(&self, day: u32) -> bool {
        self.are_all() || self.0.contains(&(day as usize))
    }

    /// Whether no days are given, which stands for all of them.
    pub fn are_all(&self) -> bool {
        self.0.is_empty()
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', ',']).filter(|word| !word.is_empty())
}

impl FromStr for Weekdays {
    type Err = String;

    fn from_str(text: &str) -> Result<Weekdays, String> {
        let day = |word: &str| {
            let found =
                DAYS.iter().position(|day| word.len() >= 2 && day.to_lowercase().starts_with(&word.to_lowercase()));
            found.ok_or_else(|| format!("\"{word}\" is no weekday: write days like \"Sa Su\""))
        };
        words(text).map(day).collect::<Result<_, _>>().map(Weekdays)
    }
}

impl fmt::Display for Weekdays {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(|&day| &DAYS[day][..2]).collect::<Vec<_>>().join(" "))
    }
}

/// Spans of the day, written `08:00-12:00 18:00-24:00`. None at all means the whole day.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hours(Vec<(u32, u32)>);

impl Hours {
    /// Whether a minute, counted from midnight, is within a span. A span includes its start but not its end.
    pub fn include(&self, minute: u32) -> bool {
        self.are_all() || self.0.iter().any(|&(from, to)| (from..to).contains(&minute))
    }

    /// Whether no spans are given, which stands for the whole day.
    pub fn are_all(&self) -> bool {
        self.0.is_empty()
    }
}

impl FromStr for Hours {
    type Err = String;

    fn from_str(text: &str) -> Result<Hours, String> {
        fn minute(time: &str) -> Option<u32> {
            let (hours, minutes) = time.split_once(':')?;
            let hours: u8 = hours.parse().ok()?;
            let minutes: u8 = minutes.parse().ok()?;
            Some(u32::from(hours) * 60 + u32::from(minutes)).filter(|&total| minutes < 60 && total <= 24 * 60)
        }
        let span = |word: &str| match word.split_once('-').and_then(|(from, to)| minute(from).zip(minute(to))) {
            Some((from, to)) if from < to => Ok((from, to)),
            Some(_) => Err(format!("\"{word}\" must end after it starts: split a span that crosses midnight in two")),
            None => Err(format!("\"{word}\" is no span of time: write spans like \"08:00-12:00 18:00-24:00\"")),
        };
        words(text).map(span).collect::<Result<_, _>>().map(Hours)
    }
}

impl fmt::Display for Hours {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let span =
            |&(from, to): &(u32, u32)| format!("{:02}:{:02}-{:02}:{:02}", from / 60, from % 60, to / 60, to % 60);
        f.write_str(&self.0.iter().map(span).collect::<Vec<_>>().join(" "))
    }
}
