//! Missiles, nukes and satellites.

mod arm;
mod harden;
mod launch;
mod satellite;
mod skywatch;

use super::prelude::*;

super::table::commands! {
    "arm", 3, Active [Capital], "<PLANES> <NUKE> <airburst?>", arm::arm;
    "disarm", 2, Active [Capital], "<PLANES>", arm::disarm;
    "harden", 2, Active [Capital, Money], "<PLANES> <POINTS>", harden::harden;
    "launch", 3, Active [Capital, Money], "<PLANES> <SECT|SHIP|SATELLITE>", launch::launch;
    "satellite", 1, Active [Capital], "<PLANE> [sect|ship|land]", satellite::satellite;
    "skywatch", 1, Active [Capital], "<SECTS>", skywatch::skywatch;
}

/// One unit's number, and nothing else: `8,0` must not be taken for unit 8.
fn unit_number(word: &str, noun: &str) -> Outcome<u32> {
    word.trim().parse().map_err(|_| Stop::Usage(format!("\"{word}\" is not the number of a {noun}.")))
}

/// How a command ends that has dealt with `done` units already. As a usage error, it would make those free.
fn after(done: usize, stop: Stop) -> Stop {
    match stop {
        Stop::Usage(_) | Stop::Aborted if done > 0 => Stop::Failed(stop.reason().to_owned()),
        _ => stop,
    }
}
