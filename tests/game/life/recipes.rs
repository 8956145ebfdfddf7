//! The recipes of `docs/running.md`, played as they stand.

use super::turn;
use crate::support::{Game, PROMPT, Person, assert_shows};

const MINUTE: f64 = 60.0;
const DAY: f64 = 86_400.0;

/// The game of the recipe under this heading, with its ports moved to loopback.
fn recipe(heading: &str) -> Game {
    let (_, section) = include_str!("../../../docs/running.md").split_once(heading).unwrap();
    let text = section.split("```").nth(1).unwrap().strip_prefix("toml\npreset = ").unwrap();
    let (preset, settings) = text.split_once('\n').unwrap();
    Game::of_preset(preset.trim_matches('"'), &settings.replace("0.0.0.0:6622", "127.0.0.1:0"))
}

fn choose_name(person: &mut Person, name: &str) -> String {
    person.until("Name your country: ");
    person.enter(name).until("password: ");
    person.enter("a-secret").until("again: ");
    person.enter("a-secret").until(PROMPT)
}

#[test]
fn a_private_daily_game() {
    let mut game = recipe("### A private daily game");
    let mut deity = game.deity();
    let codes = deity.run("invite 6");
    let mut person = Person::telnet(&game);
    person.enter("new").until("code: ");
    person.enter(codes.lines().nth(1).unwrap().trim());
    assert_shows(&choose_name(&mut person, "Arden"), "begins in 14 days and 7 hours, on Fri Jan  8 20:00");
    game.advance(14.0 * DAY + 420.0 * MINUTE);
    person.enter("break").until("You have broken sanctuary");
    assert_shows(&deity.run("bot"), "5 bots");
    assert_shows(&deity.run("show updates 100"), "25 Mar 2027 20:00:00 \\+0100.*\n.*30 Mar 2027 20:00:00 \\+0200");
    game.advance(DAY);
    assert_eq!(turn(&mut deity), 2);
}

#[test]
fn a_public_blitz() {
    let mut game = recipe("### A public blitz");
    let mut person = Person::telnet(&game);
    assert_shows(&choose_name(person.enter("new"), "Arden"), "begins in 10 minutes");
    let mut deity = game.deity();
    for expected in [1, 2] {
        game.advance(10.0 * MINUTE);
        assert_eq!(turn(&mut deity), expected);
    }
    person.enter("standings").until("after update 60, which is 59 updates away");
    assert_shows(&deity.run("bot"), "7 bots");
}
