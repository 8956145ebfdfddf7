//! Paratroops, and planes that are seized on the ground.

use super::{BOMBERS, figures, theatre};
use crate::support::{assert_hides, assert_shows};

/// A jet transport, which drops 16 military.
const TRANSPORT: &str = "edit p 5 O 1 l 2,0 T jt t 160 e 100 m 127 r 35\ngive m 2,0 100";

#[test]
fn paratroops_fight_to_the_last_man_and_the_defender_is_told() {
    let (game, mut deity, mut player) = theatre(&[TRANSPORT, "give m 8,0 500"]);
    assert_shows(&player.run("paradrop 5 . 2,0 8,0"), "Yours: 16");
    assert_eq!([deity.total("sect", "8,0", "owner"), deity.total("sect", "2,0", "milit")], [2, 84]);
    assert_shows(&game.login("2").run("read n"), "attacks you in -6,0");
}

#[test]
fn survivors_hold_the_sector_and_bring_no_plague() {
    let (_game, mut deity, mut player) = theatre(&[TRANSPORT, "edit l 2,0 p 2"]);
    assert_shows(&player.run("paradrop 5 . 2,0 8,0"), "^16 of your troops now occupy 8,0$");
    assert_eq!(["owner", "milit", "pstage"].map(|column| deity.total("sect", "8,0", column)), [1, 16, 0]);
}

#[test]
fn planes_that_are_away_escape_the_capture_of_their_base_until_they_are_back() {
    let (game, mut deity, mut player) =
        theatre(&[BOMBERS, "edit p 5 O 2 l 12,0 T jt t 160 e 100 m 127 r 35\ngive m 12,0 50"]);
    player.until_question("bomb b . p 2,0 8,0");
    let mut enemy = game.login("2");
    let report = enemy.run("paradrop 5 . -2,0 -12,0");
    assert_shows(&report, "We have captured");
    assert_hides(&report, "medium bomber");
    assert_shows(&enemy.run("pboard *"), "no such foreign plane");
    player.run("quit");
    assert_eq!(figures(&mut deity, "plane", "0/1/2", "owner"), [1; 3]);
    assert_eq!(enemy.run("pboard *").matches("medium bomber").count(), 3);
    assert!(!figures(&mut deity, "plane", "0/1/2", "owner").contains(&1));
}

#[test]
fn pboard_does_not_tell_a_plane_elsewhere_from_none() {
    let replies = ["", "edit p 9 O 2 l 12,0"].map(|secret| theatre(&[secret]).2.run("pboard 9"));
    assert_eq!(replies[0], replies[1]);
}
