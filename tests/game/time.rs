//! Ticks, updates and BTUs, on an injected clock.

use crate::support::{Client, Game, assert_shows};

const ETU: f64 = 1440.0;
const DAY: f64 = 86_400.0;
const ON_TIME: &str = "time.updates = 'interval'";

fn turn(client: &mut Client) -> i64 {
    client.total("game", "*", "turn")
}

/// Country 1 is logged out with no BTUs, and with this many civilians in its capital.
fn capital_of(civilians: i32, edits: &str) -> (Game, Client) {
    let (game, deity, player) = Game::opened("", &format!("give c 0,0 {}\nedit c 1 b 0\n{edits}", civilians - 100));
    player.hang_up();
    (game, deity)
}

fn btus_after(game: &mut Game, seconds: f64) -> i32 {
    game.advance(seconds);
    let player = game.login("1");
    let btus = player.btus;
    player.hang_up();
    btus
}

#[test]
fn five_hundred_civilians_make_twenty_btus_an_etu_up_to_the_limit() {
    let (mut game, _deity) = capital_of(500, "");
    game.advance(ETU);
    let player = game.login("1");
    assert_shows(&player.greeting, r"^You have earned 20 BTUs\.");
    player.hang_up();
    assert_eq!(btus_after(&mut game, DAY), 512);
}

#[test]
fn a_mountain_or_an_unbuilt_capital_makes_six_a_day() {
    for edit in ["edit l 0,0 s ^ S ^", "edit l 0,0 e 0"] {
        assert_eq!(btus_after(&mut capital_of(500, edit).0, DAY), 6);
    }
}

#[test]
fn only_999_civilians_and_336_etus_count() {
    assert_eq!(btus_after(&mut capital_of(5000, "edit l 0,0 e 50").0, 10.0 * ETU), 199);
    assert_eq!(btus_after(&mut capital_of(25, "").0, 1000.0 * ETU), 336);
}

#[test]
fn logging_in_often_gains_and_loses_nothing() {
    let (mut game, _deity) = capital_of(25, "");
    let balances: Vec<i32> = (0..8).map(|_| btus_after(&mut game, ETU / 4.0)).collect();
    assert_eq!(balances, [0, 0, 0, 1, 1, 1, 1, 2]);
}

#[test]
fn time_without_a_capital_is_not_made_up_later() {
    let (mut game, _deity) = capital_of(500, "edit l 2,0 s c S c\ndesignate 0,0 p");
    game.advance(ETU);
    let mut player = game.login("1");
    assert_shows(&player.greeting, r"^You lost your capital\.\.\. better designate one$");
    game.advance(5.0 * ETU);
    player.script("capital 2,0");
    player.hang_up();
    assert_eq!(btus_after(&mut game, ETU), 4);
}

#[test]
fn a_country_that_is_logged_in_is_credited_at_the_update() {
    let (mut game, mut deity) = capital_of(500, "");
    let mut player = game.login("1");
    game.advance(2.0 * ETU);
    player.run("echo");
    assert_eq!(player.btus, 0);
    deity.run("force");
    // The update's births come first: 650 civilians make 26 an ETU.
    let civilians = deity.total("sect", "0,0", "civil");
    player.run("echo");
    assert_eq!(i64::from(player.btus), 2 * civilians / 25);
}

#[test]
fn an_update_comes_every_sixty_etus_and_grants_mobility() {
    let (mut game, mut deity, _player) = Game::opened(ON_TIME, "edit l 2,0 m 0\nedit u 0 O 1 T wb M -10 m 20");
    game.advance(DAY - 0.001);
    assert_eq!(turn(&mut deity), 1);
    game.advance(0.001);
    assert_eq!(turn(&mut deity), 2);
    assert_eq!((deity.total("sect", "2,0", "mobil"), deity.total("land", "0", "mobil")), (60, 50));
    for expected in 3..6 {
        game.advance(DAY);
        assert_eq!(turn(&mut deity), expected);
    }
}

#[test]
fn manual_or_disabled_updates_wait_for_the_deity() {
    let mut manual = Game::blank("");
    manual.advance(3.0 * DAY);
    assert_eq!(turn(&mut manual.deity()), 1);

    let mut game = Game::blank(ON_TIME);
    let mut deity = game.deity();
    deity.run("disable");
    game.advance(DAY);
    assert_shows(&deity.run("force"), "^command failed$");
    deity.script("enable\nforce");
    assert_eq!(turn(&mut deity), 2);
}

#[test]
fn updates_missed_while_down_are_skipped_and_the_next_is_on_time() {
    let mut game = Game::blank(ON_TIME);
    game.stop();
    game.advance(2.5 * DAY);
    game.start().unwrap();
    let mut deity = game.deity();
    assert_eq!(turn(&mut deity), 1);
    assert_shows(&(deity.run("read n") + &deity.run("wire n")), "skipped 2 updates");
    assert_shows(&deity.run("version"), "August 3, year 1, 09:00");
    game.advance(0.5 * DAY - 1.0);
    assert_eq!(turn(&mut deity), 1);
    game.advance(1.0);
    assert_eq!(turn(&mut deity), 2);
}

#[test]
fn a_clock_set_back_runs_no_update_twice_even_across_a_restart() {
    let mut game = Game::blank(ON_TIME);
    game.advance(DAY);
    assert_eq!(turn(&mut game.deity()), 2);
    game.advance(-DAY / 2.0);
    game.restart();
    game.advance(DAY);
    let mut deity = game.deity();
    assert_eq!(turn(&mut deity), 2);
    game.advance(DAY / 2.0);
    assert_eq!(turn(&mut deity), 3);
}

#[test]
fn a_new_tick_length_counts_from_the_present_tick() {
    let mut game = Game::blank(ON_TIME);
    game.advance(DAY / 2.0);
    game.configure("time.tick_seconds = 0.1");
    game.restart();
    let mut deity = game.deity();
    game.advance(143.9);
    assert_eq!(turn(&mut deity), 1);
    game.advance(0.1);
    assert_eq!(turn(&mut deity), 2);
}

#[test]
fn the_calendar_runs_eight_days_to_a_real_day() {
    let mut game = Game::blank("");
    let mut deity = game.deity();
    for (real_seconds, date) in [
        (0.0, "May 1, year 1, 09:00"),
        (30.0, "May 1, year 1, 09:04"),
        (450.0, "May 1, year 1, 10:04"),
        (3.0 * 3600.0, "May 2, year 1, 10:04"),
        (18.0 * 3600.0, "June 2, year 1, 10:04"),
        (9.0 * DAY, "June 2, year 2, 10:04"),
    ] {
        game.advance(real_seconds);
        assert_shows(&deity.run("version"), date);
    }
}
