//! What a nuke does, whom it spares, and whose it is.

use super::{figures, news, theatre, theatre_with};
use crate::support::{assert_hides, assert_shows};

const BOMBER: &str = "edit p 0 O 1 l 2,0 T jhb t 150 e 100 m 127 r 35";
/// A groundburst does 110, 55 and 36.
const NUKE: &str = "edit n 0 O 1 L 2,0 t 250kt T 330";

#[test]
fn a_missile_leaves_wasteland_and_the_victim_is_told_in_its_own_coordinates() {
    let missile = "edit p 0 O 1 l 2,0 T icbm t 5000 e 100 m 0 r 40";
    let (game, mut deity, mut player) = theatre(&[missile, NUKE]);
    player.script("arm 0 0 n");
    let report = player.run("launch 0 14,0");
    assert_shows(&report, "^Your nuke turns 14,0 into wasteland");
    assert_hides(&report, "is lost|sacked");
    assert_eq!(figures(&mut deity, "sect", "10:14,0", "fallout"), [108, 165, 330]);
    assert_eq!(deity.total("sect", "2,0", "shell"), 500);
    assert_eq!(figures(&mut deity, "nat", "1/2", "money"), [25000, 20000]);
    assert!(deity.xdump("nuke", "*").is_empty() && news(&mut deity).contains(&[1, 37, 2]));
    assert_shows(&player.run("bmap 14,0"), r" 0 \\ 0$");
    assert_shows(
        &game.login("2").run("read n"),
        "^1 nuke does 55% damage to -2,0(.|\n)*^1 nuke turns 0,0 into wasteland",
    );
}

#[test]
fn silos_orbits_sanctuaries_and_deep_water_give_shelter() {
    let targets = "edit p 1/2/3 O 2 l 12,0 T ssm t 145 e 100 m 100
        edit p 2 F 127
        edit p 3 F 100
        edit p 4 O 2 l 12,0 T lst t 245 e 100 m 100 f 3
        edit s 0/1 O 2 L 11,-1 t sb T 60 E 100
        edit s 1 t dd
        designate 10,0 s
        edit l 10,0 e 100";
    let (_game, mut deity, mut player) = theatre(&[BOMBER, NUKE, targets]);
    player.script("arm 0 0 n\nbomb 0 . s 2,0 12,0");
    assert_eq!(figures(&mut deity, "plane", "*", "effic"), [100, 100, 90, 100]);
    assert_eq!(figures(&mut deity, "ship", "*", "effic"), [100, 45]);
    assert_eq!([deity.total("sect", "10,0", "civil"), deity.total("sect", "10,0", "fallout")], [100, 0]);
}

#[test]
fn at_sea_it_reaches_one_sector_and_the_submarines_in_it() {
    let ships = "edit s 0 O 2 L 11,-1 t sb T 60 E 100\nedit s 1 O 2 L 13,-1 t dd T 70 E 100";
    let (_game, mut deity, mut player) = theatre(&[BOMBER, NUKE, ships]);
    player.script("arm 0 0 n\nbomb 0 . s 2,0 11,-1");
    assert_eq!([deity.total("ship", "*", "uid"), deity.total("ship", "*", "effic")], [1, 100]);
    assert_eq!([deity.total("sect", "11,-1", "des"), deity.total("sect", "*", "fallout")], [0, 330]);
    assert!(news(&mut deity).iter().all(|item| item[1] != 37));
}

#[test]
fn a_bridge_becomes_sea() {
    let bridge = "edit l 11,-1 e 100 s = S =\ngive c 11,-1 10\nedit l 11,-1 o 2 O 2";
    let (_game, mut deity, mut player) = theatre(&[BOMBER, NUKE, bridge]);
    player.script("arm 0 0 n");
    assert_shows(&player.run("bomb 0 . s 2,0 11,-1"), "leaves nothing of the bridge in 11,-1");
    assert_eq!(["des", "owner", "fallout"].map(|column| deity.total("sect", "11,-1", column)), [0, 0, 330]);
}

#[test]
fn a_bomber_that_nukes_its_own_base_has_nowhere_to_land() {
    let (_game, mut deity, mut player) = theatre(&[BOMBER, NUKE]);
    player.script("arm 0 0 n");
    assert_shows(&player.run("bomb 0 . s 2,0 h"), "finds nothing left to land on in 2,0");
    assert!(deity.xdump("plane", "*").is_empty());
}

#[test]
fn a_neutron_bomb_kills_at_the_update_unless_fallout_is_off() {
    for (settings, fallout, has_survivors) in [("", 900, false), ("options.FALLOUT = false", 0, true)] {
        let (_game, mut deity, mut player) = theatre_with(settings, &[BOMBER, "edit n 0 O 1 L 2,0 t 60kt T 355"]);
        player.script("arm 0 0 n\nbomb 0 . s 2,0 12,2");
        assert_eq!(["civil", "fallout"].map(|column| deity.total("sect", "12,2", column)), [70, fallout]);
        deity.script("force");
        assert_eq!(deity.total("sect", "12,2", "civil") > 0, has_survivors);
    }
}

#[test]
fn a_nuke_belongs_to_the_allied_plane_or_sector_that_has_it() {
    let (game, mut deity, mut player) = theatre(&[BOMBER, NUKE, "edit p 0 O 2"]);
    assert_shows(&player.run("arm 0 0 n"), "no such plane of yours");
    deity.script("declare alliance 1 2\ndeclare alliance 2 1");
    player.script("arm 0 0 y");
    assert_eq!(deity.total("nuke", "0", "owner"), 2);
    let mut ally = game.login("2");
    assert_shows(&ally.run("read n"), r"hands you 250kt fusion #0 in -12,0");
    ally.script("disarm 0");
    assert_eq!([deity.total("nuke", "0", "owner"), deity.total("plane", "0", "flags")], [1, 0]);
}

#[test]
fn arming_looks_again_after_the_last_answer() {
    let changes = ["edit n 0 O 2", "edit n 0 L 4,0", "edit p 0 O 2", &format!("edit n 0 O 0\n{NUKE}")];
    for change in changes {
        let (_game, mut deity, mut player) = theatre(&[BOMBER, NUKE]);
        player.until_question("arm 0 0");
        deity.script(change);
        assert_shows(&player.run("y"), "command failed");
        assert_eq!([deity.total("nuke", "0", "plane"), deity.total("plane", "0", "flags")], [-1, 0], "{change}");
    }
}

#[test]
fn a_foreign_nuke_is_refused_in_the_same_words_as_none() {
    let (_game, _deity, mut player) = theatre(&[BOMBER, NUKE, "edit n 0 O 2"]);
    assert_eq!(player.run("arm 0 0 n"), player.run("arm 0 7 n"));
    assert_shows(&player.run("arm 0 -1 n"), "not the number of a nuke");
}

#[test]
fn an_abort_does_not_make_earlier_planes_free() {
    let (_game, _deity, mut player) = theatre(&[BOMBER, NUKE, "edit p 1 O 1 l 2,0 T jhb t 150 e 100"]);
    let btus = player.btus;
    ["arm 0/1", "0", "y"].iter().for_each(|line| _ = player.until_question(line));
    player.run("aborted");
    assert_eq!(player.btus, btus - 3);
}
