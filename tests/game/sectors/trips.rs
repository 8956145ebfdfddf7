//! `move`, `test`, `explore` and `bestpath`.

use super::{assert_fails, assert_misused, figure};
use crate::support::{Game, assert_hides, assert_shows};

#[test]
fn a_bad_start_is_refused_before_the_amount_is_asked_or_read() {
    let setup = "give i 2:6,0 10\nedit l 2,0 O 2\nedit l 4,0 m 0\nedit l 6,0 o 2 O 2";
    let (_game, _deity, mut player) = Game::opened("", setup);
    for (command, reason) in [
        ("move i 6,0", "6,0 is not yours"),
        ("move i 6,0 many", "6,0 is not yours"),
        ("move i 2,0", "one soldier for ten civilians"),
        ("move g 0,0", "0,0 has no guns"),
        ("explore c 2,0", "conquered people"),
        ("test i 4,0", "4,0 has no mobility"),
        ("explore i", "Only civilians"),
    ] {
        assert_fails(&mut player, command, reason);
    }
    assert_shows(&player.run("test c 2,0 500 jh"), "^2,0 has only 100 civilians.\nThe trip comes to 10 mobility.$");
}

#[test]
fn the_warning_about_idle_civilians_comes_once_and_before_the_amount() {
    let (_game, _deity, mut player) = Game::opened("", "edit l 2,0 w 40");
    let reply = player.say("move c 2,0");
    assert_shows(&reply.text, "Only 40%");
    assert_eq!(reply.question.unwrap(), "Number of civilians? (max 100) ");
    assert_hides(&player.say("10").text, "Only 40%");
    player.run("h");
    assert_shows(&player.run("move c 2,0 10 jh"), "Only 40%");
}

#[test]
fn amounts_out_of_range_move_nothing_or_all_there_is() {
    let (_game, mut deity, mut player) = Game::opened("", "give i 0,0 100");
    assert_fails(&mut player, "move i 0,0 -5 jh", "1 or more");
    assert_fails(&mut player, "move i 0,0 0 jh", "1 or more");
    assert_misused(&mut player, "move i 0,0 some jh", "not a number");
    assert_misused(&mut player, "move i 99999999999,1 5 jh", "not a sector");
    assert_fails(&mut player, "test b 0,0 99999999999 2,0", "That takes");
    assert_eq!(figure(&mut deity, "0,0", "iron"), 100);
    player.run("move iron 0,0 99999999999 \"j h \"");
    assert_eq!(figure(&mut deity, "2,0", "iron"), 100);
}

#[test]
fn what_does_not_fit_goes_back() {
    let (_game, mut deity, mut player) = Game::opened("", "give i 0,0 100\ngive i 2,0 9969");
    assert_shows(&player.run("move i 0,0 100 jh"), "2,0 is full, so 70 iron ore turn back");
    assert_eq!(["0,0", "2,0"].map(|place| figure(&mut deity, place, "iron")), [70, 9999]);
}

#[test]
fn the_start_is_checked_again_after_each_question() {
    let (_game, mut deity, mut player) = Game::opened("", "give i 2,0 100");
    player.until_question("move i 2,0 \"\" jh");
    deity.script("give i 2,0 -60");
    assert_shows(&player.run("100"), "has only 40");
    assert_eq!(deity.total("sect", "*", "iron"), 40);

    assert_eq!(player.until_question("move c 2,0 100 jh"), "Do you really want to abandon 2,0 [yn]? ");
    deity.script("edit l 2,0 o 2 O 2");
    assert_fails(&mut player, "y", "2,0 is not yours");
    assert_eq!(figure(&mut deity, "2,0", "civil"), 100);
}

#[test]
fn a_sector_taken_from_under_the_load_shows_nothing_and_gets_nothing() {
    let (_game, mut deity, mut player) = Game::opened("", "give i 0,0 100");
    player.until_question("move i 0,0 100 j");
    deity.script("edit l 2,0 o 2 O 2\ngive c 2,0 677");
    let reply = player.say("v");
    assert_hides(&reply.text, "777");
    assert_eq!(reply.question.unwrap(), "<107.0: ? 2,0> ");
    assert_shows(&player.run("h"), "100 iron ore turn back");
    assert_eq!(["iron", "mobil"].map(|column| figure(&mut deity, "0,0", column)), [100, 107]);
}

#[test]
fn a_lost_start_leaves_the_budget_alone_and_is_not_charged() {
    let (_game, mut deity, mut player) = Game::opened("", "give i 2,0 100");
    player.until_question("move i 2,0 100 j");
    deity.script("edit l 2,0 o 2 O 2 m 33");
    assert_eq!(player.until_question("j"), "<87.0: p 6,0> ");
    player.run("h");
    assert_eq!([figure(&mut deity, "6,0", "iron"), figure(&mut deity, "2,0", "mobil")], [100, 33]);
}

#[test]
fn with_both_ends_lost_goods_go_to_a_neighbour_and_explorers_die() {
    let (_game, mut deity, mut player) = Game::opened("", "give i 2,0 100\ngive m 8,0 10");
    player.until_question("move i 2,0 100 j");
    deity.script("edit l 2:4,0 o 2 O 2");
    assert_shows(&player.run("h"), "100 iron ore end up in 3,1");
    assert_eq!(figure(&mut deity, "3,1", "iron"), 100);

    player.until_question("explore m 8,0 10 j");
    deity.script("edit l 8:10,0 o 2 O 2");
    assert_shows(&player.run("h"), "10 military are lost");
    assert_eq!(deity.total("sect", "*", "milit"), 0);
}

#[test]
fn a_destination_too_dear_does_not_drop_a_load_on_its_way() {
    let (_game, mut deity, mut player) = Game::opened("", "give i 0,0 200");
    assert_eq!(player.until_question("move i 0,0 200 j14,0"), "<87.0: p 2,0> ");
    assert_shows(&player.say("12,0").text, "That takes 200.0 mobility, and there is 87.0");
    player.run("4,0");
    assert_eq!(figure(&mut deity, "4,0", "iron"), 200);
}

#[test]
fn a_test_does_not_hold_a_sector_that_has_lost_its_people() {
    let (_game, mut deity, mut player) = Game::opened("", "");
    player.until_question("test c 2,0 10 j");
    deity.script("give c 2,0 -100");
    assert_eq!(figure(&mut deity, "2,0", "owner"), 0);
    assert_shows(&player.run("h"), "The trip comes to");
}

#[test]
fn trips_and_paths_cross_the_edge_of_the_world() {
    let setup = "designate -16:-14,0 p\ngive c -16:-14,0 10\nedit l -16:-14,0 o 1 O 1 e 100 m 127\ngive i 14,0 50";
    let (_game, mut deity, mut player) = Game::opened("", setup);
    assert_shows(&player.run("bestpath 14,0 -14,0"), "^14,0 to -14,0: jjh, cost 0.400$");
    player.run("move i 14,0 50 -14,0");
    assert_eq!(figure(&mut deity, "-14,0", "iron"), 50);
    player.run("distribute 14,0 -14,0");
    assert_shows(&player.run("path 14,0"), r"^   0  p   p>  p>  p +0 *$");
}

#[test]
fn the_deity_moves_anywhere_for_nothing() {
    let (_game, mut deity, _player) = Game::opened("", "give b 0,0 500");
    deity.run("move b 0,0 500 ggh");
    assert_eq!(["bar", "owner"].map(|column| figure(&mut deity, "-4,0", column)), [500, 0]);
    assert_eq!(figure(&mut deity, "0,0", "mobil"), 127);
    assert_shows(&deity.run("bestpath 0,0 4,0"), "jjh, cost 0.400");
}

#[test]
fn bestpath_has_a_line_for_each_pair_of_own_sectors() {
    let (_game, _deity, mut player) = Game::opened("", "edit l 2,0 o 2 O 2");
    assert_eq!(player.run("bestpath 0,0 0:4,0"), "0,0 to 0,0: h, cost 0.000\n0,0 to 4,0: njuh, cost 0.600");
    assert_eq!(player.run("bestpath 0:14,4 *").lines().count(), 8 * 37);
    assert_fails(&mut player, "bestpath 0,0 2,0", r"^2,0: No sector\(s\)$");
}
