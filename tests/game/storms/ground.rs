//! Floods, and the facilities that shells and bombs destroy.

use super::*;
use crate::combat::converse;
use crate::support::{assert_hides, assert_shows};

const RIVER_FRONT: &str = "setresource river 8,0 100\ngive m 8,0 100\ngive m 8,2 100\ngive m 6,0 300\ngive m 6,2 300";
const FACILITIES: &str = "build facility 8,0 wind 4";
const BOMBERS: &str = "edit p 0/1/2/3/4/5/6/7 O 1 l 2,0 T jl t 130 e 100 m 127 r 11 w b";

fn attack(scene: &mut Scene, at: &str) -> String {
    converse(&mut scene.player, &[&format!("attack {at} n n n n"), "20"])
}

#[test]
fn a_river_in_flood_makes_its_defenders_a_quarter_stronger() {
    let [on, off] = on_and_off(FAIR, &[RIVER_FRONT], |scene| {
        let mut enemy = scene.game.login("2");
        [enemy.run("strength 8,0"), enemy.run("strength 8,2"), attack(scene, "8,0"), enemy.run("read n")]
    });
    for (index, pattern) in [(0, r"(\d+)\n1 sector"), (2, r"Final defense strength: +(\d+)")] {
        assert!((figure(&on[index], pattern) - 1.25 * figure(&off[index], pattern)).abs() < 1.5, "{on:?}");
    }
    assert_eq!(on[1], off[1], "a dry sector is no stronger");
    for index in [0, 2, 3] {
        assert_shows(
            &on[index],
            "^A flood in 8,0 makes the defenders 25% stronger. It should subside in .*, on July 5",
        );
        assert_hides(&off[index], "flood");
    }
}

#[test]
fn out_of_season_a_river_helps_nobody() {
    let [on, off] = [true, false]
        .map(|is_on| attack(&mut scene_with("weather.river_peak_month = 11", is_on, FAIR, &[RIVER_FRONT]), "8,0"));
    assert_eq!(on, off);
}

#[test]
fn shells_and_bombs_destroy_facilities_and_only_their_owner_is_told() {
    let battleship = "edit s 0 O 1 L 7,-1 t bb T 100 E 100 M 127 m 200 g 10 s 200";
    for (order, times) in [("fire ship 0 8,0", 8), ("bomb b . s 2,0 8,0", 3)] {
        let [(on, text, mail), (off, ..)] = on_and_off(FAIR, &[FACILITIES, BOMBERS, battleship], |scene| {
            let text: String = (0..times).map(|_| scene.player.run(order)).collect();
            (scene.deity.xdump("facility", "*").len(), text, scene.mail())
        });
        assert!(on < 4 && off == 4, "{order}: {on} and {off}");
        assert_eq!(mail.matches("in 8,0 is destroyed").count(), 4 - on);
        assert_hides(&text, "facilit");
    }
}

#[test]
fn a_pinpoint_raid_can_aim_at_facilities() {
    let mut scene = scene(true, FAIR, &[FACILITIES, BOMBERS]);
    assert_shows(&converse(&mut scene.player, &["bomb 0 . p 2,0 8,2", "f", "q"]), "You see no facilities");
    let text = converse(&mut scene.player, &["bomb b . p 2,0 8,0", "f"]);
    assert_shows(&text, r"You can make out 4 power facilities\.\n+Bomb what \(.*, facilities, quit\)");
    let destroyed = figure(&text, r"^Your pinpoint raid destroyed (\d) of 4 facilities in 8,0$") as usize;
    assert!(destroyed > 0 && scene.deity.xdump("facility", "*").len() <= 4 - destroyed);
    assert_shows(&scene.mail(), "^1 pinpoint raid destroyed");

    let mut plain = super::scene(false, FAIR, &[FACILITIES, BOMBERS]);
    let text = converse(&mut plain.player, &["bomb b . p 2,0 8,0", "f", "q"]);
    assert_hides(&text, "facilit");
    assert_shows(&text, r"^Bomb what \(ship, plane, land unit, efficiency, commodities, quit\)\? $");
}
