//! Weather, facilities and the power grid.

mod building;
mod grid;
mod reports;
mod shell;

use crate::support::{Client, Game};

/// In real seconds, by default.
const TICK: f64 = 30.0;
const HOUR: f64 = 15.0 * TICK;
const DAY: f64 = 24.0 * HOUR;

/// Country 1 with a river at 4,0, a mine at 6,0 that asks for 2 MW, and the means to build in its first row.
fn industrial(settings: &str) -> (Game, Client, Client) {
    Game::opened(
        settings,
        "designate * ?des=p w
        designate 6,0 m
        edit l 0:14,0 e 100
        give c 6,0 900
        setresource river 4,0 100
        force
        edit l 0:14,0 a 500
        give l 0:14,0 200
        give h 0:14,0 200",
    )
}

/// The numbers that a pattern's groups find in a text.
#[track_caller]
fn figures<const N: usize>(text: &str, pattern: &str) -> [f64; N] {
    let found = regex::Regex::new(&format!("(?m){pattern}")).unwrap().captures(text);
    let found = found.unwrap_or_else(|| panic!("no {pattern:?} in:\n{text}"));
    std::array::from_fn(|index| found[index + 1].replace(' ', "").parse().unwrap())
}

#[track_caller]
fn assert_near(left: f64, right: f64, tolerance: f64) {
    assert!((left - right).abs() <= tolerance, "{left} is not within {tolerance} of {right}");
}

/// One column of the facilities that `which` picks.
fn column(client: &mut Client, which: &str, name: &str) -> Vec<f64> {
    client.xdump("facility", which).iter().map(|row| row[name].number()).collect()
}
