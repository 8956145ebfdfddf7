//! Reserves, support, supply, and the `strength` report.

use super::{converse, front, mail};
use crate::support::{Game, assert_hides, assert_shows};

const RESERVE: &str = "give m 6,0 20\nedit u 0 O 1 L 4,0 T inf t 50 e 100 M 100 m 100 Z 0";

#[test]
fn a_mission_is_given_listed_and_cleared() {
    let others = "edit u 1 O 1 L 4,0 T sup e 100\nedit u 2 O 2 L 10,0 T inf e 100";
    let (game, mut deity, mut player) = front(&format!("{RESERVE}\n{others}"));
    game.login("2").script("mission land 2 reserve .");
    let text = converse(&mut player, &["mission", "land", "*", "reserve", "6,0"]);
    assert_shows(&text, r"#0 is on reserve within 1 of 6,0\.\n.*#1 cannot go on reserve");
    assert_shows(&player.run("mission land 0 r 8,0"), "cannot cover 8,0: it reaches 1 sector(?s).*command failed");
    assert_shows(&player.run("mission land 0 r . -1"), "cannot be negative");
    assert_eq!(
        player.run("mission l 0/1/2 q"),
        "Thing                        x,y     op-sect  rad mission\n\
         inf  infantry #0             4,0       6,0      1 is on a reserve mission\n\
         sup  supply #1               4,0                  has no mission.\n\
         2 units"
    );
    player.script("mission land 0/2 clear");
    assert_eq!([deity.total("land", "0", "mission"), deity.total("land", "2", "mission")], [0, 3]);
}

#[test]
fn a_headquarters_lets_reserves_reach_farther() {
    let (_game, _deity, mut player) = front(&format!("{RESERVE}\ndesignate 4,0 !\nedit l 4,0 e 60"));
    assert_shows(&player.run("mission land 0 reserve . 99999999999"), "within 2 of 4,0");
}

#[test]
fn strength_foretells_the_defense_and_changes_nothing() {
    let garrison = "edit u 1 O 1 L 6,0 T linf t 40 e 100 m 20\ngive s 6,0 5\nedit l 6,0 M 10\ngive m 8,0 500";
    let (game, mut deity, mut player) = front(&format!("{RESERVE}\n{garrison}"));
    player.script("mission land 0 reserve .");
    let before = (deity.xdump("sect", "*"), deity.xdump("land", "*"));
    assert_shows(
        &player.run("strength 6,0"),
        r"^   6,0    p 100%   20     30     10  1\.80       90       270      360$",
    );
    assert_eq!((deity.xdump("sect", "*"), deity.xdump("land", "*")), before);
    assert_shows(&converse(&mut game.login("2"), &["attack -8,0", "100"]), "Final defense strength: +360$");
}

#[test]
fn a_conqueror_learns_nothing_of_the_mines() {
    let [mined, clear] = [15, 0].map(|mines| {
        let (_game, _deity, mut player) = front(&format!("give m 6,0 20\nedit l 6,0 O 2 M {mines}"));
        [player.run("strength 6,0"), player.run("strength 6,0 ?mines>0"), player.run("strength 8,0")]
    });
    assert_shows(&mined[0], r"\?  1\.50");
    assert_shows(&mined[2], r"8,0: No sector\(s\)");
    assert_eq!(mined, clear);
}

#[test]
fn a_reserve_goes_home_even_if_the_sector_falls() {
    let (game, mut deity, mut player) = front(&format!("{RESERVE}\nedit u 0 m 10\ngive m 8,0 600"));
    player.script("mission land 0 reserve .");
    assert_shows(&converse(&mut game.login("2"), &["attack -8,0", "500", "0"]), "We have captured -8,0");
    assert_eq!(["owner", "xloc", "milit", "mission"].map(|column| deity.total("land", "0", column)), [1, 4, 0, 3]);
    assert_shows(&player.run("read n"), "#0 comes to the defense from 4,0");
}

#[test]
fn an_allys_ship_supports_only_once_it_is_at_war() {
    let ally = "add 3 3 3 p\nedit c 3 s 4 b 500 o 2,0\nedit s 0 O 3 L 7,-1 t dd T 400 E 100 m 3 g 4 s 9";
    let (game, mut deity, mut player) = front(&format!("{ally}\ndeclare alliance 1 3\ngive m 6,0 100\ngive m 8,0 900"));
    assert_hides(&converse(&mut player, &["attack 8,0", "10"]), "ships");
    deity.script("declare war 2 3");
    assert_hides(&converse(&mut player, &["attack 8,0 y n y y", "10"]), "ships");
    // Three men serve two guns, which take one shell.
    assert_shows(&converse(&mut player, &["attack 8,0", "10"]), r"attacker +0\.00 +0\.(2\d|30) +0\.00 +0\.00$");
    assert_eq!(deity.total("ship", "0", "shell"), 8);
    assert_shows(&mail(&game, "3"), r"Your guns in 5,-1 fired in support of 1 \(#1\) in 6,0");
}

#[test]
fn supply_never_draws_on_itself() {
    let hungry = "edit u 0/1 O 1 L 0,0 T sup e 100 M 100 m 25\nedit u 0 f 1 s 3\nedit u 2 O 1 L 0,0 T hat e 100 m 25";
    let (_game, mut deity, mut player) = Game::opened("options.NOFOOD = false", hungry);
    for _ in 0..3 {
        assert_shows(&player.run("supply *"), "#2 is out of supply: it has 3 of 4 shells and 0 of 1 food");
        assert_eq!([deity.total("land", "*", "shell"), deity.total("land", "*", "food")], [3, 1]);
    }
}

#[test]
fn supplies_do_not_cross_foreign_land_or_come_from_it() {
    let depots = "designate 8,0 w\nedit l 8,0 e 100\ngive s 8,0 50\nedit u 0 O 1 L 6,0 T hat e 100 m 25";
    let (_game, mut deity, mut player) = front(depots);
    assert_shows(&player.run("supply 0"), "out of supply");
    deity.script("edit l 8,0 o 1 L 10,0 o 1\nedit l 8,0 o 2");
    assert_shows(&player.run("supply 0"), "out of supply");
    deity.script("edit l 8,0 o 1");
    assert_shows(&player.run("supply 0"), "is in supply");
}
