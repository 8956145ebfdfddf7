//! `scrap` and `scuttle`.

use std::fs;

use super::{figures, living, mail, opened};
use crate::support::assert_shows;

#[test]
fn only_a_yes_disposes_of_anything() {
    let (game, mut deity, mut player) = opened("", "edit u 0/1 O 1 L 0,0 T cav e 100");
    for verb in ["scrap", "scuttle"] {
        for answer in ["", "n", "sure", "aborted"] {
            assert_eq!(player.until_question(&format!("{verb} land *")), format!("Really {verb} 2 land units [n]? "));
            player.run(answer);
        }
        assert_shows(&player.run(&format!("{verb} ship *")), "no such ship");
    }
    player.until_question("scuttle l *");
    player.hang_up();
    assert_eq!(living(&mut deity, "land"), [0, 1]);
    assert_shows(&game.login("1").run("scuttle nuke 0"), "not one of");
}

#[test]
fn only_the_units_that_were_counted_are_disposed_of() {
    let (_game, mut deity, mut player) = opened("", "edit u 0/1/2 O 1 L 0,0 T cav e 100");
    player.until_question("scuttle l *");
    // Number 0 passes to a new unit, 1 changes hands, and 3 is new.
    deity.script("edit u 0 O 0\nbuild l 0,0 cav 2\nedit u 1 O 2");
    assert_shows(&player.run("y"), "Number 0 is gone");
    assert_eq!(living(&mut deity, "land"), [0, 1, 3]);
}

#[test]
fn a_unit_scrapped_at_an_ally_s_leaves_it_everything_but_the_civilians() {
    let (game, mut deity, mut player) = opened(
        "",
        "edit s 0 O 1 L 18,0 t cs E 50 c 40 s 300 a 2
         edit u 0 O 1 T inf e 100 S 0 a b Z 90
         give s 18,0 9900",
    );
    player.until_question("scrap ship 0");
    assert_shows(&player.run("y"), "neither yours nor a friend's");
    deity.script("declare friendly 1 2");
    player.until_question("scrap ship 0");
    assert_shows(&player.run("y"), "scrapped in -14,0, leaving 99 shell, 20 lcm, 13 hcm$");
    assert_eq!(figures(&mut deity, "sect", "18,0", ["civil", "shell", "pstage"]), [100, 9999, 4]);
    assert_eq!(figures(&mut deity, "land", "0", ["owner", "ship", "retreat"]), [2, -1, 42]);
    assert_shows(&mail(&game, "2"), "gave you inf  infantry #0 in 2,0");
}

#[test]
fn a_refusal_says_nothing_about_a_stranger_s_sector() {
    let refusal = |designation: &str| {
        let (_game, _deity, mut player) =
            opened("", &format!("designate 20,0 {designation}\nedit l 20,0 e 100\nedit p 0 O 1 l 20,0 T f1 e 100"));
        player.until_question("scrap p 0");
        player.run("y")
    };
    assert_eq!(refusal("*"), refusal("f"));
}

#[test]
fn a_satellite_cannot_be_scrapped_from_orbit_nor_a_unit_scuttled_aboard_ship() {
    let (_game, _deity, mut player) =
        opened("", "edit p 0 O 1 l 6,0 T lst e 100 f 1\nedit s 0 O 1 L 4,0 t cs\nedit u 0 O 1 T inf S 0");
    for (line, refusal) in [("scrap p 0", "in orbit"), ("scuttle l 0", "aboard a ship")] {
        player.until_question(line);
        assert_shows(&player.run("y"), refusal);
    }
}

#[test]
fn passengers_outlive_a_scuttled_carrier_only_at_home() {
    for (place, survivors) in [("4,0", vec![0]), ("0,8", vec![])] {
        let (_game, mut deity, mut player) = opened(
            "",
            &format!(
                "edit s 0 O 1 L {place} t cs s 50\nedit u 0 O 1 T tra S 0\nedit p 0 O 1 T sam y 0\nedit n 0 O 1 p 0"
            ),
        );
        player.until_question("scuttle s 0");
        player.run("y");
        for kind in ["land", "plane", "nuke"] {
            assert_eq!(living(&mut deity, kind), survivors, "{kind} in {place}");
        }
        assert_eq!(deity.total("sect", "*", "shell"), 0);
    }
}

#[test]
fn a_sector_held_only_by_a_scuttled_unit_reverts() {
    let (_game, mut deity, mut player) = opened("", "edit u 0 O 1 L 10,0 T cav m 20\ngive c 10,0 -100");
    player.until_question("scuttle l 0");
    player.run("y");
    assert_eq!(figures(&mut deity, "sect", "10,0", ["owner"]), [0]);
}

#[test]
fn a_trade_ship_takes_a_second_yes() {
    let rules = tempfile::tempdir().unwrap();
    let ships = include_str!("../../../data/ships.toml").replace("[\"supply\"]", "[\"trade\"]");
    fs::write(rules.path().join("ships.toml"), ships).unwrap();
    let settings = format!("server.rules_dir = '{}'", rules.path().display());
    let (_game, mut deity, mut player) = opened(&settings, "edit s 0/1 O 1 L 4,0 t cs\nedit s 2 O 1 L 4,0 t dd");
    player.until_question("scrap s *");
    assert_shows(&player.until_question("y"), r"\(#0\) is a trade ship");
    assert_shows(&player.until_question("n"), r"\(#1\) is a trade ship");
    player.run("y");
    assert_eq!(living(&mut deity, "ship"), [0]);
}
