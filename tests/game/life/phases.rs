//! Waiting for the beginning, and pauses.

use super::{game_date, mail, three_rivals, turn};
use crate::support::{Client, Game, assert_hides, assert_shows, wait_until};

const HOUR: f64 = 3600.0;
const DAY: f64 = 24.0 * HOUR;
/// The clock starts 8 hours before this.
const STARTING: &str = "game.start = '2026-12-25 20:00'\ntime.zone = 'UTC'\nworld.countries = 3";

#[test]
fn a_game_waits_for_its_start_and_counts_updates_from_there() {
    let mut game = Game::generated(&format!("{STARTING}\ntime.updates = 'interval'\ngame.bots_fill_starts = true"));
    let (mut deity, mut player) = (game.deity(), game.login("1"));
    assert_shows(&player.greeting, "The game begins in 8 hours, on Fri Dec 25 20:00");
    let date = game_date(&mut player);
    game.advance(5.5 * HOUR);
    assert_shows(&player.run("break"), "begins in 2 hours and 30 minutes");
    assert_shows(&player.run("census *"), "2 sectors");
    assert_shows(&player.run("update"), "next update is at Sat Dec 26 20:00:00");
    assert_shows(&deity.run("force"), "The game begins");
    assert_shows(&deity.run("bot"), "0 bots");
    assert_shows(&deity.run("status"), "^Phase +waiting(?s).*Sat Dec 26 20:00");
    assert_eq!(game_date(&mut player), date);

    game.advance(2.5 * HOUR + 10.0);
    assert_shows(&mail(&mut player), "The game has begun");
    player.script("break");
    assert_shows(&deity.run("bot"), "2 bots");
    wait_until(|| deity.run("country *").matches("Active").count() == 3);
    game.advance(DAY - 11.0);
    assert_eq!(turn(&mut deity), 1);
    game.advance(1.0);
    assert_eq!(turn(&mut deity), 2);
}

#[test]
fn no_scheduled_update_comes_before_or_at_the_start() {
    let mut game =
        Game::generated(&format!("{STARTING}\ntime.updates = 'schedule'\ntime.schedule = 'every day at 14:00'"));
    game.configure("time.schedule = \"every day at 14:00\\nevery day at 20:00\"");
    game.restart();
    let mut player = game.login("1");
    for hours in [2.0, 6.0, 17.99] {
        assert_shows(&player.run("update"), "next update is at Sat Dec 26 14:00:00");
        game.advance(hours * HOUR);
    }
    game.advance(0.01 * HOUR);
    assert_eq!(turn(&mut game.deity()), 2);
    assert_hides(&mail(&mut player), "skipped");
}

#[test]
fn the_start_can_be_moved_missed_or_brought_forward_until_the_first_update() {
    let mut game = Game::generated("time = { zone = 'UTC', updates = 'interval' }");
    game.configure(STARTING);
    game.deity().script("reload");
    assert_shows(&game.login("1").greeting, "begins in 8 hours");
    game.configure("game.start = '2026-12-26 09:00'");
    game.stop();
    game.advance(10.0 * HOUR);
    game.start().unwrap();
    assert_shows(&game.login("2").greeting, "begins in 11 hours");

    let copy = game.after_crash();
    assert_shows(&copy.deity().run("resume"), "The game has begun.\nThe next update is at Sat Dec 26 22:00:00");

    game.stop();
    game.advance(12.0 * HOUR);
    game.start().unwrap();
    assert_shows(&game.login("3").run("update"), "next update is at Sun Dec 27 09:00:00");
    game.deity().script("force");
    game.configure("game.start = '2027-01-01 09:00'");
    game.restart();
    game.login("4").script("break");
    game.configure("game.start = 'next Friday'");
    game.stop();
    assert_shows(&game.start().unwrap_err(), r"config.toml:\d+: game.start: .*write a date");
}

/// All that orders and time can change, without the timestamps.
fn world(deity: &mut Client) -> String {
    let tables = ["sect", "land", "ship", "facility", "commodity", "loan", "relat"];
    let mut rows: Vec<_> = tables.iter().flat_map(|table| deity.xdump(table, "*")).collect();
    rows.iter_mut().for_each(|row| row.retain(|column, _| !["timestamp", "markettime"].contains(&column.as_str())));
    format!("{rows:?} {}", deity.total("nat", "*", "money"))
}

#[test]
fn a_pause_holds_time_btus_auctions_and_orders_even_across_a_restart() {
    let (mut game, mut deity, mut player) =
        three_rivals("time = { updates = 'interval', zone = 'UTC' }\noptions.MARKET = true");
    deity.script("designate 2,0 w\ndesignate 2,8 w\nedit l 2,0 e 100\nedit l 2,8 e 100\ngive i 2,0 100\nedit c 3 b 0");
    player.script("sell i 2,0 50 1");
    game.login("2").script("buy i 0 2 2,8");
    game.advance(60.0);
    assert_shows(&deity.run("pause"), "The deity has paused the game");
    let (before, date, btus) = (world(&mut deity), game_date(&mut player), game.join("3").btus);
    game.advance(3.0 * DAY);
    for order in ["move c 0,0 5 2,0", "designate 4,0 m", "capital 0,0", "territory 0,0 4", "declare war 2", "spy 0,0"] {
        assert_shows(&player.run(order), "^The deity has paused the game. `\\w+` works only while");
    }
    player.script("census *\nbudget\nmap *\nrealm 1 0,0");
    player.until_question("telegram 2");
    player.say("Are you there?");
    player.say(".");
    assert_shows(&mail(&mut game.join("2")), "paused the game(?s).*Are you there");
    drop((deity, player));
    game.stop();
    game.advance(DAY);
    game.start().unwrap();
    let (mut deity, mut player) = (game.deity(), game.login("1"));
    assert_eq!((world(&mut deity), game_date(&mut player), game.login("3").btus), (before, date, btus));
    assert_hides(&(player.run("update") + &mail(&mut player)), "next update|skipped");

    assert_shows(&deity.run("resume"), "next update is at Wed Dec 30 12:00:00");
    assert_eq!(deity.total("sect", "2,8", "iron"), 0);
    game.advance(DAY - 60.0);
    assert_eq!((turn(&mut deity), deity.total("sect", "2,8", "iron")), (2, 50));
}

#[test]
fn a_pause_stops_an_order_at_its_question_and_loses_nothing() {
    let (_game, mut deity, mut player) = three_rivals("");
    player.until_question("move c 0,0 40 j");
    deity.script("pause");
    assert_eq!(deity.total("sect", "*", "civil"), 5000);
    let before = world(&mut deity);
    assert_shows(&player.run("jh"), "paused the game. The rest of `move` is not carried out");
    assert_eq!(world(&mut deity), before);
}

#[test]
fn a_scheduled_update_that_falls_in_a_pause_is_dropped() {
    let (mut game, mut deity, mut player) =
        three_rivals("time = { updates = 'schedule', schedule = 'every day at 20:00', zone = 'UTC' }");
    deity.script("pause");
    game.advance(8.0 * HOUR);
    assert_shows(&deity.run("resume"), "next update is at Sat Dec 26 20:00:00");
    assert_eq!(turn(&mut player), 1);
    game.advance(DAY);
    assert_eq!(turn(&mut player), 2);
}
