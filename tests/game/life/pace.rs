//! `done`, `wait`, and a clock that stands still while nobody plays.

use super::{game_date, mail, three_rivals, turn};
use crate::support::{Client, Game, assert_hides, assert_shows};

const HOUR: f64 = 3600.0;
const DAY: f64 = 24.0 * HOUR;
const EARLY: &str = "time = { early_updates = true, updates = 'interval', zone = 'UTC' }";

#[test]
fn done_and_wait_are_off_by_default() {
    let (_game, _deity, mut player) = Game::opened("", "");
    for line in ["done", "wait 3"] {
        assert_shows(&player.run(line), "no early updates");
    }
    assert_eq!(turn(&mut player), 1);
}

#[test]
fn the_update_comes_when_the_last_person_is_done() {
    let (mut game, mut deity, mut player) = three_rivals(EARLY);
    let (mut second, mut third) = (game.login("2"), game.login("3"));
    game.advance(HOUR);
    assert_shows(&player.run("done"), "waits for 2 and 3");
    assert_shows(&deity.run("status"), r"^Done +1 ");
    assert_shows(&player.run("wait 1"), "alone in a game");
    second.script("done\ndone no");
    assert_shows(&third.run("done"), "waits for 2,");
    assert_eq!(turn(&mut deity), 1);
    assert_shows(&second.run("done"), "June 3.*09:00, in turn 2");
    assert_shows(&player.run("update"), "next update is at Sat Dec 26 13:00:00");
    assert_shows(&player.run("done check"), "You have not finished");

    // Nobody waits for a country that has gone to the computer.
    player.script("done");
    second.script("done");
    third.hang_up();
    deity.script("bot 3 on");
    assert_eq!(turn(&mut deity), 3);

    deity.script("disable");
    player.script("done");
    assert_shows(&second.run("done"), "has disabled updates");
    deity.script("enable");
    assert_eq!(turn(&mut deity), 4);
}

#[test]
fn an_early_update_takes_the_place_of_one_scheduled_update() {
    let settings =
        "time = { early_updates = true, updates = 'schedule', schedule = 'every day at 20:00', zone = 'UTC' }";
    let (mut game, _deity, mut player) = Game::opened(settings, "");
    assert_shows(&player.run("done"), "May 4.*01:00, in turn 2");
    assert_shows(&player.run("done"), "June 6.*01:00, in turn 3");
    assert_shows(&player.run("update"), "next update is at Sat Dec 26 20:00:00");
    game.advance(8.0 * HOUR);
    assert_eq!(turn(&mut player), 3);
    game.advance(DAY);
    assert_eq!(turn(&mut player), 4);
}

#[test]
fn with_manual_updates_done_is_what_ends_a_turn() {
    let (_game, _deity, mut player) = Game::opened("time.early_updates = true", "");
    assert_shows(&player.run("done"), "June 3.*09:00, in turn 2");
    assert_shows(&player.run("wait 200"), "July 5.*17:00, in turn 3");
}

#[test]
fn waiting_lets_hours_pass_and_earns_their_btus() {
    let (_game, mut deity, mut player) = Game::opened(EARLY, "edit c 1 b 0");
    // 100 civilians make 4 BTUs in an ETU of 3.2 hours.
    assert_shows(&player.run("wait 16"), "May 2.*01:00, in turn 1.\nYou have earned 20 BTUs");
    assert_shows(&player.run("wait 400"), "July 6.*17:00, in turn 3");
    for bad in ["wait 0", "wait -3", "wait 1001", "wait 99999999999", "wait soon"] {
        assert_shows(&player.run(bad), "Usage: wait");
    }
    assert_shows(&deity.run("wait 1"), "Nobody waits for a deity");
}

#[test]
fn a_turn_or_a_wait_that_ends_the_game_is_no_failure() {
    for line in ["done", "wait 999"] {
        let (_game, _deity, mut player) = Game::opened(&format!("{EARLY}\nvictory.last_update = 1"), "");
        player.script(line);
        assert!(player.signals.iter().any(|(_, text)| text.contains("1 has won")));
        assert_shows(&game_date(&mut player), "June 3.*09:00, in turn 2");
        assert_shows(&player.run(line), "The game is over");
    }
}

#[test]
fn the_clock_stands_still_while_nobody_plays() {
    let (mut game, mut deity, player) = Game::opened("time = { stop_when_empty = true, updates = 'interval' }", "");
    game.advance(HOUR);
    player.hang_up();
    let date = game_date(&mut deity);
    assert_shows(&date, "May 1.*17:00");
    game.advance(3.0 * DAY);
    assert_eq!(game_date(&mut deity), date);

    let mut player = game.login("1");
    game.advance(HOUR);
    player.script("threshold f 0,0 1");
    let mut crashed = game.after_crash();
    crashed.advance(3.0 * DAY);
    crashed.restart();
    let mut player = crashed.login("1");
    assert_shows(&game_date(&mut player), "May 2.*01:00, in turn 1");
    assert_hides(&mail(&mut player), "skipped");
}

/// What the passing of time shows in.
fn effects_of_time(player: &mut Client) -> String {
    let rows = |player: &mut Client, table| {
        let mut rows = player.xdump(table, "*");
        rows.iter_mut().for_each(|row| row.retain(|column, _| column != "timestamp"));
        rows
    };
    let report = mail(player);
    let electricity: Vec<&str> = report.lines().filter(|line| line.to_lowercase().contains("electri")).collect();
    assert!(!electricity.is_empty(), "{report}");
    let (date, facilities, sectors) = (game_date(player), rows(player, "facility"), rows(player, "sect"));
    format!("{date} {} {electricity:?} {facilities:?} {sectors:?}", player.btus)
}

#[test]
fn twenty_turns_by_done_are_as_twenty_that_were_waited_for() {
    let mut games = [(); 2].map(|()| Game::of_preset("solo", "btu.max = 30000"));
    let mut players = [&games[0], &games[1]].map(|game| game.login("1"));
    let mut deities = games.each_ref().map(Game::deity);
    players.iter_mut().for_each(|player| player.script("break"));
    for _ in 0..20 {
        deities.iter_mut().for_each(|deity| deity.script("edit c 1 b 0"));
        players[0].script("done");
        // This returns once the bots have moved.
        players[1].script("done check");
        for _ in 0..8 {
            games[1].advance(3.0 * HOUR);
            players[1].script("update");
        }
        let [hurried, waited] = players.each_mut().map(effects_of_time);
        assert_eq!(hurried, waited);
    }
    assert_eq!(turn(&mut players[0]), 21);
    assert!((1000..30_000).contains(&players[0].btus));
}
