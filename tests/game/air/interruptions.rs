//! A raid that is cut short at any of its questions leaves every plane accounted for.

use super::{BOMBERS, figures, theatre};
use crate::combat::Cut;
use crate::support::assert_shows;

/// An escort, and a tanker in 5,-1, which has no guns.
const CAST: &str = "edit p 3 O 1 l 2,0 T es t 90 e 100 m 127 r 15
    edit s 0 O 2 L 5,-1 t tk T 35 E 100 M 0 m 5";
/// Each line leads to a question. The planes take off after the first six.
const AGAINST_A_SHIP: &[&str] = &["bomb", "b", "3", "pinpoint", "2,0", "j", "uh", "ship", "0", "~"];
const AGAINST_GOODS: &[&str] = &["bomb", "b", "3", "pinpoint", "2,0", "jj", "jh", "commodities"];
const LINES_ON_THE_GROUND: usize = 6;

fn cut_at_every_question(cut: Cut) {
    let stages = (1..=AGAINST_A_SHIP.len()).map(|count| &AGAINST_A_SHIP[..count]);
    for lines in stages.chain([AGAINST_GOODS]) {
        let (game, deity, mut player) = theatre(&[BOMBERS, CAST]);
        lines.iter().for_each(|line| _ = player.until_question(line));
        let (game, mut deity) = cut.apply((game, deity, player));

        let has_flown = i64::from(lines.len() > LINES_ON_THE_GROUND);
        assert_eq!(figures(&mut deity, "plane", "*", "owner"), [1; 4], "{lines:?}");
        assert_eq!(figures(&mut deity, "plane", "*", "xloc"), [2; 4], "{lines:?}");
        assert_eq!(deity.total("sect", "2,0", "petrol"), 500 - 11 * has_flown, "{lines:?}");
        assert_eq!(deity.total("sect", "2,0", "shell"), 500 - 12 * has_flown, "{lines:?}");

        // Only planes that are down again can be seen on the ground.
        deity.script("edit p 9 O 2 l 12,0 T mb t 80 e 100 m 127 r 14\ngive s 12,0 10");
        let sighting = game.login("2").say("bomb 9 . p -2,0 -12,0").text;
        assert_eq!(sighting.matches(" 1    completely").count(), 4, "{lines:?}\n{sighting}");
    }
}

#[test]
fn by_an_abort() {
    cut_at_every_question(Cut::Abort);
}

#[test]
fn by_a_hang_up() {
    cut_at_every_question(Cut::HangUp);
}

#[test]
fn by_a_crash() {
    cut_at_every_question(Cut::Crash);
}

#[test]
fn by_an_update() {
    cut_at_every_question(Cut::Update);
}

#[test]
fn beside_a_co_ruler() {
    cut_at_every_question(Cut::CoRuler);
}

#[test]
fn an_abort_over_the_target_is_paid_for() {
    let (_game, _deity, mut player) = theatre(&[BOMBERS]);
    let btus = player.btus;
    player.until_question("bomb b . p 2,0 8,0");
    player.run("aborted");
    assert_eq!(player.btus, btus - 2);
}

#[test]
fn no_bomb_falls_after_an_update_has_sent_the_planes_home() {
    for (lines, answer) in [(&AGAINST_A_SHIP[..8], "0"), (&AGAINST_GOODS[..7], "efficiency"), (AGAINST_GOODS, "civ")] {
        let (_game, mut deity, mut player) = theatre(&[BOMBERS, CAST]);
        lines.iter().for_each(|line| _ = player.until_question(line));
        deity.script("force");
        let before = (deity.xdump("ship", "0"), deity.xdump("sect", "8,0"));
        assert_shows(&player.run(answer), "An update came first");
        assert_eq!((deity.xdump("ship", "0"), deity.xdump("sect", "8,0")), before);
    }
}

#[test]
fn a_plane_whose_base_is_gone_is_lost_once() {
    let (_game, mut deity, mut player) = theatre(&[BOMBERS]);
    player.until_question("bomb 0/1 . p 2,0 8,0");
    deity.script("designate 2,0 \\");
    assert_eq!(player.run("quit").matches("finds nothing left to land on in 2,0").count(), 2);
    assert_eq!(figures(&mut deity, "plane", "*", "uid"), [2]);
}

#[test]
fn a_new_plane_does_not_inherit_the_turn_of_a_lost_one() {
    let (_game, mut deity, mut player) = theatre(&[BOMBERS, CAST]);
    player.until_question("bomb 0 . p 2,0 5,-1");
    player.until_question("ship");
    deity.script(&format!("edit p 0 O 0\n{BOMBERS}"));
    assert_shows(&player.run("0"), "chance passed");
    assert_eq!(deity.total("ship", "0", "effic"), 100);
}
