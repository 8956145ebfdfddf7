//! The wire protocol, as Empire clients see it.

use std::io::Write;

use crate::support::{Client, Game, assert_hides, assert_shows};

fn greeted(game: &Game) -> Client {
    let mut client = Client::connect(game.address());
    assert_eq!(client.receive_bytes().unwrap(), b"2 Empire server ready");
    client
}

/// Each pair is a line to send and the start of the one line that answers it.
#[track_caller]
fn converse(client: &mut Client, script: &[(&str, &str)]) {
    for (line, expected) in script {
        let answer = client.exchange(line);
        assert!(answer.starts_with(expected), "{line:?} got {answer:?}");
    }
}

#[test]
fn login_replies_are_those_that_clients_compare() {
    let (game, _deity, mut first) = Game::opened("", "");
    first.until_question("origin");
    let mut client = greeted(&game);
    converse(
        &mut client,
        &[
            ("user \"kim\"\r", "0 hello kim"),
            ("client zec 0.12", "0 talking to zec 0.12"),
            ("options utf-8", "0 Accepted"),
            ("coun \"1\"", "0 country name 1"),
            ("pass 1", "0 password ok"),
            ("play", "3 country in use by tester@127.0.0.1"),
            ("kill", "3 closed socket of offending job"),
            ("kill", "3 country not in use"),
            ("play", "2 2"),
        ],
    );
    assert_shows(&client.collect().text, "^Last played on .* by tester@127.0.0.1");
    assert_shows(&first.rest(), r"\Ad .*kim@127\.0\.0\.1.*\n(1 .*\n)*3 .*\n\z");
}

#[test]
fn no_login_error_closes_the_connection() {
    let game = Game::blank("");
    converse(
        &mut greeted(&game),
        &[
            ("user u", "0"),
            ("", "b"),
            ("c", "b"),
            ("sanc", "b"),
            ("coun", "b"),
            ("options colour", "b"),
            (&"x".repeat(5000), "b"),
            ("pass peter", "a"),
            ("coun POG", "a"),
            ("play", "a"),
            ("kill", "a"),
            ("cou POGO", "0"),
            ("pass Peter", "a"),
            ("pa peter", "0"),
            ("coun POGO", "0"),
            ("play", "a"),
            ("play u POGO wrong", "a"),
            ("quit", "3"),
        ],
    );
}

#[test]
fn options_and_sanctuaries_are_listed() {
    let game = Game::generated("options.BLITZ = true\nworld.countries = 2");
    let mut client = greeted(&game);
    client.send("options\noptions utf-8=1\noptions\nsanc");
    assert_shows(&client.hang_up(), r"\A1 utf-8=0\n0 \n0 Accepted\n1 utf-8=1\n0 \n1 .*\n1 1\n1 2\n0 ");
}

#[test]
fn a_visitor_takes_any_password_and_a_deity_only_its_addresses() {
    let game = Game::generated("deity.privip = ['::1']");
    converse(
        &mut greeted(&game),
        &[("play u POGO peter", "3"), ("kill", "3 a deity may not"), ("play u visitor x", "2 2")],
    );
}

#[test]
fn everything_sent_ahead_is_answered_before_the_close() {
    let (game, _deity, player) = Game::opened("", "");
    player.hang_up();
    let mut client = Client::connect(game.address());
    client.send("user u\ncoun 1\npass 1\nplay\norigin\n2,0\nquit\nctld");
    let expected = r"2 2\n(1 .*\n)*6 0 500\n4 New origin.*\n1 Origin at 2,0 \(old system\) is now at 0,0 \(new system\)\.\n6 0 499\n1 Goodbye\.\n3 .*\n\z";
    assert_shows(&client.hang_up(), expected);
}

#[test]
fn aborted_and_ctld_are_signals() {
    let (_game, _deity, mut player) = Game::opened("", "");
    assert_eq!(player.run("aborted"), "");
    player.until_question("origin");
    assert_eq!(player.run("aborted"), "Usage: origin <SECT|COUNTRY|~>");
    player.until_question("origin");
    player.send("ctld");
    assert_shows(&player.rest(), r"\A1 Usage: .*\n1 Goodbye\.\n3 .*\n\z");
}

#[test]
fn a_long_line_is_refused_whole_and_the_question_comes_again() {
    let (_game, _deity, mut player) = Game::opened("", "");
    let long = format!("2,0{}", " ".repeat(4094));
    assert_shows(&player.run(&format!("origin {long}")), "4096 bytes");
    let question = player.until_question("origin");
    assert_eq!(player.until_question(&long), question);
    assert_shows(&player.run("4,0"), "^Origin at 4,0");
}

#[test]
fn highlighting_and_foreign_letters_follow_the_character_set() {
    let (game, _deity, mut ascii) = Game::opened("", "");
    let map_row = |client: &mut Client| {
        client.send("map -2:2,0 h");
        let row = (0..3).map(|_| client.receive_bytes().unwrap()).last().unwrap();
        client.collect();
        row
    };
    assert_eq!(map_row(&mut ascii), b"1    0 . \xe3 \xf0 0");
    assert_shows(&ascii.run("echo caf\u{e9}\x1b\x07"), r"\AThat text has a control character .*\ncaf\?\z");
    ascii.hang_up();

    let mut utf8 = greeted(&game);
    converse(&mut utf8, &[("options utf-8", "0"), ("play u 1 1", "2 2")]);
    utf8.collect();
    assert_eq!(map_row(&mut utf8), b"1    0 . \x0ec\x0f \x0ep\x0f 0");
    utf8.send("echo caf\u{e9}");
    assert_eq!(utf8.receive_bytes().unwrap(), "1 caf\u{e9}".as_bytes());
    utf8.collect();
    utf8.send("echo >caf\u{e9}");
    assert_eq!(utf8.receive_bytes().unwrap(), "8 >caf\u{e9}".as_bytes());
}

#[test]
fn a_redirection_is_sent_back_only_for_a_command_that_runs() {
    let (_game, mut deity, mut player) = Game::opened("", "");
    assert_eq!(player.exchange("realm 1 |  sort  -r"), "9 |  sort  -r");
    assert_shows(&player.collect().text, r"\Arealm 1 \|  sort  -r\nRealm #1");
    deity.script("edit c 1 b 0");
    assert_eq!(player.exchange("origin 2,0 >file"), "1 You don't have the BTU's, bozo");
}

#[test]
fn a_batch_runs_without_prompts_and_takes_answers_from_its_own_lines() {
    let (_game, _deity, mut player) = Game::opened("", "");
    assert_eq!(player.exchange("execute  my \"file\" "), "c my \"file\" ");
    player.send("echo one\norigin\n0,0\norigin 1,0\nctld");
    assert_eq!(player.collect().text, "\nExecute : echo one\none\n\nExecute : origin");
    assert_shows(
        &player.collect().text,
        r"\AOrigin at.*\n\nExecute : origin 1,0\n.*\nUsage: .*\nExecute : terminated\z",
    );
    assert_eq!(player.btus, 499);
}

#[test]
fn a_bad_line_discards_the_rest_of_a_batch() {
    let (_game, _deity, mut player) = Game::opened("", "");
    for bad in ["nonsense", "b", "echo >file", "execute other"] {
        player.until_question("execute file");
        let text = player.run(&format!("{bad}\norigin 2,0\naborted"));
        assert_shows(&text, r"Execute : aborted\z");
        assert_hides(&text, "Origin");
    }
    player.until_question("execute file");
    player.until_question("origin");
    assert_shows(&player.run("ctld"), r"\AUsage: .*\nExecute : terminated\z");
    assert_eq!(player.run("echo still here"), "still");
}

#[test]
fn inform_lines_come_at_once_and_plain_notices_before_the_prompt() {
    let (mut game, mut deity, mut player) = Game::opened("", "");
    player.script("read y");
    deity.script("give i 0,0 1");
    assert_eq!(player.run(""), "You have a new telegram waiting ...");
    player.script("read y\ntoggle inform on");
    for expected in ["[new tele]", "[2 new teles]"] {
        game.advance(6.0);
        deity.script("give i 0,0 1");
        assert_eq!(player.receive(), Some(('e', expected.to_owned())));
    }
    player.run("read y");
    assert_eq!(player.signals, [('e', String::new())]);
}

#[test]
fn the_prompt_counts_minutes_and_idlers_are_logged_out() {
    let (mut game, _deity, mut player) = Game::opened("players.max_idle = 15", "");
    game.advance(14.0 * 60.0 + 59.0);
    player.run("");
    assert_eq!(player.minutes, 14);
    player.until_question("origin");
    game.advance(15.0 * 60.0);
    assert_shows(&player.rest(), r"\Ad You have been idle for 15 minutes.*\n(1 .*\n)*3 ");
}

#[test]
fn a_login_that_takes_too_long_is_closed() {
    let mut game = Game::blank("");
    let mut client = greeted(&game);
    converse(&mut client, &[("user u", "0")]);
    game.advance(120.0);
    assert_shows(&client.rest(), r"\A3 .*\n\z");
}

#[test]
fn a_client_that_never_reads_holds_up_nobody_and_can_be_killed() {
    let (game, mut deity, mut player) = Game::opened("", "");
    player.socket().write_all("xdump sect *\n".repeat(3000).as_bytes()).unwrap();
    deity.script("force");
    assert_eq!(deity.total("game", "*", "turn"), 2);
    converse(&mut greeted(&game), &[("play u 1 1", "3 country in use"), ("kill", "3 closed"), ("play", "2 2")]);
}
