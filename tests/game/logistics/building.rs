//! `build` and `upgrade`, for every kind of unit.

use super::{figures, living, mail, opened};
use crate::support::{assert_hides, assert_shows};

const MATERIALS: &str = "give l 2:8,0 500\ngive h 2:8,0 500\ngive o 8,0 100\ngive r 8,0 100\ngive m 6,0 50";

#[test]
fn each_kind_is_built_in_its_own_yard_for_its_share_of_the_price() {
    let (_game, mut deity, mut player) = opened("", MATERIALS);
    assert_shows(&player.run("build land 2,0 cavalry"), "^cav  cavalry #0 built in sector 2,0$");
    assert_shows(&player.run("build ship 4,0 dd"), r"^dd   destroyer \(#0\) built in sector 4,0$");
    assert_shows(&player.run("build plane 6,0 f1 1 60"), "^f1   Sopwith Camel #0 built in sector 6,0$");
    assert_shows(&player.run("build nuke 8,0 10kt"), "#0 built in sector 8,0$");
    let states = ["land", "ship", "plane", "nuke"].map(|kind| figures(&mut deity, kind, "0", ["effic", "tech"]));
    assert_eq!(states, [[10, 300], [20, 300], [10, 60], [100, 300]]);
    assert_eq!(figures(&mut deity, "sect", "4,0", ["lcm", "hcm", "avail"]), [494, 494, 478]);
    assert_eq!(figures(&mut deity, "nat", "1", ["money"]), [25000 - 50 - 120 - 40 - 10000]);
    assert_shows(&player.run("build ship 2,0 dd"), "it is no harbor");
}

#[test]
fn a_sector_says_the_first_thing_that_it_lacks() {
    let (_game, mut deity, mut player) = opened("", "edit l 2,0 e 59 a 21\nedit c 1 M 349");
    for (lack, remedy) in [
        ("59% efficient, and must be 60%", "edit l 2,0 e 60"),
        ("1 more available work", "edit l 2,0 a 22"),
        ("10 more lcm and 5 more hcm", "give l 2,0 10\ngive h 2,0 5"),
        (r"\$1 more", "edit c 1 M 350"),
    ] {
        assert_shows(&player.run("build l 2,0 tra"), lack);
        assert_eq!(living(&mut deity, "land"), [0_i64; 0]);
        deity.script(remedy);
    }
    player.script("build l 2,0 tra");
    assert_eq!(figures(&mut deity, "sect", "2,0", ["lcm", "hcm", "avail"]), [0, 0, 0]);
}

#[test]
fn half_a_material_is_never_rounded_away() {
    let (_game, mut deity, mut player) = opened("", "give l 2,0 500");
    for _ in 0..100 {
        assert_shows(&player.run("build l 2,0 cav"), "1 more hcm");
    }
    assert_eq!(living(&mut deity, "land"), [0_i64; 0]);
}

#[test]
fn numbers_and_techs_out_of_range_build_nothing() {
    let (_game, mut deity, mut player) = opened("", MATERIALS);
    for line in ["cav -1", "cav 0", "cav x", "cav 1 -5", "cav 1 301", "cav 1 99999999999", "cav 21 30 n", "zeppelin"] {
        assert_shows(&player.run(&format!("build l 2,0 {line}")), "^(Usage|command failed)");
    }
    assert_eq!(living(&mut deity, "land"), [0_i64; 0]);
    assert_shows(&player.run("build l 2,0 cav 99999999999 30 y"), "more available work");
    assert_eq!(living(&mut deity, "land").len(), 500 / 4);
}

#[test]
fn research_can_hold_nukes_back() {
    let (_game, mut deity, mut player) = opened("building.drnuke_const = 0.5", &format!("{MATERIALS}\nedit c 1 R 100"));
    assert_shows(&player.run("build n 8,0 10kt"), "research allows only 200");
    deity.script("edit c 1 R 145");
    player.script("build n 8,0 10kt");
    assert_eq!(figures(&mut deity, "nuke", "0", ["tech"]), [290]);
}

#[test]
fn tech_and_ownership_are_checked_again_after_the_confirmation() {
    for (change, refusal) in [("edit c 1 T 10", "takes tech 30"), ("edit l 2,0 o 2", "no sector of yours")] {
        let (_game, mut deity, mut player) = opened("", MATERIALS);
        player.until_question("build l 2,0 cav 21");
        deity.script(change);
        assert_shows(&player.run("y"), refusal);
        assert_eq!(living(&mut deity, "land"), [0_i64; 0]);
    }
}

#[test]
fn the_deity_builds_anywhere_for_the_sector_s_owner() {
    let (_game, mut deity, _) = opened("", "build s 20,0 dd\nbuild p 20,0 f1 1 999");
    assert_eq!(figures(&mut deity, "ship", "0", ["owner", "tech", "builder"]), [2, 70, 2]);
    assert_eq!(figures(&mut deity, "plane", "0", ["owner", "tech"]), [2, 999]);
    assert_shows(&deity.run("build l 0,8 cav 999999999 30 y"), "no owner");
}

#[test]
fn a_unit_built_amid_the_plague_is_exposed() {
    let (_game, mut deity, mut player) = opened("", &format!("{MATERIALS}\nedit l 2,0 p 2"));
    player.script("build l 2,0 cav");
    assert_eq!(figures(&mut deity, "land", "0", ["pstage"]), [4]);
}

#[test]
fn an_upgrade_is_refused_without_a_yard_a_sound_unit_or_the_means() {
    let (_game, mut deity, mut player) =
        opened("", "edit u 0 O 1 L 0,0 T cav e 59 t 300 F 9\nedit l 2,0 a 5\nedit c 1 M 74");
    for (refusal, remedy) in [
        ("only in your own headquarters", "edit u 0 L 2,0"),
        ("as modern as", "edit u 0 t 30"),
        ("at least 60%", "edit u 0 e 60"),
        ("1 more available work", "edit l 2,0 a 6"),
        (r"\$1 more", "edit c 1 M 75"),
    ] {
        assert_shows(&player.run("upgrade land 0"), refusal);
        deity.script(remedy);
    }
    player.script("upgrade land 0");
    assert_eq!(figures(&mut deity, "land", "0", ["tech", "effic", "harden"]), [300, 25, 0]);
    assert_eq!(figures(&mut deity, "nat", "1", ["money"]), [0]);
}

#[test]
fn an_upgraded_plane_s_range_follows_its_maximum_unless_it_was_limited() {
    let (_game, mut deity, mut player) = opened("", "edit p 0/1 O 1 l 6,0 T f1 e 100 t 50 r 4\nedit p 1 r 2");
    player.script("upgrade plane *");
    assert_eq!(["0", "1"].map(|plane| figures(&mut deity, "plane", plane, ["range"])), [[11], [2]]);
}

#[test]
fn a_friend_s_ship_is_upgraded_at_the_host_s_expense() {
    let (game, mut deity, mut player) = opened("", "edit s 0 O 2 L 4,0 t dd E 100 T 70 F a");
    assert_shows(&player.run("upgrade s 0"), "no such ship");
    deity.script("declare friendly 1 2");
    for probe in ["a", "0 ?tech<100"] {
        assert_shows(&player.run(&format!("upgrade s {probe}")), "no such ship");
    }
    player.script("upgrade s *");
    assert_eq!(figures(&mut deity, "ship", "0", ["owner", "tech"]), [2, 300]);
    assert_eq!(figures(&mut deity, "nat", "1", ["money"]), [25000 - 90]);
    assert_shows(&mail(&game, "2"), r"1 \(#1\) upgraded dd   destroyer \(#0\) to tech 300");
}

#[test]
fn an_upgrade_does_not_uncover_a_friend_s_spy() {
    let (_game, _deity, mut player) = opened("", "declare friendly 1 2\nedit u 0 O 2 L 2,0 T spy e 100");
    assert_hides(&player.run("upgrade l *"), "infiltrator");
}
