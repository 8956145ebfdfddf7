//! Demand updates.

use chrono::Weekday;

use super::{DAY, HOUR, join, nations, seconds_until};
use crate::support::{Client, assert_hides, assert_shows};

fn turn(deity: &mut Client) -> i64 {
    deity.total("game", "*", "turn")
}

#[test]
fn without_demand_updates_a_vote_is_refused_before_any_question() {
    let (game, _deity) = nations("");
    let mut aria = join(&game, "Aria");
    assert_shows(&aria.run("zdone"), "no votes");
    assert_hides(&aria.run("update"), "zdone");
}

#[test]
fn in_mode_one_an_update_without_enough_votes_is_skipped_and_announced() {
    let (mut game, mut deity) = nations("time = { updates = 'interval', update_demand = 1, update_wantmin = 2 }");
    let (mut aria, mut borea) = (join(&game, "Aria"), join(&game, "Borea"));
    assert_shows(&aria.run("zdone Y"), "Yes votes: 1 of 3");
    assert_shows(&aria.run("update"), "runs only if it has 2 votes");
    game.advance(DAY);
    assert_eq!(turn(&mut deity), 1);
    assert_shows(&borea.run("read y"), "skipped: it had 1 vote and needed 2");
    borea.script("zdone yes");
    assert_eq!(turn(&mut deity), 1);
    game.advance(DAY);
    assert_eq!((turn(&mut deity), deity.total("nat", "*", "update")), (2, 0));
}

#[test]
fn in_mode_two_the_yes_that_makes_enough_starts_one_update() {
    let (mut game, mut deity) = nations("time = { updates = 'interval', update_demand = 2, update_wantmin = 2 }");
    let (mut aria, mut borea) = (join(&game, "Aria"), join(&game, "Borea"));
    assert_shows(&aria.run("update"), "extra update runs as soon as it has 2 votes");
    aria.script("zdone y\nzdone y\nzdone n");
    borea.script("zdone y\nzdone check");
    assert_eq!(turn(&mut deity), 1);
    assert_shows(&deity.run("zdone y Aria"), "the update runs now");
    assert_eq!((turn(&mut deity), deity.total("nat", "*", "update")), (2, 0));
    game.advance(DAY);
    assert_eq!(turn(&mut deity), 3);
}

#[test]
fn only_an_active_country_with_a_capital_votes() {
    let (game, mut deity) = nations("time = { update_demand = 2, update_wantmin = 2 }");
    let (mut aria, mut borea) = (join(&game, "Aria"), join(&game, "Borea"));
    aria.until_question("zdone");
    deity.script("edit c 1 c 8,0\nzdone y Cyme\nedit c 3 s 3");
    assert_shows(&aria.run("y"), "without a capital");
    assert_shows(&borea.run("zdone y"), "Yes votes: 1 of 2");
    assert_eq!(turn(&mut deity), 1);
}

#[test]
fn votes_start_no_update_outside_their_hours_or_while_updates_are_disabled() {
    let (mut game, mut deity) = nations("time = { update_demand = 2, update_demandtimes = '18:00-19:00' }");
    let mut aria = join(&game, "Aria");
    game.advance(seconds_until(Weekday::Mon, 17, 59));
    assert_shows(&aria.run("zdone y"), "only during 18:00-19:00");
    game.advance(HOUR);
    deity.script("disable");
    assert_shows(&aria.run("zdone y"), "disabled");
    deity.script("enable");
    aria.script("zdone check");
    assert_eq!(turn(&mut deity), 1);
    aria.script("zdone y");
    assert_eq!(turn(&mut deity), 2);
}

#[test]
fn an_update_that_falls_due_while_disabled_is_announced() {
    let (mut game, mut deity) = nations("time.updates = 'interval'");
    let mut aria = join(&game, "Aria");
    deity.script("disable");
    game.advance(DAY);
    assert_shows(&aria.run("read y"), "skipped, because the deity has disabled updates");
}
