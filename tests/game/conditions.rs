//! "Or" in conditions.

use crate::support::{Client, Game, assert_hides, assert_shows};

const SETUP: &str = "designate 2:4,0 m
    designate 6:8,0 g
    give i 2,0 5
    give i 6,0 5
    edit l 10,0 M 9
    edit s 0 O 1 L -2,0 t cs E 100
    edit s 1 O 1 L -2,0 t fb E 100
    edit s 2 O 1 L -2,0 t frg E 100";

fn picked(player: &mut Client, table: &str, column: &str, condition: &str) -> Vec<i32> {
    player.xdump(table, &format!("* {condition}")).iter().map(|row| row[column].number() as i32).collect()
}

#[test]
fn and_binds_more_tightly_than_or() {
    let (_game, _deity, mut player) = Game::opened("", SETUP);
    for (condition, columns) in [
        ("?des=m/des=g", &[2, 4, 6, 8][..]),
        ("?des=m/des=g&iron>0", &[2, 4, 6]),
        ("?des=m&iron>0/des=g", &[2, 6, 8]),
        ("?des=m&iron=0/des=g&iron>0/des=c", &[0, 4, 6]),
        ("?iron>9/civ<0", &[]),
    ] {
        assert_eq!(picked(&mut player, "sect", "xloc", condition), columns, "{condition}");
    }
}

#[test]
fn or_serves_orders_units_and_countries() {
    let (_game, mut deity, mut player) = Game::opened("", SETUP);
    player.script("threshold f * ?des=c/iron>0 7\nfleetadd a * ?type=cs/type=frg");
    assert_eq!(picked(&mut player, "sect", "xloc", "?f_dist=7"), [0, 2, 6]);
    assert_eq!(picked(&mut player, "ship", "uid", "?fleet=a"), [0, 2]);
    assert_eq!(picked(&mut deity, "nat", "cnum", "?cnum=0/cnum=2"), [0, 2]);
}

#[test]
fn a_slash_is_still_a_value_and_a_bar_still_a_pipe() {
    let (_game, _deity, mut player) = Game::opened("", SETUP);
    player.script("name 0 /\nname 1 a/uid=2");
    assert_eq!(picked(&mut player, "ship", "uid", "?name=/"), [0]);
    assert_eq!(picked(&mut player, "ship", "uid", "?name='a/uid=2'"), [1]);
    assert_eq!(picked(&mut player, "ship", "uid", "?name=//uid=2"), [0, 2]);
    for condition in ["?des=m|des=g", "?des=m/g", "?des=m/", "?/des=m", "?civ>mil/2", "?des=m&/des=g"] {
        assert_shows(&player.run(&format!("census * {condition}")), r#"is not a condition.* / for "or".*\nUsage: "#);
    }
    assert_shows(&player.run(&format!("census * ?civ>0{}", "/civ>0".repeat(16))), "at most 16 comparisons");
}

#[test]
fn no_alternative_can_ask_about_a_hidden_column_or_foreign_land() {
    let (_game, mut deity, mut player) = Game::opened("", &format!("{SETUP}\nedit l 4,0 o 2 O 2"));
    let refusal = player.run("census * ?mines>0");
    assert_hides(&refusal, "CENSUS");
    for condition in ["?civ>0/mines>0", "?mines>0/civ>0", "?civ<0/civ>0&mines>0", "?civ<0/civ>mines"] {
        assert_eq!(player.run(&format!("census * {condition}")), refusal, "{condition}");
    }
    assert_eq!(picked(&mut deity, "sect", "xloc", "?des=c/mines>0"), [0, 10]);
    assert_eq!(picked(&mut player, "sect", "xloc", "?des=m/owner=2"), [2]);
}
