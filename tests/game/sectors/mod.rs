//! The commands that work on sectors between updates.

mod cut_short;
mod goods;
mod orders;
mod people;
mod reports;
mod trips;

use crate::support::{Client, assert_shows};

/// One column of one sector.
#[track_caller]
fn figure(deity: &mut Client, place: &str, column: &str) -> i64 {
    deity.total("sect", place, column)
}

/// The command fails with this reason, and is charged.
#[track_caller]
fn assert_fails(player: &mut Client, command: &str, reason: &str) {
    let text = player.run(command);
    assert_shows(&text, reason);
    assert_shows(&text, "^command failed$");
}

/// The command is a usage error with this reason, and is free.
#[track_caller]
fn assert_misused(player: &mut Client, command: &str, reason: &str) {
    let btus = player.btus;
    let text = player.run(command);
    assert_shows(&text, reason);
    assert_shows(&text, "^Usage: ");
    assert_eq!(player.btus, btus, "{command}");
}
