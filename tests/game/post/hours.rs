//! When a country may play, and the message of the day.

use chrono::Weekday;

use super::{DAY, HOUR, nations, seconds_until, write};
use crate::support::{Client, DEITY, DEITY_PASSWORD, Game, assert_hides, assert_shows};

/// All that is said to a country that logs in and leaves again.
fn visit(game: &Game, country: &str, password: &str) -> String {
    let mut client = Client::connect(game.address());
    client.send(&format!("play tester {country} {password}"));
    client.hang_up()
}

fn may_play(game: &Game, name: &str) -> bool {
    visit(game, name, name).contains("\n6 ")
}

/// What a player is told whose next command must not run.
fn dismissal(mut player: Client) -> String {
    player.send("echo ran");
    let farewell = player.rest();
    assert_hides(&farewell, "^1 ran|^6 ");
    farewell
}

#[test]
fn the_game_is_open_only_on_its_days() {
    let (mut game, _deity) = nations("players.game_days = 'Tu Wed'");
    game.advance(seconds_until(Weekday::Mon, 23, 59));
    assert_shows(&visit(&game, "Aria", "Aria"), "closed today. It is open on Tu We");
    assert!(!may_play(&game, "guest"));
    game.advance(60.0);
    let aria = game.login("Aria");
    game.advance(2.0 * DAY - 1.0);
    assert!(may_play(&game, "Borea"));
    game.advance(1.0);
    assert_shows(&dismissal(aria), "closed today");
}

#[test]
fn game_hours_include_their_start_but_not_their_end_and_never_bar_the_deity() {
    let (mut game, deity) = nations("players.game_hours = '08:00-12:00 18:00-24:00'");
    deity.hang_up();
    game.advance(seconds_until(Weekday::Mon, 0, 0));
    let mut open = Vec::new();
    for hour in 0..24 {
        open.extend(may_play(&game, "Aria").then_some(hour));
        game.advance(HOUR);
    }
    assert_eq!(open, [8, 9, 10, 11, 18, 19, 20, 21, 22, 23]);
    assert_shows(&visit(&game, "Aria", "Aria"), "open 08:00-12:00 18:00-24:00, and the server's time is 00:00");
    assert_shows(&visit(&game, DEITY, DEITY_PASSWORD), "^6 ");
}

#[test]
fn the_daily_limit_adds_up_sessions_spares_visitors_and_starts_again_at_midnight() {
    let (mut game, mut deity) = nations("players = { m_m_p_d = 10, max_idle_visitor = 100 }");
    game.advance(seconds_until(Weekday::Mon, 23, 0));
    let (aria, mut guest) = (game.login("Aria"), game.login("guest"));
    game.advance(360.0);
    aria.hang_up();
    game.advance(600.0);
    let mut aria = game.login("Aria");
    game.advance(240.0);
    aria.script("echo");
    assert_eq!(aria.minutes, 10);
    game.advance(1.0);
    assert_shows(&dismissal(aria), "used today's 10 minutes");
    assert!(!may_play(&game, "Aria"));
    assert_eq!([guest.run("echo on"), deity.run("echo on")], ["on", "on"]);
    game.advance(2399.0);
    assert_eq!(game.login("Aria").minutes, 0);
}

#[test]
fn a_session_across_midnight_counts_from_then_and_a_short_one_as_fifteen_seconds() {
    let (mut game, mut deity) = nations("");
    game.advance(seconds_until(Weekday::Mon, 23, 50));
    let mut aria = game.login("Aria");
    game.advance(13.0 * 60.0);
    aria.run("");
    assert_eq!(aria.minutes, 3);
    assert!(may_play(&game, "Borea") && may_play(&game, "Borea"));
    assert_eq!(deity.total("nat", "2", "timeused"), 30);
}

#[test]
fn turning_the_game_off_sends_players_away_with_the_deitys_words_until_it_is_on() {
    let (game, mut deity) = nations("");
    let aria = game.login("Aria");
    deity.until_question("turn off");
    assert_shows(&deity.run("~q"), "Nothing is changed");
    assert!(may_play(&game, "Borea"));
    write(&mut deity, "turn off", "Back at noon.");
    assert_eq!(deity.total("game", "*", "down"), 1);
    assert_shows(&dismissal(aria), "^1 Back at noon.$");
    assert_shows(&visit(&game.after_crash(), "Borea", "Borea"), "^1 Back at noon.\n1 Goodbye");
    deity.script("turn on");
    assert!(may_play(&game, "Aria"));
    write(&mut deity, "turn off", "");
    assert!(!may_play(&game, "guest"));
}

#[test]
fn the_message_of_the_day_opens_every_session_until_an_empty_one_removes_it() {
    let (game, mut deity) = nations("");
    write(&mut deity, "turn motd", "one\ntwo");
    let mut aria = game.login("Aria");
    assert_shows(&aria.greeting, r"\Aone\ntwo$");
    assert_eq!(aria.run("motd"), "one\ntwo");
    write(&mut deity, "turn mess", "");
    assert_shows(&aria.run("motd"), "no message");
    assert_hides(&game.login("Borea").greeting, "^one");
}
