//! `sail`.

use super::{FOOD, as_by_hand, given};
use crate::support::{Client, Game, assert_hides, assert_shows};

const SHIP: &str = "edit s 0 O 1 L -2,0 t frg T 0 E 100 M 127 m 10";
/// A foreign island of two sectors, with a fast ship beside it.
const ISLAND: &str =
    "designate 22:24,8 m\ngive c 22:24,8 50\nedit l 22:24,8 o 2 O 2\nedit s 0 O 1 L 20,8 t pt T 40 E 100 M 127 m 2";

fn place(deity: &mut Client) -> (i64, i64) {
    (deity.total("ship", "0", "xloc"), deity.total("ship", "0", "yloc"))
}

#[test]
fn a_ship_keeps_the_coast_on_the_side_that_it_is_told() {
    for (course, line, end) in [("coast", "navigate 0 uljljlh", (3, -1)), ("left", "navigate 0 nlblnlh", (-1, 3))] {
        let (_game, mut deity, _player, text) = as_by_hand(SHIP, &format!("sail 0 {course} 3"));
        assert_eq!((given(&text), place(&mut deity)), (vec![line], end));
    }
}

#[test]
fn a_ship_leaves_harbor_and_sails_until_its_mobility_is_gone() {
    let (_game, mut deity, mut player, text) =
        as_by_hand(&format!("designate 0,2 h\nedit l 0,2 e 100\n{SHIP} L 0,2"), "sail 0 coast");
    assert_shows(&text, "out of mobility until the update");
    assert!(deity.total("ship", "0", "mobil") <= 0);
    let (x, y) = place(&mut deity);
    assert_shows(&player.run("sail 0 coast"), "^No order was carried out");
    deity.script("edit s 0 M 127");
    player.script("sail 0 coast 1");
    assert_eq!(place(&mut deity), (x + 2, y));
}

#[test]
fn a_ship_goes_once_round_an_unknown_island_and_reports_it() {
    let (_game, mut deity, _player, text) = as_by_hand(ISLAND, "sail 0 coast");
    assert_shows(&text, "all the way round");
    assert_shows(&text, r"2 \(#2\) mine .* @ -8,-8$");
    assert_eq!(place(&mut deity), (-12, -8));
}

#[test]
fn a_ship_charts_the_unknown_until_none_is_left() {
    let (_game, mut deity, mut player, _) = as_by_hand(&format!("{SHIP} T 200"), "sail 0 unknown");
    let mut charted = 0;
    for _ in 0..30 {
        let now = player.run("bmap *").matches('.').count();
        assert!(now > charted);
        charted = now;
        deity.script("edit s 0 M 127\nedit c 1 b 500");
        if player.run("sail 0 unknown").contains("no uncharted water") {
            return assert_eq!(player.run("bmap *").matches('.').count(), 256 - 38);
        }
    }
    panic!("only {charted} sectors are charted");
}

#[test]
fn a_mine_stops_a_ship_and_a_mark_keeps_it_away() {
    let (_game, mut deity, mut player) = Game::opened(FOOD, &format!("{SHIP} t bb T 100\nedit l 1,-1 M 9000"));
    player.run("map *");
    assert_shows(&player.run("sail 0 coast"), "was cut short");
    assert_eq!(place(&mut deity), (1, -1));
    deity.script("edit s 0 L -2,0 E 100 M 127");
    player.script("bdes 1,-1 X");
    assert_hides(&player.run("sail 0 coast 5"), "cut short");
    assert_eq!(deity.total("ship", "0", "effic"), 100);
}
