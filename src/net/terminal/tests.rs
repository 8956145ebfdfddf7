//! The line editor, seen through a terminal emulator.

use bytes::BytesMut;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::{Mode, Tty};
use crate::commands::{Input, Prompt, Window};
use crate::net::lines::LineReader;
use crate::net::transport::{Flaw, Incoming, Outgoing};

const MAX_LINE_BYTES: usize = 1024;
const COMMAND: Prompt = Prompt::Command { minutes: 0, btus: 9 };
const PROMPT: &str = "[0:9] Command: ";
const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

struct Screen {
    tty: Tty,
    emulator: vt100::Parser,
    prompt: Prompt<'static>,
}

impl Screen {
    fn new(columns: u16, rows: u16) -> Screen {
        let mut tty = Tty::new(LineReader::new(MAX_LINE_BYTES));
        (tty.window, tty.needs_return) = (Window::new(columns.into(), rows.into()), true);
        tty.set_mode(Mode::Editor);
        let mut screen = Screen { tty, emulator: vt100::Parser::new(rows, columns, 0), prompt: COMMAND };
        screen.show(Outgoing::Prompt(COMMAND));
        screen
    }

    fn show(&mut self, outgoing: Outgoing) {
        let mut out = BytesMut::new();
        self.tty.show(outgoing, &mut out);
        self.emulator.process(&out);
    }

    fn ask(&mut self, prompt: Prompt<'static>) {
        self.prompt = prompt;
        self.show(Outgoing::Prompt(prompt));
    }

    /// Sends keys in one read, and prompts again after each line.
    fn press(&mut self, keys: impl AsRef<[u8]>) -> Vec<Incoming> {
        let (mut input, mut out, mut incoming) = (BytesMut::from(keys.as_ref()), BytesMut::new(), Vec::new());
        while !input.is_empty() {
            let Some(taken) = self.tty.take(&mut input, &mut out) else { continue };
            if !matches!(taken, Incoming::Complete(_)) {
                self.tty.show(Outgoing::Prompt(self.prompt), &mut out);
            }
            incoming.push(taken);
        }
        self.tty.refresh(&mut out);
        self.emulator.process(&out);
        incoming
    }

    /// The line that these keys and then Enter give.
    #[track_caller]
    fn enter(&mut self, keys: &str) -> String {
        match self.press(format!("{keys}\r")).pop() {
            Some(Incoming::Input(Input::Line(line))) => line,
            other => panic!("{keys:?} gave {other:?}"),
        }
    }

    fn rows(&self) -> Vec<String> {
        let rows = self.emulator.screen().rows(0, u16::MAX).map(|row| row.trim_end().to_owned());
        let mut rows: Vec<String> = rows.collect();
        while rows.pop_if(|row| row.is_empty()).is_some() {}
        rows
    }

    fn cursor(&self) -> (u16, u16) {
        self.emulator.screen().cursor_position()
    }
}

fn line(text: &str) -> Incoming {
    Incoming::Input(Input::Line(text.to_owned()))
}

#[test]
fn readlines_keys_edit_the_line() {
    for (keys, expected) in [
        (format!("mp{LEFT}a{RIGHT} #"), "map #"),
        ("ap\x01m\x05 #\x02\x02\x06x\x7f".to_owned(), "map #"),
        ("xmap\x1b[H\x1b[3~\x1bOF #y\x08".to_owned(), "map #"),
        ("xmap #\x1b[1~\x04".to_owned(), "map #"),
        ("census *\x15map #junk\x02\x02\x02\x02\x0b".to_owned(), "map #"),
        ("map -2:4,0\x17#".to_owned(), "map #"),
        ("map 2,4\x1b\x7f0".to_owned(), "map 2,0"),
        ("one two\x1bb\x1b[1;5D\x1bdmap\x1b[1;5Cs".to_owned(), "map twos"),
        ("a b c\x17\x17\x01\x19 ".to_owned(), "b c a "),
        ("mpa\x14".to_owned(), "map"),
        ("map #\x15\x1f".to_owned(), "map #"),
        ("map\x1b[15~\x1b]\x7f\x1b[200~ #\x1b[201~".to_owned(), "map #"),
    ] {
        assert_eq!(Screen::new(80, 24).enter(&keys), expected, "{keys:?}");
    }
}

#[test]
fn a_letter_with_its_accents_is_one_character_and_a_wide_one_takes_two_columns() {
    let mut screen = Screen::new(20, 24);
    screen.press("e\u{301}x\u{65e5}\u{672c}");
    assert_eq!(screen.rows(), [format!("{PROMPT}e\u{301}x\u{65e5}"), "\u{672c}".to_owned()]);
    screen.press(LEFT);
    assert_eq!(screen.cursor(), (1, 0));
    screen.press(LEFT);
    assert_eq!(screen.cursor(), (0, 17));
    assert_eq!(screen.enter(&format!("{LEFT}\x7f")), "x\u{65e5}\u{672c}");
}

#[test]
fn history_brings_back_commands_and_keeps_the_new_line() {
    let mut screen = Screen::new(80, 24);
    screen.press("census *\rmap #\rmap #\r\r");
    assert_eq!(screen.enter(&format!("{UP}{UP}{UP}")), "census *");
    assert_eq!(screen.enter(&format!("nat{UP}{UP}{DOWN}{DOWN}{DOWN}ion")), "nation");
    assert_eq!(screen.enter("\x1b<"), "census *");
    assert_eq!(screen.enter("level \x1b."), "level *");
    screen.ask(Prompt::Question("Which? "));
    assert_eq!(screen.enter(&format!("{UP}2,0")), "2,0");
    screen.ask(COMMAND);
    assert_eq!(screen.enter(UP), "level *");
}

#[test]
fn a_search_narrows_goes_further_back_and_runs_only_what_it_found() {
    let mut screen = Screen::new(80, 24);
    screen.press("move c 0,0 5 j\rmap #\rmove f 0,0 9 n\rnation\r");
    screen.press("\x12mo");
    assert_eq!(screen.rows().last().unwrap(), "(search for 'mo') move f 0,0 9 n");
    assert_eq!(screen.enter("\x12\x05h"), "move c 0,0 5 jh");
    assert_eq!(screen.enter("draft\x12map\x07"), "draft");
    assert_eq!(screen.press("\x12mapz\r"), []);
    assert_eq!(screen.enter(""), "map #");
}

#[test]
fn a_password_is_never_shown_kept_or_yanked() {
    let mut screen = Screen::new(80, 24);
    screen.ask(Prompt::Secret("Password: "));
    assert_eq!(screen.enter("wrong\x15sesamx\x7fe"), "sesame");
    screen.ask(Prompt::Question("Which? "));
    assert_eq!(screen.enter(&format!("{UP}\x19\x1f\x1b.")), "");
    assert_eq!(screen.rows(), ["Password:", "Which?", "Which?"]);
}

#[test]
fn a_notice_prints_above_the_line_which_is_drawn_again() {
    let mut screen = Screen::new(20, 24);
    screen.press(format!("census 0:9,0{LEFT}{LEFT}"));
    screen.show(Outgoing::Flash("You have mail."));
    screen.show(Outgoing::StillWaiting(COMMAND));
    assert_eq!(screen.rows(), ["You have mail.", "[0:9] Command: censu", "s 0:9,0"]);
    assert_eq!(screen.cursor(), (2, 5));
}

#[test]
fn pasted_lines_come_one_by_one_and_a_tab_among_them_completes_nothing() {
    let mut screen = Screen::new(80, 24);
    assert_eq!(
        screen.press("map #\r\ndes 0,0\tc\ncen\t"),
        [line("map #"), line("des 0,0 c"), Incoming::Complete("cen".into())]
    );
    assert_eq!(screen.rows(), ["map #", "des 0,0 c", "cen"].map(|line| format!("{PROMPT}{line}")));
}

#[test]
fn a_line_that_did_not_fit_is_refused_and_bytes_that_are_not_utf_8_are_marked() {
    let mut screen = Screen::new(80, 24);
    let long = "x".repeat(MAX_LINE_BYTES + 1);
    assert_eq!(screen.press(format!("{long}\x7f\r")), [Incoming::Flawed(Flaw::TooLong)]);
    assert_eq!(screen.enter(&format!("{long}\x15map")), "map");
    assert_eq!(screen.press(b"\xd6l\x85\r"), [line("\u{fffd}l\u{fffd}")]);
}

#[test]
fn the_pager_takes_single_keys_and_leaves_no_trace() {
    let mut screen = Screen::new(80, 24);
    screen.ask(Prompt::More("More? "));
    assert_eq!(
        screen.press(format!(" \r{DOWN}q\rattack 1,1\rquit\r")),
        ["", "", "", "q", "attack 1,1", "quit"].map(line)
    );
    assert_eq!(screen.rows(), ["More?"]);
}

#[test]
fn without_the_editor_typing_is_echoed_with_no_escape_sequence() {
    let mut screen = Screen::new(80, 24);
    screen.tty.set_mode(Mode::Echo);
    let mut out = BytesMut::new();
    for key in ["m", "\u{65e5}", "\x7f", UP, "a", "p", "\r"] {
        let mut input = BytesMut::from(key);
        while !input.is_empty() {
            screen.tty.take(&mut input, &mut out);
        }
        screen.tty.refresh(&mut out);
    }
    assert_eq!(out, "m\u{65e5}\x08 \x08\x08 \x08ap\r\n");
}

fn any_key() -> impl Strategy<Value = &'static str> {
    let letters = ["a", "b", " ", ",", "\u{65e5}", "e\u{301}", "a long run of words "];
    let others = [
        LEFT, RIGHT, UP, DOWN, "\x01", "\x05", "\x7f", "\x1b[3~", "\x0b", "\x15", "\x17", "\x19", "\x14", "\x1f",
        "\x1bb", "\x1bf", "\x1bd",
    ];
    prop_oneof![prop::sample::select(letters.to_vec()), prop::sample::select(others.to_vec())]
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    /// What the screen shows is what Enter sends, and a letter goes in where the cursor stands.
    #[test]
    fn the_screen_always_shows_the_line_and_its_cursor(keys in prop::collection::vec(any_key(), 0..40), columns in 20..40_u16) {
        let mut screen = Screen::new(columns, 200);
        screen.press("an earlier line\r\x0c");
        for key in &keys {
            screen.press(key);
        }
        let (rows, cursor) = (screen.rows(), screen.cursor());
        let entered = screen.enter("|");
        let (before, after) = entered.split_once('|').unwrap();

        let mut expected = vt100::Parser::new(200, columns, 0);
        expected.process(format!("{PROMPT}{before}").as_bytes());
        let (row, column) = expected.screen().cursor_position();
        let next_width = after.graphemes(true).next().map_or(1, UnicodeWidthStr::width) as u16;
        prop_assert_eq!(cursor, if column + next_width > columns { (row + 1, 0) } else { (row, column) });
        expected.process(after.as_bytes());
        screen.emulator = expected;
        prop_assert_eq!(rows, screen.rows());
    }

    #[test]
    fn keys_give_the_same_line_however_they_are_split_into_reads(keys in prop::collection::vec(any_key(), 0..40), size in 1..9_usize) {
        let (mut whole, mut split, keys) = (Screen::new(30, 24), Screen::new(30, 24), keys.concat());
        for read in keys.as_bytes().chunks(size) {
            split.press(read);
        }
        prop_assert_eq!(whole.enter(&keys), split.enter(""));
    }

    #[test]
    fn a_line_taller_than_the_window_never_scrolls_its_prompt_away(keys in prop::collection::vec(any_key(), 0..60)) {
        let mut screen = Screen::new(20, 4);
        for key in keys {
            screen.press(key);
            prop_assert!(screen.rows()[0].starts_with(PROMPT.trim_end()));
        }
    }

    #[test]
    fn any_bytes_leave_the_editor_sound(bytes in prop::collection::vec(any::<u8>(), 0..200)) {
        crate::testing::fuzzing::editor(&bytes);
    }
}
