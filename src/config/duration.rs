//! Lengths of real time as people write them: `30s`, `15 minutes`, `1.5h`, `1h30m`, `1 day and 6 hours`.

/// A unit of time. A setting's plain number counts in one of these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct TimeUnit {
    pub name: &'static str,
    pub seconds: f64,
    /// The unit's other spellings. Those of two letters or more also take an `s`.
    short: &'static [&'static str],
}

const MILLISECONDS: TimeUnit = TimeUnit { name: "millisecond", seconds: 0.001, short: &["ms", "msec"] };
pub(super) const SECONDS: TimeUnit = TimeUnit { name: "second", seconds: 1.0, short: &["s", "sec"] };
pub(super) const MINUTES: TimeUnit = TimeUnit { name: "minute", seconds: 60.0, short: &["m", "min"] };
pub(super) const HOURS: TimeUnit = TimeUnit { name: "hour", seconds: 3600.0, short: &["h", "hr"] };
pub(super) const DAYS: TimeUnit = TimeUnit { name: "day", seconds: 86_400.0, short: &["d"] };
const WEEKS: TimeUnit = TimeUnit { name: "week", seconds: 604_800.0, short: &["w", "wk"] };

const EXAMPLES: &str = "as in \"30s\", \"15 minutes\" or \"1h30m\"";

impl TimeUnit {
    fn find(word: &str) -> Option<TimeUnit> {
        let spells = |name: &&str| word == *name || (name.len() > 1 && word.strip_suffix('s') == Some(name));
        let units = [MILLISECONDS, SECONDS, MINUTES, HOURS, DAYS, WEEKS];
        units.into_iter().find(|unit| spells(&unit.name) || unit.short.iter().any(spells))
    }

    /// How many of this unit a text stands for. A plain number is that many.
    pub fn count(self, text: &str) -> Result<f64, String> {
        // Dividing leaves rounding errors, which would make 0.1 hours no whole number of minutes.
        let tidy = |number: f64| (number * 1e9).round() / 1e9;
        text.trim().parse().or_else(|_| Ok(tidy(seconds(text)? / self.seconds)))
    }
}

/// Parses a length of time into seconds. Every number needs a unit, and the units run from large to small.
pub(super) fn seconds(text: &str) -> Result<f64, String> {
    let complain = |problem: &str| Err(format!("\"{}\" {problem}", text.trim()));
    if text.contains(':') {
        return complain(&format!("could be hours and minutes, or minutes and seconds: write units, {EXAMPLES}"));
    }
    let lower = text.to_lowercase().replace(" and ", " ");
    let mut rest = lower.trim();
    let mut total = 0.0;
    let mut last = None::<TimeUnit>;
    while !rest.is_empty() || last.is_none() {
        let (number, after) = split_while(rest, |letter| letter.is_ascii_digit() || letter == '.' || letter == ',');
        let (word, after) = split_while(after.trim_start(), char::is_alphabetic);
        if number.contains(',') {
            return complain("has a comma, which could mark thousands or a fraction: write 1500 or 1.5");
        }
        let Ok(number) = number.parse::<f64>() else {
            return complain(&format!("is no length of time: write a number and a unit, {EXAMPLES}"));
        };
        let unit = match TimeUnit::find(word) {
            Some(unit) if last.is_none_or(|last| unit.seconds < last.seconds) => unit,
            Some(_) => return complain("has its units out of order: write each once, the largest first"),
            None if word.is_empty() => return complain(&format!("ends without a unit: add one, {EXAMPLES}")),
            None => return complain(&format!("has the unit \"{word}\": use seconds, minutes, hours, days or weeks")),
        };
        total += number * unit.seconds;
        rest = after.trim_start_matches(['.', ',']).trim_start();
        last = Some(unit);
    }
    Ok(total)
}

fn split_while(text: &str, belongs: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|letter| !belongs(letter)).unwrap_or(text.len()))
}
