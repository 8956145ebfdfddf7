//! What each kind of telnet peer is offered.

use super::unplayed;
use crate::support::codes::*;
use crate::support::{Game, Person, START, Screen, TelnetPeer, assert_shows};

const TINTIN: [&str; 3] = ["TINTIN++", "xterm-256color", "MTTS 271"];
const TINYFUGUE: [&str; 4] = ["TINYFUGUE", "ANSI-ATTR", "ANSI", "UNKNOWN"];
const SIZE: Option<(u16, u16)> = Some((100, 50));

fn count(screen: &Screen<TelnetPeer>, command: &[u8]) -> usize {
    screen.link.commands.iter().filter(|sent| *sent == command).count()
}

#[test]
fn a_mud_client_or_a_screen_reader_is_never_put_in_character_mode() {
    let (game, _deity) = unplayed("");
    for names in [&TINTIN[..], &TINYFUGUE, &["Mudlet"], &["XTERM", "XTERM-256COLOR", "MTTS 65"]] {
        let mut screen = TelnetPeer::new(&game, names, SIZE, &[]).log_in("1", "1");
        assert_shows(&screen.run("toggle editor on"), "edits its own lines");
        screen.link.settle();
        assert!(!screen.link.servers.contains(&ECHO), "{names:?}");
        assert_eq!([count(&screen, &[WILL, SGA]), count(&screen, &[WILL, ECHO])], [0, 1], "{names:?}");
        assert!(count(&screen, &[SB, TTYPE, 1]) <= 4);
        screen.press("quit\r\n").shows("Goodbye");
    }
}

#[test]
fn a_dumb_terminal_and_a_telnet_on_a_pipe_edit_their_own_lines() {
    let (game, _deity) = unplayed("");
    for (name, size) in [("DUMB", SIZE), ("XTERM", None)] {
        let mut screen = TelnetPeer::new(&game, &[name], size, &[]).log_in("1", "1");
        assert_eq!(screen.link.servers, [BINARY].into());
        screen.press("quit\r\n").shows("Goodbye");
    }
}

#[test]
fn each_prompt_and_question_ends_in_eor_or_else_ga() {
    let (game, _deity) = unplayed("");
    for (willing, mark, other) in [(&[RECORDS][..], EOR, GA), (&[], GA, EOR)] {
        let mut screen = TelnetPeer::new(&game, &TINYFUGUE, SIZE, willing).log_in("1", "1");
        screen.link.commands.clear();
        screen.wipe().press("census\r\n").shows(r"\?\z");
        screen.run("0,0");
        screen.link.settle();
        assert_eq!([count(&screen, &[mark]), count(&screen, &[other])], [2, 0]);
        screen.press("quit\r\n").shows("Goodbye");
    }
    let mut screen = TelnetPeer::terminal(&game, "1", "1", 80, 24);
    screen.link.commands.clear();
    screen.run("echo");
    screen.link.settle();
    assert_eq!(screen.link.commands, [[0; 0]; 0]);
}

#[test]
fn mssp_and_charset_are_answered_and_mtts_decides_on_colour() {
    let (game, _deity) = unplayed("");
    let mut screen = TelnetPeer::new(&game, &TINTIN, SIZE, &[CHARSET, MSSP]).log_in("1", "1");
    assert_eq!(count(&screen, b"\xfa\x2a\x01;UTF-8"), 1);
    let status = screen.link.commands.iter().find(|command| command.starts_with(&[SB, MSSP])).unwrap();
    let expected = format!("\x01NAME\x02Empire\x01PLAYERS\x021\x01UPTIME\x02{START}\x01");
    assert!(status[2..].starts_with(expected.as_bytes()), "{}", status.escape_ascii());
    screen.run("map 0:2,0");
    assert!(screen.raw.contains(&0x1b));
    screen.press("quit\r\n").shows("Goodbye");

    let mut screen = TelnetPeer::new(&game, &["TINTIN++", "xterm", "MTTS 68"], SIZE, &[]).log_in("1", "1");
    screen.run("map 0:2,0");
    assert!(!screen.raw.contains(&0x1b));
}

#[test]
fn a_peer_that_negotiates_first_is_welcomed_at_once_and_every_request_is_answered() {
    let game = Game::blank("");
    let mut person = Person::telnet(&game);
    assert_shows(&person.press(&[IAC, DO, SGA]).until("(or new): "), "Welcome to Empire");
    person.until("\u{ff}\u{fb}\u{3}");
    person.press(&[IAC, WILL, 99]).until("\u{ff}\u{fe}c");
    person.press(&[IAC, DONT, SGA]).until("\u{ff}\u{fc}\u{3}");
}

#[test]
fn a_script_that_never_negotiates_gets_only_the_request_for_its_type_and_a_hidden_password() {
    let (game, _deity) = unplayed("");
    let mut person = Person::telnet(&game);
    let all = person.enter("1").until("Password: ") + &person.run("1") + &person.run("census *");
    let commands: Vec<String> = all.split('\u{ff}').skip(1).map(|rest| rest.chars().take(2).collect()).collect();
    assert_eq!(commands, ["\u{fd}\u{18}", "\u{fb}\u{1}", "\u{fc}\u{1}"]);
}
