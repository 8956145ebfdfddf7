//! Building spans and towers, and what brings them down.

use super::{figures, living, mail, opened};
use crate::support::{Client, assert_shows};

/// The sea lies to the south of 0,4.
const STOCKED: &str = "give h 0:2,4 1000\nedit l 0:2,4 a 500";

fn spans(deity: &mut Client) -> usize {
    deity.xdump("sect", "* ?effic=20").len()
}

#[test]
fn the_option_and_the_tech_are_checked_before_anything_is_asked() {
    let (_game, _deity, mut player) = opened("", "edit c 1 T 9.9");
    assert_shows(&player.run("build bridge"), "takes tech 10, and you have 9");
    assert_shows(&player.run("build tower"), "BRIDGETOWERS is off");
}

#[test]
fn a_span_needs_a_direction_a_site_and_money() {
    let (_game, mut deity, mut player) = opened("", &format!("{STOCKED}\nedit c 1 M 1500"));
    for (direction, refusal) in [("h", "no direction"), ("nn", "no direction"), ("u", "no open sea")] {
        assert_shows(&player.run(&format!("build b 0,4 {direction}")), refusal);
    }
    player.script("bdes 1,5 X");
    let text = player.run("build b 0:2,4 n");
    assert_shows(&text, "^Bridge span built over 1,5$");
    assert_shows(&text, r"^2,4 cannot .* \$500 more");
    assert_eq!((spans(&mut deity), deity.total("sect", "0:2,4", "hcm")), (1, 1900));
    assert_shows(&player.run("bmap 1,5"), "5 = 5");
}

#[test]
fn the_direction_is_asked_for_each_sector_with_a_view_of_the_site() {
    let (_game, mut deity, mut player) = opened("", STOCKED);
    let first = player.say("build b 0:4,4");
    assert_shows(&first.text, r"^ +\. p p$");
    assert_shows(&player.until_question(""), "from 2,4");
    assert_shows(&player.run("n"), "over 3,5\n4,4 cannot");
    assert_eq!(spans(&mut deity), 1);
}

#[test]
fn everything_is_looked_at_again_after_the_question() {
    for change in ["give h 0,4 -901", "edit l 0,4 o 2", "edit c 1 M 999", "edit c 1 T 0", "designate 1,5 -"] {
        let (_game, mut deity, mut player) = opened("", STOCKED);
        player.until_question("build b 0,4");
        deity.script(change);
        assert_shows(&player.run("n"), "^command failed");
        assert_eq!(spans(&mut deity), 0, "{change}");
    }
}

#[test]
fn hanging_up_at_the_next_question_does_not_dodge_the_bill() {
    let (_game, mut deity, mut player) = opened("", STOCKED);
    player.until_question("build b 0:2,4");
    player.until_question("n");
    player.hang_up();
    assert_eq!((spans(&mut deity), figures(&mut deity, "nat", "1", ["money", "btu"])), (1, [24000, 499]));
}

#[test]
fn the_deity_builds_free_from_anywhere_but_keeps_to_the_site() {
    let (_game, mut deity, _) = opened("options.BRIDGETOWERS = true", "");
    assert_shows(&deity.run("build b 0,8 j"), "nothing next to that site");
    assert_shows(&deity.run("build t 0,4 n"), "next to land");
    deity.script("build t 0,8 j\nbuild b 2,8 j");
    assert_eq!(spans(&mut deity), 2);
}

#[test]
fn a_falling_span_drowns_all_but_ships_and_their_passengers() {
    let (game, mut deity, _) = opened(
        "",
        "build b 0,4 n
         give c 1,5 10
         edit l 1,5 o 1 O 1 M 7
         edit u 0 O 2 L 1,5 T tra
         edit u 1 O 2 T inf Y 0
         edit s 0 O 1 L 1,5 t cs
         edit u 2 O 1 T inf S 0
         edit p 0 O 1 l 1,5 T f1
         edit p 1 O 1 l 1,5 T lst f 1
         edit l 1,5 e 19",
    );
    assert_eq!(["land", "plane", "ship"].map(|kind| living(&mut deity, kind)), [[2], [1], [0]]);
    assert_eq!(figures(&mut deity, "sect", "1,5", ["des", "owner", "civil", "mines"]), [0, 0, 0, 7]);
    assert_shows(&mail(&game, "2"), "train #0 is lost in -15,5");
}
