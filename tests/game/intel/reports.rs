//! `intel`, its map and its tables.

use super::{INTRUDER, PICKET};
use crate::combat::front;
use crate::support::{Client, Game, TelnetPeer, assert_hides, assert_shows};

/// Country 1 has seen Borea's 8,0 an update ago, and now its ship, and a contact.
fn scouted() -> (Game, Client, Client) {
    let (game, mut deity, mut player) = front(&format!("edit c 2 n Borea\n{PICKET} L 7,-1 f 100"));
    player.script("lookout 0");
    deity.script(&format!("force\nedit s 0 L 3,-1\n{INTRUDER} L 5,-1"));
    player.script("lookout 0");
    deity.script("edit s 8 O 2 L 1,-1 t bb E 100");
    player.script("radar 0");
    (game, deity, player)
}

#[test]
fn the_lists_go_by_kind_area_country_and_condition() {
    let (_game, _deity, mut player) = scouted();
    let all = player.run("intel");
    assert_shows(&all, r"^ +8,0 +p park +Borea +100 +100 +0 +- +- +1 +0m lookout$");
    assert!(all.lines().all(|line| line.len() < 80), "{all}");
    for (arguments, expected) in [
        ("", [true, true, true]),
        ("sect", [false, false, true]),
        ("ships", [true, true, false]),
        ("ships Borea", [true, false, false]),
        ("2", [true, false, true]),
        ("0:5,-1", [true, true, false]),
        ("?age>0", [false, false, true]),
        ("?type=bb", [true, false, false]),
        ("* ?source=radar", [false, true, false]),
        ("planes", [false; 3]),
    ] {
        let shown = player.run(&format!("intel {arguments}"));
        assert_eq!(
            ["battleship", "contact B", "park"].map(|word| shown.contains(word)),
            expected,
            "{arguments}: {shown}"
        );
    }
}

#[test]
fn a_bad_line_is_refused_with_the_reason() {
    let (_game, _deity, mut player) = scouted();
    for (arguments, reason) in [
        ("s", "could be more than one list"),
        ("tanks", "The lists are sectors"),
        ("1,", "is not an area"),
        ("map 1,", "is not an area"),
        ("* 0,0", "one too many"),
        ("?mobil>0", "no selector"),
    ] {
        assert_shows(&player.run(&format!("intel {arguments}")), reason);
    }
}

#[test]
fn the_map_shows_owners_and_ages_without_colour() {
    let (_game, _deity, mut player) = scouted();
    let map = player.run("intel map");
    assert_shows(&map, r"^  -1  !0\. B0\. +-1$");
    assert_shows(&map, r"^   0 # # # # b1 0$");
    assert_shows(&map, r"^Land/forces: b/B Borea, \?/! owner unknown\.$");
    assert_hides(&player.run("intel map ?age=0"), "b1");
}

#[test]
fn the_map_has_colours_and_strips_on_a_terminal() {
    let (game, _deity, player) = scouted();
    player.hang_up();
    let mut screen = TelnetPeer::terminal(&game, "1", "1", 80, 100);
    screen.resize(22, 100);
    let map = screen.run("intel map -1:18,-1:0");
    assert_shows(&map, r"^   0  # # # # b1 0$");
    assert_eq!(map.lines().filter(|line| line.starts_with("   0 ")).count(), 2, "{map}");
    assert!(String::from_utf8_lossy(&screen.raw).contains("48;5;74"));
}

#[test]
fn the_tables_take_no_released_abbreviation() {
    let (_game, _deity, mut player) = scouted();
    for (word, table) in [("in", "infrastructure"), ("sect", "sect"), ("55", "facility"), ("56", "seen-sect")] {
        assert_shows(&player.run(&format!("xdump meta {word}")), &format!("^XDUMP meta {table} "));
    }
    assert_eq!(player.xdump("seen-ship", "9").len(), 1);
}
