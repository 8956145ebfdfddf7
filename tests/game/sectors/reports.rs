//! Tables and maps of sectors.

use super::{assert_fails, assert_misused};
use crate::support::{Game, assert_hides, assert_shows};

#[test]
fn the_deity_sees_the_owner_in_front_of_each_row() {
    let (_game, mut deity, _player) = Game::opened("", "");
    for (command, lines) in [
        ("commodity", r"^   COMMODITIES deliver--  distribute\n     sect      sgp.*\n  1   2,0    p \.{10} \.{10}   0"),
        ("level", r"^own  sect      dst .*\n 1   2,0   p   2,0      0"),
        ("cutoff", r"^own   sect   cmuf.*\n  1  2,0   p \.{14}   0"),
        ("sinfrastructure", r"^own   sect        eff .*\n  1    2,0    p  100%    0% 0\.200"),
    ] {
        assert_shows(&deity.run(&format!("{command} 2,0")), lines);
    }
    assert_shows(&deity.run("sinfrastructure -4,0"), "0%  N/A     no  N/A ");
}

#[test]
fn a_report_on_nothing_of_ones_own_fails() {
    let (_game, _deity, mut player) = Game::opened("", "edit l 2,0 o 2 O 2");
    for command in ["commodity", "level", "cutoff", "sinfrastructure", "sect"] {
        assert_fails(&mut player, &format!("{command} 2,0"), r"^2,0: No sector\(s\)$");
    }
    assert_fails(&mut player, "path 2,0", "not yours");
}

#[test]
fn a_train_pays_what_any_land_unit_would() {
    let (_game, _deity, mut player) = Game::opened("", "designate 2:4,0 +\nedit l 2:4,0 e 100\nedit l 4,0 O 2 m 0");
    assert_shows(&player.run("sinfrastructure 2:4,0"), r"0\.001   yes 0\.010 .*\n.*0\.001   yes 0\.200 ");
}

#[test]
fn hidden_columns_cannot_be_surveyed_or_selected_by() {
    let (_game, mut deity, mut player) = Game::opened("", "edit l 2,0 O 2 M 250 x 30");
    for command in [
        "survey mines",
        "survey che",
        "survey civ * ?loyal>0",
        "sect * ?mines>0",
        "route f * ?che>0",
        "anti * ?che>0",
        "threshold f * ?pstage>0 1",
        "stop * ?mines>0",
        "bestpath * * ?mines>0",
    ] {
        assert_misused(&mut player, command, "Only a deity");
    }
    assert_shows(&deity.run("survey mines 0:4,0"), "^   0   2      0$");
    assert_shows(&deity.run("survey che 0:4,0"), "^   0   3      0$");
}

#[test]
fn sect_highlights_only_what_meets_a_condition() {
    let (_game, _deity, mut player) = Game::opened("", "give i 2,0 5");
    for (command, row) in [("sect 0:4,0", &b"1   0 c p p 0  "[..]), ("sect 0:4,0 ?iron>0", b"1   0 c \xf0 p 0  ")] {
        player.send(command);
        let lines: Vec<_> = (0..3).map(|_| player.receive_bytes().unwrap()).collect();
        assert_eq!(lines[2], row);
        player.collect();
    }
}

#[test]
fn map_reports_leave_out_other_countries_and_the_bmap() {
    let (_game, _deity, mut player) = Game::opened("", "designate 2,0 f\nedit l 2,0 o 2 O 2");
    player.run("distribute 4,0 0,0");
    for command in ["sect *", "survey civ * ?civ>100", "route c *", "path 4,0"] {
        assert_hides(&player.run(command), "[f?.]");
    }
    assert_hides(&player.run("bmap *"), "[cp]");
}

#[test]
fn route_draws_each_direction_and_obeys_the_condition() {
    let (_game, _deity, mut player) = Game::opened("", "");
    for (x, direction) in (2..).step_by(2).zip("ujnbgy".chars()) {
        player.run(&format!("deliver f {x},0 {direction}"));
    }
    assert_shows(&player.run("route food 2:12,0"), r"^   0  p/  p>  p\\ /p  <p  \\p  0   $");
    assert_shows(&player.run("route food 2:6,0 ?xloc=4"), "^   0  p   p>  p  0   $");
}

#[test]
fn a_path_round_the_world_is_drawn_no_wider_than_the_world() {
    let setup = "designate -16:-4,0 +\ngive c -16:-4,0 1\nedit l -16:-4,0 o 1 O 1";
    let (_game, _deity, mut player) = Game::opened("", setup);
    player.run("distribute 0,0 -4,0");
    let map = player.run("path 0,0");
    let row = map.lines().find(|line| line.starts_with("   0 ")).unwrap();
    assert_eq!((row.len(), row.matches('>').count()), (5 + 2 * 32 + 1 + 5, 14), "{map}");
}
