//! Updates by the file `schedule`, the command that runs before one, and `shutdown`.

use std::fs;

use crate::support::{Client, Game, START, assert_hides, assert_shows};

const HOUR: f64 = 3600.0;

fn write_schedule(game: &Game, text: &str) {
    fs::write(game.folder().join("schedule"), text).unwrap();
}

fn scheduled(text: &str, settings: &str) -> Game {
    let mut game = Game::blank(settings);
    write_schedule(&game, text);
    game.configure("time.updates = 'schedule'");
    game.restart();
    game
}

fn turn(client: &mut Client) -> i64 {
    client.total("game", "*", "turn")
}

/// In minutes from the start of the test.
fn coming(client: &mut Client) -> Vec<u64> {
    client.xdump("updates", "0/1/2").iter().map(|row| (row["time"].number() as u64 - START) / 60).collect()
}

#[test]
fn updates_come_on_the_minute_however_long_a_tick_is() {
    let mut game = scheduled("\u{feff}# Quick\r\nEvery 10 Minutes\r\n", "time.tick_seconds = '1h'");
    let mut deity = game.deity();
    assert_eq!(coming(&mut deity), [10, 20, 30]);
    assert_shows(&deity.run("update"), r"^The next update is at .*0:00\.$(.|\n)*follow the deity's schedule");
    game.advance(599.9);
    assert_eq!(turn(&mut deity), 1);
    game.advance(0.1);
    assert_eq!(turn(&mut deity), 2);
    game.advance(300.0);
    deity.script("force");
    assert_eq!((turn(&mut deity), coming(&mut deity)), (3, vec![20, 30, 40]));
}

#[test]
fn a_scheduled_update_needs_nobody_to_wake_the_server() {
    let mut game = scheduled("every 10 minutes", "time.tick_seconds = '1h'");
    let (mut deity, mut player) = game.open("");
    player.script("read y\ntoggle inform on");
    game.advance(600.0);
    assert_eq!(player.receive().unwrap().0, 'e');
    assert_eq!(turn(&mut deity), 2);
}

#[test]
fn an_update_that_is_disabled_or_missed_is_dropped_and_announced() {
    let mut game = scheduled("every hour", "");
    let mut deity = game.deity();
    deity.script("disable");
    game.advance(HOUR);
    deity.script("enable");
    game.advance(HOUR + 60.0);
    assert_eq!((turn(&mut deity), coming(&mut deity)), (1, vec![180, 240, 300]));
    assert_shows(&deity.run("read y"), "has disabled updates(.|\n)*skipped 1 update");
    drop(deity);

    game.stop();
    game.advance(2.0 * HOUR + 1.0);
    game.start().unwrap();
    let mut deity = game.deity();
    assert_shows(&deity.run("read y"), "skipped 2 updates");
    // Without a time of its own, the schedule counts from the first whole minute after the start.
    assert_eq!((turn(&mut deity), coming(&mut deity)), (1, vec![302, 362, 422]));
}

#[test]
fn the_file_is_read_on_reload_and_after_an_update_and_a_bad_one_changes_nothing() {
    let mut game = scheduled("", "");
    let mut deity = game.deity();
    assert_hides(&deity.run("update"), "The next update");
    write_schedule(&game, "every 2h");
    assert_shows(&deity.run("reload"), "The next update is at");

    write_schedule(&game, "every 1h\nevery 0 minutes");
    assert_shows(&deity.run("reload"), "schedule:2: .*\nThe old schedule stays in force.\ncommand failed");
    game.advance(2.0 * HOUR);
    assert_eq!((turn(&mut deity), coming(&mut deity)), (2, vec![240, 360, 480]));
    assert_shows(&deity.run("read y"), "schedule:2: ");

    write_schedule(&game, "every 1h");
    game.advance(2.0 * HOUR);
    assert_eq!((turn(&mut deity), coming(&mut deity)), (3, vec![300, 360, 420]));
    drop(deity);

    game.stop();
    write_schedule(&game, "\n03/05/2027 18:30");
    assert_shows(&game.start().unwrap_err(), "schedule:2: .*the day or the month first");
}

#[test]
fn a_reload_points_out_a_skip_that_meets_no_update() {
    let game = scheduled("", "");
    write_schedule(&game, "2090-01-05 18:30\nevery day\nskip 2090-01-06 18:30\nskip 2090-01-07 18:00");
    let said = game.deity().run("reload");
    assert_shows(&said, "^It skips Sat Jan  7 18:00:00 2090, but no earlier line");
    assert_hides(&said, "Jan  6");
}

#[test]
fn a_reload_just_before_an_update_keeps_it_but_adds_none_so_near() {
    let mut game = scheduled("every hour", "");
    let mut deity = game.deity();
    game.advance(HOUR / 2.0 - 10.0);
    write_schedule(&game, "every 30m");
    deity.script("reload");
    assert_eq!(coming(&mut deity), [60, 90, 120]);
    game.advance(HOUR / 2.0);
    deity.script("reload");
    game.advance(10.0);
    assert_eq!(turn(&mut deity), 2);
}

#[test]
fn an_update_runs_at_some_time_in_its_window() {
    let mut game = scheduled("every hour", "time.update_window = '10 min'");
    let mut deity = game.deity();
    assert_shows(&deity.run("update"), "up to 600 seconds late");
    game.advance(HOUR - 30.0);
    let delays = [2, 3, 4].map(|next_turn| {
        let turns = [(); 21].map(|()| {
            game.advance(30.0);
            turn(&mut deity)
        });
        game.advance(HOUR - 630.0);
        turns.iter().position(|&turn| turn == next_turn).unwrap()
    });
    assert!(delays.iter().any(|&delay| delay != delays[0]), "{delays:?}");
}

#[cfg(unix)]
#[test]
fn an_update_runs_only_if_the_deitys_command_succeeds_in_time() {
    let (game, mut deity, mut player) = Game::opened("time.pre_update_hook = 'test -e ready'", "force");
    assert_eq!(turn(&mut deity), 1);
    assert_shows(&deity.run("read y"), "pre_update_hook failed: it ended with exit status: 1");
    assert_shows(&player.run("read y"), "^An update was skipped");
    fs::write(game.folder().join("ready"), "").unwrap();
    deity.script("force");
    assert_eq!(turn(&mut deity), 2);

    let slow = Game::blank("time = { pre_update_hook = 'exec sleep 600', pre_update_timeout = '50ms' }");
    let mut deity = slow.deity();
    deity.script("force");
    assert_shows(&deity.run("read y"), "took more than 0.05 s");
}

#[cfg(unix)]
#[test]
fn newcomers_are_greeted_while_the_hook_runs() {
    let game = Game::blank("time.pre_update_hook = 'touch started; until test -e go; do sleep 0.01; done'");
    let mut deity = game.deity();
    let forcing = std::thread::spawn(move || {
        deity.script("force");
        turn(&mut deity)
    });
    while !game.folder().join("started").exists() {
        std::thread::yield_now();
    }
    crate::support::Person::telnet(&game).enter("").until("Country (or new): ");
    fs::write(game.folder().join("go"), "").unwrap();
    assert_eq!(forcing.join().unwrap(), 2);
}

#[test]
fn a_shutdown_is_broadcast_ever_more_often_and_then_stops_the_server() {
    let (mut game, mut deity, mut player) = Game::opened("", "");
    assert_eq!(deity.until_question("shutdown 125"), "Disable updates [y]? ");
    assert_shows(&deity.run(""), "Updates are disabled");
    let mut left = 125;
    for warning in [125, 120, 60, 50, 40, 30, 20, 10, 5, 4, 3, 2, 1] {
        game.advance(f64::from(left - warning) * 60.0);
        let pattern = format!(r"^BROADCAST from POGO \(#0\) @ \d\d:\d\d: The server shuts down in {warning} minute");
        assert_shows(&player.receive().unwrap().1, &pattern);
        left = warning;
    }
    game.advance(60.0);
    assert_shows(&player.rest(), "The server is stopping");
    drop((deity, player));
    game.restart();
    assert_eq!(game.deity().total("game", "*", "upd_disable"), 1);
}

#[test]
fn a_shutdown_can_be_replaced_or_cancelled() {
    let (mut game, mut deity, mut player) = Game::opened("", "");
    assert_shows(&deity.run("shutdown -1"), "No shutdown is pending");
    deity.until_question("shutdown");
    assert_shows(&deity.run(""), "^Usage: shutdown");
    deity.script("shutdown 1 n\nshutdown 999999999 n");
    game.advance(61.0);
    assert_shows(&deity.run("force"), "A shutdown is pending");
    deity.script("shutdown -1\nforce");
    assert_eq!(turn(&mut player), 2);
    assert_shows(&player.signals.last().unwrap().1, "The shutdown is cancelled");
}

#[test]
fn a_daily_schedule_in_the_settings_keeps_its_hour_when_the_clocks_change() {
    let settings = "time = { updates = 'schedule', zone = 'Europe/Berlin', tick_seconds = '1h', schedule = \"\
                    every day at 20:00\\nskip 2026-12-25 until 2027-03-26\" }";
    let mut game = Game::blank(settings);
    let first = 92 * 24 * 60 + 7 * 60;
    assert_eq!(coming(&mut game.deity()), [first, first + 23 * 60, first + 47 * 60]);
    game.stop();
    game.advance(first as f64 * 60.0 - 45.0);
    game.start().unwrap();
    let mut deity = game.deity();
    for (seconds, expected) in [(44.0, 1), (1.0, 2), (23.0 * HOUR - 1.0, 2), (1.0, 3), (HOUR, 3)] {
        game.advance(seconds);
        assert_eq!(turn(&mut deity), expected);
    }
}
