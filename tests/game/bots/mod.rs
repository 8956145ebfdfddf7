//! The computer's countries, `empired simulate`, and the adviser whose judgement they share.

mod advice;
mod advice_at_war;
mod advice_for_long;
mod diplomacy;
mod handover;
mod levels;
mod simulation;
mod tricks;

use std::time::{Duration, Instant};

use crate::support::Client;

const AT_WAR: i64 = 0;
const HOSTILE: i64 = 1;
const NEUTRAL: i64 = 2;
const ALLIED: i64 = 4;

/// Far longer than any move takes. It only keeps a broken test from hanging.
const PATIENCE: Duration = Duration::from_secs(120);

/// Bots move in their own time, so a test has to watch for what they do.
#[track_caller]
fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < PATIENCE, "never saw {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// Does something that wakes the bots, and waits until this one has logged in and out again.
#[track_caller]
pub fn after_move(deity: &mut Client, bot: &str, waking: &str) {
    // Every session adds to the time used, even on a clock that stands still.
    let before = deity.total("nat", bot, "timeused");
    deity.script(waking);
    wait_until("a bot's move", || deity.total("nat", bot, "timeused") != before && !is_playing(deity));
}

/// Waits until the bots and the stewards have done all that is due.
pub fn settle(deity: &mut Client) {
    deity.script("done check");
}

fn is_playing(deity: &mut Client) -> bool {
    deity.run("players").contains("bot@")
}
