//! Tab.

use super::at_terminal;
use crate::support::{Screen, TelnetPeer, assert_hides, assert_shows};

/// The line after `typed` and Tab, and all of the screen.
fn tab(screen: &mut Screen<TelnetPeer>, typed: &str) -> (String, String) {
    screen.press(format!("\x15\x0c{typed}\t\x05|")).shows(r"\|\z");
    let shown = screen.text();
    screen.press("\x15").prompts();
    (shown.rsplit_once("Command: ").unwrap().1.trim_end_matches('|').to_owned(), shown)
}

#[test]
fn tab_completes_each_kind_of_word() {
    let (_game, mut deity, mut screen) = at_terminal(100, 40);
    deity.script("add 3 Borea pw p\nadd 4 Arden pw p\nadd 5 Bornholm pw p");
    for (typed, completed) in [
        ("cens", "census "),
        ("info Tut", "info Tutorial "),
        ("help synt", "help Syntax "),
        ("move ir", "move iron "),
        ("des 0,0 wareh", "des 0,0 warehouse "),
        ("des 0,0 gol", "des 0,0 \"gold mine\" "),
        ("build sh", "build ship "),
        ("build ship 0,0 friga", "build ship 0,0 frg "),
        ("build l 0,0 cav", "build l 0,0 cav "),
        ("census * ?eff", "census * ?effic"),
        ("census * ?civil>5&des=wareh", "census * ?civil>5&des=w"),
        ("census * ?des=c/eff", "census * ?des=c/effic"),
        ("census * ?des=c/des=wareh", "census * ?des=c/des=w"),
        ("ship * ?type=friga", "ship * ?type=frg"),
        ("preview gat", "preview gather "),
        ("preview gather ir", "preview gather iron "),
        ("survey fer", "survey fert "),
        ("telegram 0 ar", "telegram 0 Arden "),
        ("declare war B", "declare war Bor"),
        ("des 0,0 \"gold m", "des 0,0 \"gold mine\" "),
        ("weather map cl", "weather map cloud "),
        ("toggle ed", "toggle editor "),
    ] {
        assert_eq!(tab(&mut screen, typed).0, completed);
    }
}

#[test]
fn tab_lists_the_choices_and_shows_the_synopsis() {
    let (_game, _deity, mut screen) = at_terminal(80, 24);
    let (line, shown) = tab(&mut screen, "mar");
    assert_eq!(line, "mar");
    assert_shows(&shown, "^march +market$");
    assert_shows(&tab(&mut screen, "thr").1, "^threshold <COMM> <SECTS> <THRESH>$");
    assert_shows(&tab(&mut screen, "thr f ").1, "^threshold <COMM> <SECTS> <THRESH>$");
    assert_shows(&tab(&mut screen, "info ").1, r"^\.\.\. and \d+ others\.$");
    assert_shows(&tab(&mut screen, "zz").1, "No command begins with");
    assert_shows(&tab(&mut screen, "").1, "`list`");
}

#[test]
fn tab_offers_nothing_that_is_the_deitys_and_costs_nothing() {
    let (_game, _deity, mut screen) = at_terminal(80, 24);
    assert_hides(&tab(&mut screen, "e").1, "edit|enable");
    assert_eq!(tab(&mut screen, "census * ?loy").0, "census * ?loy");
    assert_shows(&screen.run(""), r"\[0:500\]");
}

#[test]
fn tab_in_the_middle_of_a_line_keeps_the_rest() {
    let (_game, _deity, mut screen) = at_terminal(80, 24);
    screen.press("cens0,0\x01\x1b[C\x1b[C\x1b[C\x1b[C\t").shows(r"census 0,0\z");
    assert_shows(&screen.run(""), "^1 sector$");
}
