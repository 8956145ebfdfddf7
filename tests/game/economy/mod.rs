//! The update and its forecasts. The figures of each rule are in the scenarios; here is what those cannot say.

mod extremes;
mod forecasts;
mod report;
mod rules;

use crate::support::Client;

/// Runs an update, and returns what it told the player.
fn update(deity: &mut Client, player: &mut Client) -> String {
    player.run("read yes");
    deity.run("force");
    player.run("read yes")
}

/// What the first group of the pattern matches.
#[track_caller]
fn figure(text: &str, pattern: &str) -> i64 {
    let found = regex::Regex::new(&format!("(?m){pattern}")).unwrap().captures(text);
    found.unwrap_or_else(|| panic!("no {pattern:?} in:\n{text}"))[1].parse().unwrap()
}
