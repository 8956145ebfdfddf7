//! Giving missions, air support and air defense.

use super::{AT_WAR, BOMBERS, figures, theatre};
use crate::support::{assert_hides, assert_shows};

#[test]
fn bad_orders_change_nothing() {
    let (_game, mut deity, mut player) = theatre(&[BOMBERS]);
    player.script("mission plane 0 support . 99999999999");
    for order in ["nuke 0 i .", "plane 0 x .", "plane 0 reserve", "plane 0 i . -1", "plane 0 i 3,0", "plane 0 a ."] {
        assert_shows(&player.run(&format!("mission {order}")), "Usage|command failed");
    }
    assert_eq!(["mission", "radius"].map(|column| deity.total("plane", "0", column)), [2, 7]);
}

#[test]
fn the_units_are_picked_after_the_last_answer() {
    let (_game, mut deity, mut player) = theatre(&[BOMBERS]);
    player.until_question("mission plane b interdiction");
    deity.script("edit p 0 O 2\nedit p 1 r 2");
    player.run("8,0");
    assert_eq!(figures(&mut deity, "plane", "*", "mission"), [0, 0, 1]);
}

#[test]
fn air_defense_rises_over_its_op_area_and_nowhere_else() {
    let fighter = "edit p 20 O 2 l 12,0 T jf1 t 125 e 100 m 127 r 11";
    let (game, _deity, mut player) = theatre(&[BOMBERS, fighter, AT_WAR]);
    game.login("2").script("mission plane 20 air -9,-1 0");
    assert_hides(&player.run("bomb 0 . s 2,0 jjjjh"), "fighter");
    assert_shows(&player.run("bomb 1 . s 2,0 5,-1"), "sends up 1 fighter over 5,-1");
}

#[test]
fn an_ally_at_war_lends_its_planes_and_support_harms_nothing() {
    let ally = "add 3 3 3 p
        edit l 4,0 o 3 O 3
        edit c 3 c 4,0 s 4 b 500 M 1000
        designate 3,1 c
        edit l 3,1 o 3 O 3 e 100
        edit c 3 c 3,1
        give p 4,0 50
        give s 4,0 50
        give m 6,0 100
        give m 8,0 100
        edit p 0 O 3 l 4,0 T jl t 130 e 100 m 127 r 11
        declare alliance 1 3";
    let (game, mut deity, mut player) = theatre(&[ally]);
    game.login("3").script("mission plane 0 offensive .");
    player.until_question("attack 8,0");
    assert_hides(&player.run("1"), "planes");
    deity.script("declare war 2 3");
    player.until_question("attack 8,0");
    assert_shows(&player.run("1"), r"artillery  planes\n +attacker +0\.00 +0\.00 +0\.00 +0\.[1-9]\d$");
    assert_eq!([deity.total("sect", "8,0", "civil"), deity.total("sect", "4,0", "shell")], [100, 47]);
}
