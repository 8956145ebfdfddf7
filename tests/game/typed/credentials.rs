//! Names and passwords: one rule wherever they are set, and those that an older game holds.

use std::fs;

use super::Writer;
use crate::shell::{empired, run};
use crate::support::awkward::{self, SYNTAX, code_point};
use crate::support::{Client, Game, PROMPT, Person, assert_shows};

/// Texts that are neither a name nor a password, each with a part of its refusal.
fn unsendable() -> Vec<(String, String)> {
    let foreign = awkward::characters().map(|letter| (format!("Ar{letter}den"), code_point(letter)));
    foreign.chain([("Ar den".to_owned(), "a space".to_owned()), ("Ar\tden".to_owned(), "U+0009".to_owned())]).collect()
}

/// Whether a country's password is accepted from a client that puts it in quotes, from one that does not, and from a person.
fn assert_logs_in(game: &Game, name: &str, password: &str) {
    for (options, quote) in [("utf-8=0", ""), ("utf-8=1", "\"")] {
        let mut client = Client::connect(game.address());
        client.receive();
        client.exchange(&format!("options {options}"));
        assert_shows(&client.exchange(&format!("coun {quote}{name}{quote}")), "^0 ");
        assert_eq!(client.exchange(&format!("pass {quote}{password}{quote}")), "0 password ok", "{password}");
    }
    let mut person = Person::telnet(game);
    person.log_in(name, password);
    person.enter("quit").until("Goodbye.");
}

/// The deity's ways to set a name or password, with `¤` for it.
const SET_NAME: [&[&str]; 6] = [
    &["change country \"¤\""],
    &["change country", "¤"],
    &["add 3 \"¤\" secret p"],
    &["add 3", "¤"],
    &["edit c 1 n \"¤\""],
    &["edit c 1", "n \"¤\""],
];
const SET_PASSWORD: [&[&str]; 6] = [
    &["change password \"¤\""],
    &["change password", "¤"],
    &["add 3 Cyme \"¤\" p"],
    &["add 3 Cyme", "¤"],
    &["edit c 1 r \"¤\""],
    &["edit c 1", "r \"¤\""],
];

fn fill_in(writer: &mut Writer, lines: &[&str], text: &str) -> String {
    lines.iter().map(|line| writer.type_in(&[&line.replace('¤', text)])).collect()
}

fn opened() -> (Game, Writer) {
    let (game, deity, player) = Game::opened("", "edit c 2 n Illyria");
    deity.hang_up();
    player.hang_up();
    let deity = Writer::log_in_as(&game, "tester", "POGO", "peter");
    (game, deity)
}

#[test]
fn no_command_sets_a_name_or_password_that_a_client_could_not_send() {
    let (game, mut deity) = opened();
    for (text, why) in unsendable() {
        for lines in SET_NAME.into_iter().chain(SET_PASSWORD) {
            let said = fill_in(&mut deity, lines, &text);
            assert!(said.contains(&why), "{lines:?}, {text:?}: {said}");
        }
    }
    for lines in [
        &["change country New Arden"][..],
        &["change password open sesame"],
        &["add 3 New Arden pw p"],
        &["edit c 1 n New Arden"],
        &["edit c 1 r open sesame"],
        &["edit c 1", "r open sesame"],
    ] {
        assert_shows(&deity.type_in(lines), "cannot have a space");
    }
    assert_shows(&deity.type_in(&["change password", "a\"b"]), "a double quote");
    assert_shows(&deity.type_in(&["change password ctld"]), "something else at login");
    assert_eq!(deity.0.xdump("nat", "*").len(), 3);
    deity.0.hang_up();
    assert_logs_in(&game, "POGO", "peter");
    assert_logs_in(&game, "1", "1");
}

#[test]
fn a_reserved_or_look_alike_name_is_refused_wherever_it_is_given() {
    let (_game, mut deity) = opened();
    let newcomers = Game::generated("");
    newcomers.deity().script("edit c 2 n Illyria");
    let mut newcomer = Person::telnet(&newcomers);
    newcomer.enter("new").until("Name your country: ");
    for name in ["new", "NEW", "quit", "user", "illyria", "IIIyria", "1llyria", "Illyria.", "2", "42", "*", "a,(#0)"] {
        for lines in SET_NAME {
            assert_shows(&fill_in(&mut deity, lines, name), "^Usage: |^command failed");
        }
        newcomer.enter(name).until("Name your country: ");
    }
    for name in ["POGO ", " POGO", "P0GO", "pogo"] {
        assert_shows(&fill_in(&mut deity, &["edit c 1 n \"¤\""], name), "^Usage: ");
    }
    assert_shows(&deity.0.run("country *"), "POGO\n.* 1\n.*Illyria\\z");
    deity.0.script("edit c 2 n ILLYRIA\nedit c 2 n 2");
}

#[test]
fn signing_up_has_the_same_rule() {
    let game = Game::generated("");
    let mut person = Person::telnet(&game);
    person.enter("new").until("Name your country: ");
    for (question, good, next) in
        [("Name your country: ", "Arden", "Choose a password: "), ("Choose a password: ", "x", "again: ")]
    {
        for (text, why) in unsendable() {
            let said = person.enter(&text).until(question).replace("\r\n", " ");
            assert!(said.contains(&why), "{text:?}: {said}");
        }
        person.enter(good).until(next);
    }
}

#[test]
fn the_shell_and_the_settings_have_the_same_rule() {
    let mut game = Game::blank("");
    game.stop();
    for (text, why) in unsendable() {
        let output = run(game.folder(), "passwd 0", &format!("{text}\n"));
        assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains(&why), "{text:?}");
        for (key, good) in [("password", "peter"), ("name", "POGO")] {
            game.configure(&format!("deity.{key} = {}", toml::Value::from(text.as_str())));
            assert_shows(&game.start().unwrap_err(), &format!("deity.{key}: .*(cannot have|control character)"));
            game.configure(&format!("deity.{key} = '{good}'"));
        }
    }
    game.configure("deity.password = 'grüße'");
    assert_shows(&String::from_utf8_lossy(&run(game.folder(), "check", "").stderr), r"deity.password: .*U\+00FC");
}

#[test]
fn what_is_accepted_logs_in_from_every_kind_of_client() {
    let (mut game, mut deity) = opened();
    let long = "correct-horse-battery-staple";
    for text in SYNTAX {
        deity.0.script(&format!("edit c 1 n {text} r {text}"));
        assert_logs_in(&game, text, text);
    }
    deity.0.script(&format!("edit c 1 n Arden r {long}"));
    assert_logs_in(&game, "Arden", long);
    deity.0.hang_up();
    game.stop();
    assert!(run(game.folder(), "passwd 2", long).status.success());
    game.configure(&format!("deity.password = '{long}'"));
    game.start().unwrap();
    assert_logs_in(&game, "Illyria", long);
    assert_logs_in(&game, "POGO", long);
}

/// The game in `tests/data/credentials.txt`. The README there tells how each name and password was set.
fn older_game() -> Game {
    let mut game = Game::generated("");
    game.stop();
    fs::remove_dir_all(game.folder().join("game")).unwrap();
    game.configure("deity.password = 'grüße'\nworld = { width = 32, height = 16, countries = 2, continent_size = 10 }");
    let export = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/credentials.txt");
    fs::copy(export, game.folder().join("older.txt")).unwrap();
    empired(game.folder(), "import older.txt");
    game.start().unwrap();
    game
}

#[test]
fn the_names_and_passwords_of_an_older_game_go_on_working_as_they_were_typed() {
    let game = older_game();
    for name in ["POGO", "AsciiLine", "Utf8Line", "AsciiAnswer", "Utf8Answer", "Shell", "Zürich", "Überall"] {
        assert_logs_in(&game, name, "grüße");
    }
    assert_logs_in(&game, "Long", &"grüße".repeat(5));
    Client::login(game.address(), "New Arden", "open sesame").hang_up();
    Person::telnet(&game).log_in("New Arden", "open sesame");
    assert_shows(&Person::telnet(&game).enter("Shell").enter("grüßen").until("new one"), "not the password");
}

#[test]
fn an_older_game_with_a_country_called_new_takes_sign_ups_and_lets_that_country_in() {
    let game = older_game();
    let mut newcomer = Person::telnet(&game);
    newcomer.enter("new").until("Name your country: ");
    assert_shows(&newcomer.enter("Borea").enter("pw").enter("pw").until(PROMPT), "You rule Borea");
    assert_shows(&Person::telnet(&game).log_in("\"POGO \"", "pw"), "You rule POGO ,");
    Client::login(game.address(), "new", "pw").hang_up();
    assert_shows(&Person::telnet(&game).log_in("\"new\"", "pw"), "You rule new,");
    let mut deity = Client::login(game.address(), "POGO", "grüße");
    assert_shows(&deity.say("telegram 3rd").text, "Enter telegram for 3rdCountry");
}
