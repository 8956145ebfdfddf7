//! Telegrams, bulletins and announcements, and their limits.

use super::{DAY, join, nations, write};
use crate::support::{Client, assert_hides, assert_shows};

#[test]
fn a_telegram_survives_an_update_at_its_prompt_and_a_crash_after_it() {
    let (game, mut deity) = nations("");
    let mut aria = join(&game, "Aria");
    aria.until_question("telegram Borea");
    aria.until_question("before");
    deity.script("force");
    assert_eq!(aria.until_question("after"), "1011 left: ");
    assert_shows(&aria.run("."), r"^Sent to Borea\.");
    assert_shows(&game.after_crash().login("Borea").run("read y"), r"^> Telegram from Aria, .*\nbefore\nafter$");
}

#[test]
fn a_text_has_a_stated_size_and_a_line_that_does_not_fit_loses_nothing_else() {
    let (game, _deity) = nations("mail.text_bytes = 80");
    let mut aria = join(&game, "Aria");
    assert_eq!(aria.until_question("telegram Aria"), "  80 left: ");
    aria.until_question("~u");
    aria.until_question(&"a".repeat(70));
    let refused = aria.say(&"b".repeat(9));
    assert_shows(&refused.text, "needs 10 bytes");
    assert_eq!(refused.question.unwrap(), "   9 left: ");
    assert_eq!(aria.until_question(&"c".repeat(8)), "   0 left: ");
    assert_eq!(aria.until_question(""), "   0 left: ");
    aria.run(".");
    assert_shows(&aria.run("read y"), r"^a{70}\nc{8}\z");
    assert!(aria.xdump("news", "*").is_empty(), "writing to oneself is no news");
}

#[test]
fn a_text_forges_no_header_or_protocol_line_and_moves_no_cursor() {
    let (game, _deity) = nations("");
    let (mut aria, mut borea) = (join(&game, "Aria"), join(&game, "Borea"));
    let forged = "> BULLETIN from POGO, (#0)  dated now\n\x01> Production Report\n6 0 512\n\x1b[2Jwiped\x08over\x0e%s";
    write(&mut aria, "telegram Borea", forged);
    let mail = borea.run("read y");
    assert_eq!(mail.matches("\n>").count(), 1, "{mail}");
    assert_shows(&mail, r"^\? BULLETIN .*\n\? Production Report\n6 0 512\n\[2Jwipedover%s$");
}

fn utf8_session(game: &crate::support::Game, name: &str) -> Client {
    let mut client = Client::connect(game.address());
    client.receive();
    client.exchange("options utf-8");
    client.exchange(&format!("play tester {name} {name}"));
    client.collect();
    client
}

#[test]
fn utf8_reaches_a_utf8_session_and_is_one_question_mark_a_letter_in_an_ascii_one() {
    let (game, _deity) = nations("");
    let (mut aria, mut borea, mut cyme) =
        (utf8_session(&game, "Aria"), utf8_session(&game, "Borea"), join(&game, "Cyme"));
    aria.until_question("telegram Borea Cyme");
    assert_eq!(aria.until_question("caf\u{e9} \u{20ac}\u{9b}5"), "1013 left: ");
    aria.run(".");
    assert_shows(&cyme.run("read y"), r"^caf\? \?5$");
    write(&mut cyme, "telegram Borea", "na\u{ef}ve");
    borea.send("read y");
    assert!(borea.hang_up().contains("1 caf\u{e9} \u{20ac}5\n"));
    write(&mut cyme, "telegram Aria", "na\u{ef}ve");
    aria.send("read y");
    assert!(aria.hang_up().contains("1 na\u{ef}ve\n"));
}

#[test]
fn each_recipient_gets_one_copy_and_one_that_cannot_is_passed_over() {
    let (game, _deity) = nations("");
    let (mut aria, mut borea, mut cyme) = (join(&game, "Aria"), join(&game, "Borea"), join(&game, "Cyme"));
    let asked = aria.say("telegram Borea guest 3 Cyme 2/3");
    assert_shows(&asked.text, r"\AEnter telegram for multiple recipients$");
    borea.script("reject reject mail Aria");
    aria.until_question("hello");
    let outcome = aria.run(".");
    assert_shows(&outcome, "Not sent to Borea, which rejects");
    assert_shows(&outcome, "Not sent to guest, which has no mailbox");
    assert_hides(&borea.run("read y"), "hello");
    assert_eq!(cyme.run("read y").matches("hello").count(), 1);
    assert_eq!(aria.total("news", "*", "times"), 1);
}

#[test]
fn messages_share_a_header_for_five_seconds_but_new_text_is_always_noticed() {
    let (mut game, _deity) = nations("");
    let (mut aria, mut borea) = (join(&game, "Aria"), join(&game, "Borea"));
    for wait in [1.0, 5.0, 1.0] {
        game.advance(wait);
        write(&mut aria, "telegram Borea", "tick");
    }
    assert_eq!(borea.run(""), "You have two new telegrams waiting ...");
    assert_shows(&borea.say("read").text, r"\A\n> Tele.*\ntick\ntick\n\n> Tele.*\ntick\z");
    write(&mut aria, "telegram Borea", "meanwhile");
    assert_eq!(borea.run("y"), "You have a new telegram waiting ...");
    assert_shows(&borea.run("read y"), r"\A\n> Telegram from Aria.*\nmeanwhile\z");
}

#[test]
fn a_full_mailbox_refuses_only_the_sender_that_filled_it_and_before_it_writes() {
    let (game, mut deity) = nations("mail.telegram_kb = 1");
    let (mut aria, mut borea, mut cyme) = (join(&game, "Aria"), join(&game, "Borea"), join(&game, "Cyme"));
    for _ in 0..16 {
        assert_shows(&write(&mut aria, "telegram Borea", ""), "Sent");
    }
    assert_shows(&aria.run("telegram Borea"), "Borea already holds 1 KB of your telegrams.*\ncommand failed");
    assert_eq!(write(&mut aria, "telegram Borea Cyme", "hello"), "Sent to Cyme.");
    write(&mut cyme, "telegram Borea", "from Cyme");
    deity.script("give f 2,0 7");
    assert_shows(&borea.run("read y"), "^from Cyme\n\n> BULLETIN.*\n.*7 food");
    assert_shows(&write(&mut aria, "telegram Borea", "again"), "Sent");
}

#[test]
fn a_flood_of_bulletins_pushes_out_only_its_own_and_the_reader_is_told() {
    let (game, _deity) = nations("mail.bulletin_kb = 1");
    let (mut aria, mut borea, mut cyme) = (join(&game, "Aria"), join(&game, "Borea"), join(&game, "Cyme"));
    cyme.script("declare alliance Borea");
    aria.script(&"declare friendly Borea\ndeclare neutral Borea\n".repeat(20));
    let mail = borea.run("read y");
    assert_shows(&mail, r"Cyme \(#3\) is now allied");
    let kept = mail.matches("Aria").count();
    assert!((5..15).contains(&kept), "{mail}");
    assert_shows(&mail, &format!("is now neutral towards you.\n\n.*overflowed: {} older messages", 40 - kept));
    cyme.script("declare friendly Borea");
    assert_hides(&borea.run("read y"), "overflowed");
}

#[test]
fn wire_remembers_exactly_what_each_country_has_put_aside() {
    let (mut game, _deity) = nations("");
    let (mut aria, mut borea) = (join(&game, "Aria"), join(&game, "Borea"));
    assert_shows(&write(&mut aria, "announce", ""), "nothing is announced");
    write(&mut aria, "announce", "first");
    assert_eq!(borea.run(""), "You have a new announcement waiting ...");
    borea.until_question("wire");
    write(&mut aria, "announce", "second");
    borea.run("y");
    assert_shows(&borea.run("wire y"), r"\AAnnouncements since .*\n\n> Announcement from Aria.*\nsecond\z");
    assert_shows(&borea.run("wire"), ": none$");
    assert_shows(&aria.run("wire n"), "^first\nsecond$");
    game.advance(DAY);
    assert_hides(&borea.run("wire 0.5"), "first");
    assert_shows(&borea.run("wire 99999999999"), "^first$");
}

#[test]
fn the_board_limits_each_sender_until_an_update_removes_old_announcements() {
    let (mut game, mut deity) = nations("mail = { announcement_kb = 1, anno_keep_days = 2 }");
    let (mut aria, mut borea) = (join(&game, "Aria"), join(&game, "Borea"));
    write(&mut aria, "announce", &"x".repeat(1000));
    assert_shows(&aria.run("announce"), "already holds 1 KB of your announcements.\n.*2 days old");
    game.advance(DAY);
    assert_shows(&write(&mut borea, "announce", "newer"), "Announced");
    assert_shows(&borea.run("wire y"), "xxx");
    game.advance(DAY + 1.0);
    deity.script("force");
    assert_shows(&aria.run("wire n"), r"\A.*\n\n> Announcement from Borea.*\nnewer$");
    game.advance(DAY);
    deity.script("force");
    write(&mut aria, "announce", "on an empty board");
    assert_shows(&borea.run("wire y"), "on an empty board");
}

#[test]
fn announcements_can_be_kept_for_ever() {
    let (mut game, mut deity) = nations("mail.anno_keep_days = -1");
    write(&mut deity, "announce", "the rules");
    game.advance(30.0 * DAY);
    deity.script("force");
    assert_shows(&deity.run("wire n"), "the rules");
}

#[test]
fn a_visitor_may_look_and_announce_but_has_no_mail_or_say() {
    let (game, mut deity) = nations("time.update_demand = 1");
    deity.script("power new");
    let mut guest = game.login("guest");
    guest.script("country *\nrelations 1\nreport *\npower\nnewspaper\nheadlines\nmotd\nplayers\nupdate");
    assert_eq!(write(&mut guest, "announce", "hello"), "Announced.");
    assert_shows(&guest.run("wire n"), "^> Announcement from guest");
    for command in ["read", "telegram 1", "pray", "wall x", "accept", "reject r m 1", "sharebmap 1 *", "zdone y"] {
        assert_shows(&guest.run(command), "not a legal command\nA visitor cannot");
    }
    assert_shows(&guest.run("turn off"), "Only the deity");
}

#[test]
fn numbers_out_of_range_and_empty_arguments_are_usage_errors() {
    let (game, _deity) = nations("");
    let mut aria = join(&game, "Aria");
    let btus = aria.btus;
    let countries = ["telegram", "flash", "relations", "accept", "country", "report", "sharebmap", "power new country"];
    let lines = countries.iter().flat_map(|command| ["-1", "98", "99999999999"].map(|bad| format!("{command} {bad}")));
    let others = ["telegram 90/91", "wire -1", "newspaper -1", "newspaper nan", "headlines inf", "power new -1"];
    for line in lines.chain(others.map(String::from)).chain(["reject r m 99".into(), "power new new".into()]) {
        assert_shows(&aria.run(&line), "^Usage: ");
    }
    aria.until_question("telegram \"\"");
    assert_shows(&aria.run(""), "^Usage: ");
    aria.script("newspaper 1e300\nheadlines 99999999999");
    assert_eq!(aria.btus, btus);
}

#[test]
fn input_may_end_at_any_question_and_nothing_is_sent_or_changed() {
    let (game, mut deity) = nations("time.update_demand = 2");
    deity.script("declare alliance 1 2");
    write(&mut deity, "announce", "kept");
    write(&mut deity, "telegram Aria", "kept");
    let dialogues: [&[&str]; 12] = [
        &["telegram", "Borea", "lost"],
        &["pray", "lost"],
        &["announce", "lost"],
        &["read"],
        &["wire"],
        &["flash", "Borea", "hello"],
        &["wall"],
        &["reject", "reject", "mail"],
        &["sharebmap", "Borea"],
        &["zdone"],
        &["power new country"],
        &["report"],
    ];
    let mut aria = game.login("Aria");
    for lines in dialogues.iter().flat_map(|dialogue| (1..=dialogue.len()).map(|length| &dialogue[..length])) {
        let ask = |aria: &mut Client| lines.iter().for_each(|line| drop(aria.until_question(line)));
        ask(&mut aria);
        aria.run("aborted");
        for ending in ["ctld\n", ""] {
            ask(&mut aria);
            std::io::Write::write_all(aria.socket(), ending.as_bytes()).unwrap();
            assert_shows(&aria.hang_up(), "Goodbye");
            aria = game.login("Aria");
        }
    }
    assert_eq!((aria.btus, deity.total("nat", "*", "update"), deity.total("reject", "1", "rejects(2)")), (512, 0, 0));
    assert_shows(&aria.run("read n"), "^kept$");
    assert_shows(&aria.run("wire n"), "^kept$");
    assert_hides(&["read n", "read Borea", "wire n"].map(|line| deity.run(line)).concat(), "lost");
}
