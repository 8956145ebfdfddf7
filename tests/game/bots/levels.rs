//! The levels and the characters.

use std::collections::BTreeSet;

use super::settle;
use crate::support::{Client, Game, Process, assert_shows, command, refusal};

#[test]
fn the_setting_gives_the_level_and_the_deity_may_give_a_bot_its_own() {
    let mut game = Game::generated("world.bots = 2\nworld.bot_level = 'hard'");
    let mut deity = game.deity();
    assert_shows(&deity.run("bot 8 easy"), r"plays Arkadia \(#8\) at the level easy");
    assert_shows(&deity.run("bot 6 normal"), "now plays");
    settle(&mut deity);
    assert!(deity.xdump("sect", "* ?owner=6").len() > 2, "it has not moved");
    drop(deity);

    game.restart();
    let mut deity = game.deity();
    assert_shows(&deity.run("bot"), r"\(#6\), normal\n.*\(#7\), hard\n.*\(#8\), easy\n");
    deity.script("bot 8 off\nbot 8 on");
    assert_shows(&deity.run("bot"), r"\(#8\), hard\n");
}

#[test]
fn the_flag_gives_the_level_and_a_wrong_one_is_refused_with_the_right_ones() {
    let folder = tempfile::tempdir().unwrap();
    let complaint = command(folder.path(), &["serve", "--bot-level", "brutal"]).output().unwrap().stderr;
    assert_shows(&String::from_utf8(complaint).unwrap(), "easy.*normal.*hard");
    std::fs::write(folder.path().join("config.toml"), "world.bot_level = 'brutal'").unwrap();
    assert_shows(&refusal(folder.path(), &["serve"]), "(?s)bot_level.*easy.*normal.*hard");

    std::fs::write(folder.path().join("config.toml"), "deity.password = 'peter'\nworld.bot_level = 'easy'").unwrap();
    let server = Process::start(folder.path(), &["--bots", "1", "--bot-level", "hard"]);
    assert_shows(&Client::login(server.address(), "POGO", "peter").run("bot"), r"\(#8\), hard");
}

#[test]
fn four_bots_have_four_characters_and_say_so() {
    let game = Game::generated("world.bots = 4");
    let (mut deity, mut person) = (game.deity(), game.login("1"));
    person.script("break");
    for bot in 5..=8 {
        person.script(&format!("declare friendship {bot}"));
    }
    deity.script("force");
    let mail = person.run("read y");
    let mottos = mail.lines().filter_map(|line| line.strip_prefix("We are "));
    let characters: BTreeSet<&str> = mottos.filter_map(|motto| motto.split([':', '.', ',']).next()).collect();
    assert_eq!(Vec::from_iter(characters), ["a fortress", "raiders", "scientists", "traders"]);
}
