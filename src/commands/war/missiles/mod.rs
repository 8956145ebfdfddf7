//! Launching missiles and satellites, and hardening silos.

mod harden;
mod launch;

use crate::commands::prelude::*;

crate::commands::table::commands! {
    "harden", 2, Active [Capital, Money], "<PLANES> <POINTS>", harden::harden;
    "launch", 3, Active [Capital, Money], "<PLANES> <SECT|SHIP|SATELLITE>", launch::launch;
}

/// One unit's number, and nothing else: `8,0` must not be taken for unit 8.
pub fn unit_number(word: &str, noun: &str) -> Outcome<u32> {
    word.trim().parse().map_err(|_| Stop::Usage(format!("\"{word}\" is not the number of a {noun}.")))
}

/// How a command ends that has dealt with `done` units already. As a usage error, it would make those free.
pub fn after(done: usize, stop: Stop) -> Stop {
    match stop {
        Stop::Usage(_) | Stop::Aborted if done > 0 => Stop::Failed(stop.reason().to_owned()),
        _ => stop,
    }
}
