//! A wall clock that is wrong for a while and is then put right, and the game's time zone.

use std::fs;

use crate::shell::{PROGRAM, empired};
use crate::support::{Client, Game, START, assert_hides, assert_shows};

const HOUR: f64 = 3600.0;
const DAY: f64 = 86_400.0;
const YEAR: f64 = 365.25 * DAY;

/// Has the server see a clock that is off by each of these in turn, and then the right one: over a start, or running.
fn each_mistake(errors: &[f64], mut set_up: impl FnMut() -> Game, mut check: impl FnMut(Game)) {
    for (&error, is_restart) in errors.iter().flat_map(|error| [(error, true), (error, false)]) {
        println!("the clock is off by {error} s, over a restart: {is_restart}");
        let mut game = set_up();
        for seconds in [error, -error] {
            if is_restart {
                game.stop();
            }
            game.advance(seconds);
            if is_restart {
                game.start().unwrap();
            }
            game.deity().hang_up();
        }
        check(game);
    }
}

fn opened(settings: &str, commands: &str) -> Game {
    let (game, deity, player) = Game::opened(settings, commands);
    deity.hang_up();
    player.hang_up();
    game
}

fn turn(client: &mut Client) -> i64 {
    client.total("game", "*", "turn")
}

/// The timestamp in the heading of a dump.
fn timestamp(client: &mut Client) -> u64 {
    client.run("xdump game *").lines().next().unwrap().rsplit(' ').next().unwrap().parse().unwrap()
}

#[test]
fn updates_keep_their_usual_times_and_btus_and_the_calendar_go_on() {
    let set_up = || opened("time.updates = 'interval'", "give c 0,0 899\ngive f 0,0 999");
    each_mistake(&[YEAR, 30.0 * DAY + 77.0, HOUR, -26.0 * YEAR], set_up, |mut game| {
        let mut deity = game.deity();
        assert_shows(&deity.run("read y"), "The server's clock has been set (back|forward again), from ");
        let next = deity.total("updates", "0", "time");
        assert!((next - (START + 86_400) as i64).abs() <= 1, "{next}");

        game.login("1").hang_up();
        deity.script("edit c 1 b 0");
        let (tick, first) = (deity.run("update"), turn(&mut deity));
        game.advance(1440.0);
        assert_shows(&game.login("1").greeting, "earned (39|40) BTUs");
        assert_ne!(deity.run("update").lines().nth(2), tick.lines().nth(2));

        game.advance(DAY - 1441.0);
        assert_eq!(turn(&mut deity), first);
        game.advance(2.0);
        assert_eq!(turn(&mut deity), first + 1);
    });
}

#[test]
fn the_schedule_and_the_games_hours_follow_the_right_clock() {
    let set_up = || {
        let mut game = opened("time.zone = 'Asia/Tokyo'\nplayers.game_hours = '20:00-23:00'", "");
        fs::write(game.folder().join("schedule"), "2026-12-25 22:00\nevery day").unwrap();
        game.configure("time.updates = 'schedule'");
        game.restart();
        game
    };
    each_mistake(&[YEAR, -YEAR], set_up, |mut game| {
        let (mut deity, mut player) = (game.deity(), game.login("1"));
        assert_shows(&player.run("update"), r"^The next update is at Fri Dec 25 22:00:00\.\n.* Fri Dec 25 21:00:00");
        game.advance(HOUR);
        assert_eq!(turn(&mut deity), 2);
        game.advance(HOUR);
        player.send("nation");
        assert_shows(&player.rest(), "The game is closed");
    });
}

#[test]
fn a_scheduled_update_does_not_run_again_when_the_clock_is_set_back_past_it() {
    let mut game = Game::blank("time.zone = 'UTC'");
    fs::write(game.folder().join("schedule"), "2026-12-25 13:00\nevery day").unwrap();
    game.configure("time.updates = 'schedule'");
    game.restart();
    for (seconds, expected) in [(HOUR, 2), (-600.0, 2), (600.0, 2), (DAY, 3)] {
        game.advance(seconds);
        let mut deity = game.deity();
        assert_eq!(turn(&mut deity), expected);
        deity.hang_up();
    }
}

#[test]
fn loans_and_announcements_are_no_older_for_the_mistake() {
    let set_up = || {
        let game =
            opened("options.LOANS = true\ntime.zone = 'UTC'", "edit c 2 s 4 c 2,0 b 500\nedit l 2,0 o 2 O 2 s c");
        let (mut lender, mut borrower) = (game.login("1"), game.login("2"));
        lender.script("offer loan 2 1000 4 20");
        borrower.script("consider loan 0 a");
        lender.until_question("announce");
        lender.until_question("Hear ye");
        lender.run(".");
        lender.hang_up();
        borrower.hang_up();
        game
    };
    each_mistake(&[YEAR, -YEAR], set_up, |mut game| {
        let (mut deity, mut lender) = (game.deity(), game.login("1"));
        assert_eq!(deity.total("loan", "0", "duedate"), START as i64 + 4 * 86_400);
        game.advance(DAY);
        assert_shows(&lender.run("ledger 0"), r"Owed now: \$1050\.00\.\n.* due on Tue Dec 29 12:00:00 2026");
        deity.script("force");
        assert_shows(&lender.run("wire 30"), "dated Fri Dec 25 12:00:00 2026\nHear ye");
        game.advance(7.0 * DAY);
        deity.script("force");
        assert_hides(&lender.run("wire 30"), "Hear ye");
    });
}

#[test]
fn what_began_under_the_wrong_clock_ends_on_time_and_timestamps_never_go_back() {
    let mut game =
        opened("options.MARKET = true", "give i 4,0 99\nedit c 2 s 4 c 2,0 b 500 M 9000\nedit l 2,0 o 2 O 2 s c");
    game.advance(YEAR);
    let (mut deity, mut seller, mut buyer) = (game.deity(), game.login("1"), game.login("2"));
    deity.script("edit l 4,0 s h S h\nedit l 6,0 s h S h o 2 O 2");
    seller.script("sell i 4,0 10 2");
    buyer.script("buy i 0 3 6,0");
    deity.until_question("announce");
    deity.until_question("Hear ye");
    deity.run(".");
    game.advance(7.0);
    let seen = timestamp(&mut seller);
    drop((deity, seller, buyer));

    game.stop();
    game.advance(-YEAR);
    game.start().unwrap();
    let (mut deity, mut seller) = (game.deity(), game.login("1"));
    assert_eq!(timestamp(&mut seller), seen);
    game.advance(5.0);
    seller.script("threshold i 8,0 5");
    assert_eq!(seller.xdump("sect", &format!("* ?timestamp>{seen}")).len(), 1);
    assert_eq!(timestamp(&mut seller), seen + 5);

    assert_eq!(deity.xdump("commodity", "*").len(), 1);
    game.advance(8.0 * DAY);
    assert_eq!(deity.total("sect", "6,0", "iron"), 10);
    deity.script("force");
    assert_hides(&seller.run("wire 9999"), "Hear ye");
}

#[test]
fn a_player_who_is_logged_in_when_the_clock_goes_back_can_come_again_and_idles_out_on_time() {
    let (mut game, mut deity, player) = Game::opened("players.max_idle = 15", "");
    game.advance(-YEAR);
    deity.run("echo");
    player.hang_up();
    let mut player = game.login("1");
    assert_shows(&player.run("echo hello"), "hello");
    game.advance(16.0 * 60.0);
    assert_shows(&player.rest(), "(?i)idle");
}

#[test]
fn check_warns_of_a_game_that_was_saved_in_the_future_and_so_after_an_export() {
    let mut game = Game::blank("time.updates = 'interval'");
    game.advance(50.0 * YEAR);
    game.restart();
    game.stop();
    let warning = "^Warning: The server's clock has been set back, from .* 2076 to ";
    let checked = empired(game.folder(), "check");
    assert_shows(&checked, warning);
    assert_hides(&checked, "^  ... 207[67]-");
    empired(game.folder(), "export game.txt");
    empired(game.folder(), "import --force game.txt");
    assert_shows(&empired(game.folder(), "check"), warning);
}

#[test]
fn check_warns_of_updates_that_the_hours_drop_or_that_outrun_the_btus_and_of_an_unknown_tz() {
    let folder = tempfile::tempdir().unwrap();
    let check = |settings: &str, schedule: &str, zone: &str| {
        fs::write(folder.path().join("config.toml"), format!("time.updates = 'schedule'\n{settings}")).unwrap();
        fs::write(folder.path().join("schedule"), schedule).unwrap();
        let output = std::process::Command::new(PROGRAM).current_dir(&folder).arg("check").env("TZ", zone).output();
        let output = output.unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    let (hours, daily) = ("players.game_hours = '08:00-18:00'", "2020-01-06 17:30\nevery day");
    assert_shows(&check(hours, daily, "Europe/Berlin"), r"^Warning: .*game_hours drop at least 2\d\d updates .* 18:30");
    assert_hides(&check(hours, daily, "Asia/Tokyo"), "Warning");

    assert_shows(&check("", "every 10 minutes", "UTC"), r"^Warning: .*10 minutes apart.*tick_seconds = 0\.21 ");
    assert_hides(&check("time.tick_seconds = 0.21", "every 10 minutes", "CET-1CEST,M3.5.0,M10.5.0/3"), "Warning");

    assert_shows(&check("", daily, "Europe/Berln"), "^Warning: TZ=Europe/Berln is no time zone.*\"Europe/Berlin\"");
    let named = check("time.zone = 'asia/tokyo'", daily, "Europe/Berln");
    assert_shows(&named, r"17:30:00 \+0900$");
    assert_hides(&named, "Warning");
    assert_shows(&check("time.zone = 'New York'", daily, "UTC"), "config.toml:2: time.zone: .*\"America/New_York\"");
}
