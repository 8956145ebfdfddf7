//! Maps on a terminal: strips, and the colours of owners.

use std::collections::BTreeSet;

use regex::Regex;

use super::{at_terminal, unplayed};
use crate::support::{Screen, TelnetPeer, assert_hides, assert_shows};

/// Each row of a map by its y, with its strips put together again.
fn row_of(map: &str, y: i32) -> String {
    let row = Regex::new(&format!("(?m)^{y:4} (.*) {y}$")).unwrap();
    row.captures_iter(map).map(|found| found[1].to_owned()).collect()
}

/// The backgrounds that the last command has used.
fn backgrounds(screen: &Screen<TelnetPeer>) -> BTreeSet<String> {
    let sent = String::from_utf8_lossy(&screen.raw);
    Regex::new(r"48;5;(\d+)").unwrap().captures_iter(&sent).map(|found| found[1].to_owned()).collect()
}

#[test]
fn a_wide_map_comes_in_strips_that_each_have_their_rulers() {
    let (_game, _deity, mut screen) = at_terminal(100, 100);
    let whole = screen.run("map -4:19,0:3");
    screen.resize(21, 100);
    let cut = screen.run("map -4:19,0:3");
    assert_eq!(cut.lines().filter(|line| line.starts_with("   0 ")).count(), 3, "{cut}");
    assert_shows(&cut, "^     4321012345$");
    assert_shows(&cut, "^     6789012345$");
    for y in 0..=3 {
        assert_eq!(row_of(&cut, y), row_of(&whole, y));
    }
    for command in ["sect *", "survey effic *", "route i 0:14,0:4", "weather map cloud 0:15,0:2"] {
        let shown = screen.run(command);
        assert!(shown.lines().filter(|line| line.trim_start().starts_with("0 ")).count() > 1, "{shown}");
    }
}

#[test]
fn a_tall_map_repeats_its_ruler_on_each_page() {
    let (_game, _deity, mut screen) = at_terminal(80, 10);
    screen.press("map 0:9,-8:7\r").shows(r"q to stop:\z");
    assert_shows(&screen.wipe().press(" ").shows(r"q to stop:\z"), "0000000000\n +0123456789\n +-?\\d ");
}

#[test]
fn foreign_land_has_its_owners_colour_once_a_report_has_named_the_owner() {
    let (game, mut deity) = unplayed("");
    deity.script(
        "add 9 Borea pw p\nadd 10 Sarn pw p\ndesignate 16:18,0:2 p\ngive c 16:18,0:2 100
         edit l 16:18,0 o 2 O 2\nedit l 16:18,2 o 10 O 10",
    );
    deity.script("designate 14,0:2 )\nedit l 14,0:2 e 100");
    let mut screen = TelnetPeer::terminal(&game, "1", "1", 80, 40);
    assert_hides(&screen.run("map 12:20,0:2"), "Sarn");
    assert_eq!(backgrounds(&screen).len(), 0);
    screen.run("lookout 14,0:2");
    // Countries 2 and 10 would share a colour on maps of their own.
    for command in ["map 12:20,0:2", "bmap 12:20,0:2 h"] {
        assert_shows(&screen.run(command), "^  2     Sarn$");
        assert_eq!(backgrounds(&screen).len(), 2);
    }
    deity.script("edit l 16,2 o 9 O 9");
    assert_hides(&screen.run("map 12:20,0:2"), "Borea");
    screen.run("lookout 14,2");
    assert_shows(&screen.run("map 12:20,0:2"), "Borea");
    screen.run("toggle colour off");
    assert_hides(&screen.run("map 12:20,0:2"), "Borea");

    deity.hang_up();
    let mut screen = TelnetPeer::terminal(&game, "POGO", "peter", 80, 40);
    assert_shows(&screen.run("map 12:20,0:2"), "^  1     2     Borea     Sarn$");
    assert_eq!(backgrounds(&screen).len(), 4);
}
