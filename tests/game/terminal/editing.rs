//! The line editor over telnet.

use super::{at_terminal, unplayed};
use crate::support::codes::*;
use crate::support::{Client, Person, TelnetPeer, assert_hides, assert_shows};

#[test]
fn a_line_is_edited_recalled_and_found_again() {
    let (_game, _deity, mut screen) = at_terminal(80, 24);
    assert_shows(&screen.run("cho one\x01e"), "^one$");
    screen.run("echo two");
    assert_shows(&screen.run("\x1b[A\x1b[A\x7f\x7fff"), "^off$");
    assert_shows(&screen.run("\x12tw"), "^two$");
}

#[test]
fn a_notice_prints_above_the_half_typed_line_and_rings_unless_beep_is_off() {
    let (_game, mut deity, mut screen) = at_terminal(80, 24);
    screen.press("census 0,\x1b[D").shows(r"census 0,\z");
    deity.run("flash 1 Mind the gap");
    let shown = screen.shows(r"^FLASH from POGO .*Mind the gap\n\[0:500\] Command: census 0,\z");
    assert_eq!(shown.matches("Command:").count(), 1);
    assert!(screen.raw.contains(&7));
    screen.press("\x03").prompts();
    screen.run("toggle beep off");
    deity.run("flash 1 Quietly");
    screen.shows(r"Quietly\n.*Command:\z");
    assert!(!screen.raw.contains(&7));
}

#[test]
fn many_pasted_lines_all_run_in_order_and_none_is_paged() {
    let (_game, mut deity, mut screen) = at_terminal(80, 10);
    let pasted: String = (1..=30).map(|amount| format!("census *\rthreshold f 0,0\t{amount}\r")).collect();
    screen.press(pasted + "echo finished\r").shows("^finished$");
    assert_eq!((deity.total("sect", "0,0", "f_dist"), deity.total("nat", "1", "btu")), (30, 470));
}

#[test]
fn a_letter_keeps_its_umlauts_and_wide_characters() {
    let (_game, mut deity, mut screen) = at_terminal(80, 24);
    screen.press("telegram 0\r\u{dc}bung \u{65e5}\u{672c}x\x7f\r.\r").shows(r"Sent(.*\n)+.*Command:\z");
    deity.send("read n");
    let mail = std::iter::from_fn(|| deity.receive_bytes().filter(|line| !line.starts_with(b"6 ")));
    assert!(mail.into_iter().any(|line| line == b"1 ?bung ??"));
}

#[test]
fn the_toggle_turns_the_editor_off_and_is_kept_with_the_country() {
    let (game, _deity, mut screen) = at_terminal(80, 24);
    assert!(screen.link.servers.is_superset(&[ECHO, SGA].into()));
    assert_shows(&screen.run("toggle"), "^editor flag on\npager flag on$");
    screen.run("toggle editor off");
    screen.link.settle();
    assert!(screen.link.servers.is_disjoint(&[ECHO, SGA].into()));
    screen.press("quit\r\n").shows("Goodbye");

    let mut screen = TelnetPeer::terminal(&game, "1", "1", 80, 24);
    assert!(screen.link.servers.is_disjoint(&[ECHO, SGA].into()));
    screen.run("toggle editor on");
    screen.link.settle();
    assert_shows(&screen.run("cho back\x01e"), "^back$");
}

#[test]
fn telnets_own_keys_mean_what_their_sender_meant() {
    let (game, _deity) = unplayed("");
    let mut person = Person::new(&game, "\r");
    person.log_in("1", "1");
    for (keys, shown) in [(&b"junk\x15echo a"[..], "a"), (b"echo junk \x17b", "b"), (b"echo c", "c")] {
        assert_eq!(person.press(keys).run(""), format!("{shown}\r\n[0:500] Command: "));
    }
    person.enter("quit").until("Goodbye.");

    let mut person = Person::telnet(&game);
    person.log_in("1", "1");
    assert_shows(&person.press(b"junk\xff\xf8echo dx\xff\xf7").run(""), r"\Ad\r$");
    assert_shows(&person.press(b"echo e\xff\xf6").until("Command: "), r"^\[Yes\]");
    assert_shows(&person.run(""), r"\Ae\r$");
    assert_shows(&person.press(b"\xff\xfa\x18\0xterm").run("echo lost"), "Type it again");
    assert_shows(&person.run("echo f"), r"\Af\r$");
    // The password has been typed, so nothing is to be hidden any more.
    person.press(&[IAC, DO, ECHO]).until("\u{ff}\u{fc}\u{1}");
}

#[test]
fn a_line_that_is_not_utf_8_can_be_typed_again() {
    let (game, mut deity) = unplayed("");
    let mut person = Person::new(&game, "\n");
    person.log_in("1", "1");
    person.enter("telegram 0").until("left: ");
    assert_shows(&person.press(b"Gr\xfc\xdfe\n").until("left: "), "not UTF-8");
    person.enter("Gruesse").run(".");
    let mail = deity.run("read y");
    assert_shows(&mail, "^Gruesse$");
    assert_hides(&mail, r"Gr\?");
    person.enter("quit").until("Goodbye.");

    let mut client = Client::login(game.address(), "1", "1");
    std::io::Write::write_all(client.socket(), b"threshold f 0,0 1\xa0000\n").unwrap();
    assert_shows(&client.collect().text, "not UTF-8");
    assert_eq!((client.total("sect", "0,0", "f_dist"), client.btus), (0, 500));
}
