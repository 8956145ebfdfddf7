//! The window's size, and the pager.

use super::{at_terminal, unplayed};
use crate::support::{Person, Screen, TelnetPeer, assert_hides, assert_shows};

const MORE: &str = r"q to stop:\z";
const MORE_OR_PROMPT: &str = r"(q to stop|Command):\z";

/// Every page of a command's output.
fn pages(screen: &mut Screen<TelnetPeer>, command: &str) -> Vec<String> {
    let mut pages = vec![screen.wipe().press(format!("{command}\r")).shows(MORE_OR_PROMPT)];
    while pages.last().unwrap().ends_with("stop:") {
        pages.push(screen.wipe().press(" ").shows(MORE_OR_PROMPT));
    }
    pages
}

fn sectors_in(text: &str) -> usize {
    regex::Regex::new(r"(?m)^ *\d+,\d+ ").unwrap().find_iter(text).count()
}

#[test]
fn a_long_report_comes_in_pages_that_each_have_its_heading() {
    let (_game, _deity, mut screen) = at_terminal(100, 12);
    let pages = pages(&mut screen, "census *");
    assert!(pages.len() > 3);
    for page in pages.iter().filter(|page| sectors_in(page) > 0) {
        assert_shows(page, r"^CENSUS.*\n +sect ");
    }
    assert_eq!(sectors_in(&pages.join("\n")), 38);
}

#[test]
fn the_window_is_followed_as_it_changes() {
    let (_game, _deity, mut screen) = at_terminal(100, 12);
    screen.resize(100, 60);
    assert_eq!(pages(&mut screen, "census *").len(), 1);
    let sentence = "word ".repeat(30);
    for (columns, rows) in [(41, 4), (160, 1)] {
        screen.resize(columns, 60);
        let shown = screen.run(&format!("echo \"{sentence}\""));
        let echoed = shown.rsplit_once('"').unwrap().1;
        assert_eq!(
            echoed.lines().filter(|row| row.starts_with("word") && row.ends_with("word")).count(),
            rows,
            "{shown}"
        );
    }
}

#[test]
fn a_table_too_wide_for_the_window_comes_in_strips() {
    let (_game, _deity, mut screen) = at_terminal(60, 40);
    let shown = screen.run("census 0:2,0");
    assert_eq!(sectors_in(&shown), 4, "{shown}");
    assert_shows(&shown, r"^ +sect .* eff(.*\n)+ +sect .* coa$");
}

#[test]
fn the_manual_reports_and_charts_are_laid_out_for_the_window() {
    let (_game, _deity, mut screen) = at_terminal(60, 400);
    let sequences = regex::Regex::new("\x1b.[0-9;]*[a-zA-Z]").unwrap();
    for command in [
        "info",
        "info BTU",
        "info Keyboard",
        "list",
        "apropos harbor 9",
        "advise",
        "nation",
        "dashboard",
        "forecast 0,0",
        "production *",
        "show ship stats",
        "weather map sun",
        "budget",
    ] {
        screen.run(command);
        let sent = String::from_utf8_lossy(&screen.raw).into_owned();
        let sent = sequences.replace_all(&sent, "");
        assert_eq!(
            sent.lines().find(|line| line.trim_end().len() > 60 && line.trim().contains(' ')),
            None,
            "{command}"
        );
    }
    screen.resize(160, 400);
    assert!(screen.run("info BTU").lines().any(|line| line.len() > 140));
}

#[test]
fn leaving_the_pager_never_logs_out() {
    let (_game, _deity, mut screen) = at_terminal(100, 12);
    for keys in ["q", "\x04", "\x03", "quit\r", "q\r"] {
        screen.wipe().press("census *\r").shows(MORE);
        assert_shows(&screen.wipe().press(keys).prompts(), r"^\(\d+ more lines not shown\)$");
        assert_shows(&screen.run("q"), "Type quit to leave");
    }
    pages(&mut screen, "census *");
    assert_shows(&screen.run("q"), "Type quit to leave");
    screen.run("echo");
    screen.press("q\r").shows("Goodbye");
}

#[test]
fn the_pager_takes_a_command_shows_all_and_keeps_the_notices() {
    let (_game, mut deity, mut screen) = at_terminal(100, 12);
    screen.press("census *\r").shows(MORE);
    assert_shows(&screen.run("accept"), "POGO");
    screen.press("census *\r").shows(MORE);
    assert_shows(&screen.run("a"), "^38 sectors$");
    deity.script("edit c 1 M -5");
    screen.press("census *\r").shows(MORE);
    assert_shows(&screen.wipe().press("q").prompts(), "You are now broke");
}

#[test]
fn mail_that_is_skipped_is_not_deleted() {
    let (_game, mut deity, mut screen) = at_terminal(100, 12);
    deity.script("force\nforce");
    for command in ["read y\r", "read\r"] {
        screen.wipe().press(command).shows(MORE);
        assert_hides(&screen.wipe().press("q").prompts(), "Delete");
    }
    assert_shows(&pages(&mut screen, "read y").concat(), "Deleted");
    assert_shows(&screen.run("read"), "no mail");
}

#[test]
fn the_pager_can_be_turned_off() {
    let (_game, _deity, mut screen) = at_terminal(100, 12);
    screen.run("toggle pager off");
    assert_eq!([pages(&mut screen, "census *").len(), pages(&mut screen, "info Syntax").len()], [1, 1]);
}

#[test]
fn whoever_has_given_no_window_gets_reports_whole() {
    let (game, _deity) = unplayed("");
    for line_end in ["\n", "\r\n"] {
        let mut person = Person::new(&game, line_end);
        person.log_in("1", "1");
        let report = person.run("census *");
        assert_eq!(sectors_in(&report), 38);
        assert_hides(&(report + &person.run("toggle")), "[\x07\x1b\u{ff}]|editor|pager");
        person.enter("info Syntax").until("q to stop: ");
        person.press(b"\x04").until("Command: ");
        person.enter("info Syntax").enter("quit").until("Goodbye.");
    }
}
