//! `enlist`, `demobilize`, `convert`, `shoot` and `anti`.

use super::{assert_fails, assert_misused, figure};
use crate::support::{Game, assert_hides, assert_shows};

#[test]
fn numbers_out_of_range_are_refused_or_cut() {
    let (_game, mut deity, mut player) = Game::opened("", "give m 2:4,0 20\nedit l 4,0 O 2\nedit c 1 m 30");
    assert_misused(&mut player, "convert 4,0 -5", "cannot be negative");
    assert_misused(&mut player, "shoot c 4,0 0", "1 or more");
    assert_misused(&mut player, "shoot m 4,0 5", "Only civilians");
    assert_misused(&mut player, "enlist 2,0 all", "not a number");
    assert_misused(&mut player, "demobilize 2,0 5 perhaps", "Say y");
    assert_fails(&mut player, "demobilize 2,0 -99999999999 y", "Nobody was demobilized");
    assert_shows(&player.run("enlist 2,0 -99999999999"), "^30 enlisted in all, which leaves a reserve of 0.$");
    assert_fails(&mut player, "enlist 2,0 5", "no reserves");
    player.run("demobilize 2,0 99999999999 no");
    assert_eq!(["civil", "milit"].map(|column| figure(&mut deity, "2,0", column)), [120, 0]);
}

#[test]
fn recruits_and_converts_cost_btus_on_top() {
    let setup = "give c 2:6,0 900\ngive m 4:6,0 100\nedit l 4:6,0 O 2\nedit c 1 m 1000";
    let (_game, _deity, mut player) = Game::opened("", setup);
    player.run("enlist 2,0 500");
    assert_eq!(player.btus, 500 - 2 - 10);
    player.run("convert 4:6,0 101");
    assert_eq!(player.btus, 488 - 2 - 2 * 2);
}

#[test]
fn a_call_up_ends_with_the_sector_that_brings_it_to_ten_thousand() {
    let (_game, mut deity, mut player) = Game::opened("", "give c 0:14,0:4 900\nedit c 1 m 20000");
    player.run("enlist * 450");
    assert_eq!(figure(&mut deity, "*", "milit"), 23 * 450);
}

#[test]
fn a_sector_that_cannot_be_paid_for_in_full_ends_the_command() {
    let setup = "give m 2:6,0:2 20\ngive m 6,0 -19\nedit l 2:6,2 O 2\nedit c 1 M 190";
    let (_game, mut deity, mut player) = Game::opened("", setup);
    assert_shows(&player.run("demobilize 2:6,0 20 n"), r"cannot afford the \$100.00 for 4,0");
    assert_eq!(["2,0", "4,0", "6,0"].map(|place| figure(&mut deity, place, "milit")), [0, 20, 1]);
    assert_shows(&player.run("convert 2:6,2 40"), r"cannot afford the \$60.00 for 4,2");
    assert_eq!([figure(&mut deity, "*", "uw"), deity.total("nat", "1", "money")], [40, 30]);
}

#[test]
fn an_order_that_does_nothing_says_why() {
    let (_game, _deity, mut player) = Game::opened("", "edit l 2,0 O 2\nedit l 4,0 e 59 l 71\nedit c 1 m 10");
    assert_shows(&player.run("convert 0,0 5"), "0,0 has no conquered civilians");
    assert_shows(&player.run("shoot c 2,0 5"), "2,0 has fewer than one soldier for ten");
    assert_shows(&player.run("enlist 2,0 5"), "2,0 is occupied");
    assert_shows(&player.run("enlist 4,0 5"), "too disloyal");
    assert_fails(&mut player, "demobilize 4,0 5 y", "4,0 is below 60%");
}

#[test]
fn the_sectors_are_picked_after_the_last_question() {
    let (_game, mut deity, mut player) = Game::opened("", "give m 2,0 50");
    player.until_question("shoot c 2,0");
    deity.script("edit l 2,0 o 2 O 2");
    assert_shows(&player.run("50"), "No sector");
    assert_eq!(figure(&mut deity, "2,0", "civil"), 100);
}

#[test]
fn a_massacre_ends_the_occupation_and_makes_the_news() {
    let (_game, mut deity, mut player) = Game::opened("", "give m 2,0 10\nedit l 2,0 O 2");
    assert_shows(&player.run("shoot civilians 2,0 100"), "2,0 is no longer occupied");
    assert_eq!(deity.total("news", "* ?action=39", "victim"), 2);
}

#[test]
fn anti_does_not_betray_guerrillas_who_fight_another_country() {
    let (_game, mut deity, mut player) = Game::opened("", "give m 2,0 50");
    let without = player.run("anti 2,0");
    deity.script("edit l 2,0 X 2 x 30");
    assert_eq!(player.run("anti 2,0"), without);
    assert_shows(&player.run("anti 4,0"), "no military");
    assert_fails(&mut player, "anti -4,0", "No sector");
}

#[test]
fn the_old_owner_is_told_in_its_own_coordinates_when_guerrillas_win() {
    let setup = "give m 2,0 3\nedit l 2,0 O 2 X 1 x 200\nedit c 2 s 4 o 6,2";
    let (game, _deity, mut player) = Game::opened("", setup);
    let report = player.run("anti 2,0");
    assert_shows(&report, "^   2,0         3  the last soldier fell");
    assert_hides(&report, r"\b200\b");
    assert_shows(&game.login("2").run("read y"), r"driven 1 \(#1\) out of -4,-2");
}

#[test]
fn a_capital_lost_to_its_own_guerrillas_is_nobodys_and_is_not_sacked() {
    let (_game, mut deity, mut player) = Game::opened("", "give m 0,0 3\nedit l 0,0 X 1 x 200");
    assert_shows(&player.run("anti 0,0"), "You lost your capital");
    assert_eq!(["owner", "oldown", "civil"].map(|column| figure(&mut deity, "0,0", column)), [0, 0, 100]);
    assert_eq!(figure(&mut deity, "0,0", "milit") + figure(&mut deity, "0,0", "che"), 200);
    assert_eq!(deity.total("nat", "1", "money"), 25000);
}
