//! How far back `wire`, `newspaper` and `headlines` look.

use crate::commands::prelude::*;
use crate::config::Config;
use crate::notices;
use crate::world::Stamp;

/// A number of real days, which may have a fraction.
#[derive(Clone, Copy)]
pub struct Days(pub f64);

impl Parse for Days {
    fn parse(word: &str, _: &Config) -> Result<Days, SyntaxError> {
        let days = word.trim().parse().ok().filter(|days: &f64| days.is_finite() && *days >= 0.0);
        days.map(Days).ok_or_else(|| {
            SyntaxError(format!("\"{word}\" is not a number of days. Write 2, or 0.5 for twelve hours."))
        })
    }
}

/// When the period begins: that many days ago, or else at the reader's own mark.
pub fn start(world: &World, days: Option<Days>, mark: Stamp) -> Stamp {
    days.map_or(mark, |Days(days)| world.now().stamp().days_earlier(days))
}

/// The start of a period in words, to follow "since".
pub fn describe_start(config: &Config, start: Stamp) -> String {
    if start == Stamp::default() { "the beginning".to_owned() } else { notices::date(config, start) }
}
