//! Where planes can start and land, and what they take along.

use super::{BOMBERS, figures, theatre};
use crate::support::{assert_hides, assert_shows};

/// A destroyer with two helicopter pads, in 3,-1.
const TWO_PADS: &str = "edit s 0 O 1 L 3,-1 t ad T 240 E 100 M 100 m 50";
const HELICOPTERS: &str = "edit p 0/1/2/3/4 O 1 l 2,0 T nc t 160 e 100 m 100 r 11";
const TRANSPORT: &str = "edit p 0 O 1 l 2,0 T tr t 85 e 100 m 100 r 15";

#[test]
fn five_planes_do_not_leave_for_a_carrier_with_room_for_two() {
    let (_game, mut deity, mut player) = theatre(&[TWO_PADS, HELICOPTERS]);
    player.until_question("fly * . 2,0 uh .");
    assert_shows(&player.run("0"), "no room");
    assert_eq!(figures(&mut deity, "plane", "*", "mobil"), [100; 5]);
    assert_eq!(deity.total("sect", "2,0", "petrol"), 500);

    // A plane that is named as its own escort, or is aboard already, takes one place.
    deity.script("edit s 0 p 20");
    for sortie in ["fly 0/1 0/1 2,0 uh .", "recon 0/1 . 3,-1 jgh"] {
        player.until_question(sortie);
        assert_shows(&player.run("0"), "#0 lands on ad");
    }
    player.until_question("fly 2 . 2,0 uh .");
    assert_shows(&player.run("0"), "no room");
    assert_eq!(figures(&mut deity, "plane", "*", "ship"), [0, 0, -1, -1, -1]);
}

#[test]
fn a_carrier_is_looked_at_again_after_the_question() {
    for change in ["edit s 0 L 5,-1", "edit s 0 E 40", "edit s 0 O 2", &format!("edit s 0 O 0\n{TWO_PADS}")] {
        let (_game, mut deity, mut player) = theatre(&[TWO_PADS, HELICOPTERS]);
        player.until_question("fly 0 . 2,0 uh .");
        deity.script(change);
        assert_shows(&player.run("0"), "no longer take planes");
        assert_eq!(figures(&mut deity, "plane", "0", "mobil"), [100], "{change}");
    }
}

#[test]
fn an_ally_lends_its_airfield_and_is_told_in_its_own_coordinates() {
    let (game, mut deity, mut player) = theatre(&[TRANSPORT, "give f 2,0 100"]);
    assert_shows(&player.run("fly 0 . 2,0 12,0 food"), "nowhere to land");
    let mut ally = game.login("2");
    ally.script("declare alliance 1");
    player.script("fly 0 . 2,0 12,0 food\nfly 0 . 12,0 2,0 .");
    let mail = ally.run("read n");
    assert_shows(&mail, "^1 planes deliver 14 food in -2,0");
    assert_shows(&mail, "#0 lands in -2,0");
    assert_shows(&mail, "#0 takes off from your base in -2,0");
    assert_hides(&mail, "spotted");
    assert_eq!(deity.total("sect", "12,0", "petrol"), 497);
    assert_shows(&player.run("fly 0 . 2,0 12,0 civ"), "Civilians fly only to your own");
}

#[test]
fn petrol_as_cargo_comes_on_top_of_the_fuel() {
    let (_game, mut deity, mut player) = theatre(&[TRANSPORT, "give p 2,0 -484"]);
    assert_shows(&player.run("fly 0 . 2,0 jh petrol"), "needs 17 petrol");
    deity.script("give p 2,0 1");
    player.script("fly 0 . 2,0 jh petrol");
    assert_eq!(figures(&mut deity, "sect", "2:4,0", "petrol"), [0, 14]);
}

#[test]
fn a_plane_takes_neither_the_last_people_nor_conquered_ones() {
    let (_game, mut deity, mut player) = theatre(&[TRANSPORT, "give c 2,0 -86"]);
    assert_shows(&player.run("fly 0 . 2,0 jh c"), "nobody would be left");
    deity.script("give c 2,0 86\nedit l 2,0 O 2");
    assert_shows(&player.run("fly 0 . 2,0 jh c"), "civilians at its base are not yours");
    assert_eq!(figures(&mut deity, "sect", "2:4,0", "civil"), [100, 100]);
}

#[test]
fn cargo_beyond_the_room_is_lost_and_plague_travels() {
    let (_game, mut deity, mut player) = theatre(&[TRANSPORT, "give f 2,0 100\ngive f 4,0 9990\nedit l 2,0 p 2"]);
    assert_shows(&player.run("fly 0 . 2,0 jh f"), "deliver 9 food in 4,0. There is no room for 5 more");
    assert_eq!(figures(&mut deity, "sect", "2:4,0", "food"), [86, 9999]);
    assert_eq!(figures(&mut deity, "sect", "2:6,0", "pstage"), [2, 4, 0]);
}

#[test]
fn a_flight_crosses_the_edge_of_the_world() {
    let far_side = "designate 16:18,8 *\ngive c 16:18,8 100\nedit l 16:18,8 o 1 O 1 e 100\ngive p 16:18,8 50";
    let (_game, mut deity, mut player) = theatre(&[BOMBERS, far_side, "edit p 2 l 16,8"]);
    assert_shows(&player.run("recon 0 . 2,0 gggyjjjnh"), "^flying over sea at -5,-1$");
    assert_shows(&player.run("fly 2 . -14,-8 ygjnh ."), "#2 lands in -14,-8");
    assert_eq!(figures(&mut deity, "plane", "*", "xloc"), [2, 2, -14]);
}
