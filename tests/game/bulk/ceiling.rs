//! `ceiling`.

use super::{FOOD, reimported};
use crate::support::{Client, Game, assert_shows};

/// Two centres that would each enlist 60 at the update, and 50 soldiers elsewhere.
const CENTRES: &str = "edit l 2:4,0 s e S e\ngive c 2:4,0 700\ngive m 2:4,0 10\ngive f 0:14,0:4 500
    give m 0,0 20\nedit u 0 O 1 L 0,0 T inf e 100 m 30 f 20";

fn garrisons(deity: &mut Client) -> [i64; 2] {
    ["2,0", "4,0"].map(|at| deity.total("sect", at, "milit"))
}

#[test]
fn centres_stop_at_either_ceiling_as_foretold() {
    for (orders, expected) in [
        ("ceiling 150", [70, 30]),
        ("ceiling 0", [10, 10]),
        ("ceiling 25 each", [25, 25]),
        ("ceiling 90\nceiling 25 each", [25, 15]),
        ("ceiling 90\nceiling 25 each\nceiling off total", [25, 25]),
        ("ceiling 90\nceiling 25 each\nceiling off", [70, 70]),
    ] {
        let (_game, mut deity, mut player) = Game::opened(FOOD, CENTRES);
        player.script(orders);
        let recruits = expected[0] + expected[1] - 20;
        assert_shows(&player.run("ceiling"), &format!("You have 70, and the next update should add {recruits}."));
        assert_shows(&player.run("production 2,0"), &format!(" {}m ", expected[0] - 10));
        assert_eq!(500 - player.btus, orders.lines().count() as i32);
        deity.script("force");
        assert_eq!(garrisons(&mut deity), expected, "{orders}");
    }
}

#[test]
fn a_ceiling_is_kept_and_losses_are_made_up_but_its_preview_sets_none() {
    let (game, _deity, mut player) = Game::opened(FOOD, CENTRES);
    assert_shows(&player.run("preview ceiling 80"), "1 BTU.*\nAfterwards: .*80 military in all.*should add 10");
    assert_shows(&player.run("ceiling"), "has no ceiling");
    player.script("ceiling 80");
    let game = reimported(&game);
    let mut deity = game.deity();
    deity.script("force\nforce\ngive m 0,0 -15\nforce");
    assert_eq!(garrisons(&mut deity), [35, 10]);
}

#[test]
fn enlist_stops_at_either_ceiling_and_says_so() {
    for (ceiling, expected) in [("120", [50, 20]), ("0", [10, 10]), ("25 each", [25, 25]), ("150", [50, 50])] {
        let (_game, mut deity, mut player) = Game::opened(FOOD, &format!("{CENTRES}\nedit c 1 m 500"));
        player.script(&format!("ceiling {ceiling}"));
        let text = player.run("enlist 2:4,0 40");
        assert_eq!(garrisons(&mut deity), expected, "{ceiling}");
        assert_eq!(text.contains("Your ceiling allows no more"), expected != [50, 50], "{text}");
    }
}
