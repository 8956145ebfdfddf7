//! `empired check` and `empired passwd`

use std::fs;

use regex::Regex;

use super::{contents, empired, refused, run};
use crate::support::{Client, Game, Process, assert_shows};

#[test]
fn check_needs_no_game_and_makes_none() {
    let folder = tempfile::tempdir().unwrap();
    let report = empired(folder.path(), "check");
    assert_shows(&report, r"The folder game has no game yet.*\nThe next updates:\n(  \w+ \d{4}-.*\n){5}");
    assert!(!folder.path().join("game").exists());

    for (settings, complaint) in [
        ("[time]\ntick_seconds = -5", "config.toml:2: time.tick_seconds"),
        ("[deity]\ndisabled_commands = ['frobnicate']", "frobnicate"),
        ("[world]\ncountries = 60", "has no room"),
        ("[server]\nrules_dir = '.'", "ships.toml:1"),
    ] {
        fs::write(folder.path().join("ships.toml"), "nonsense").unwrap();
        fs::write(folder.path().join("config.toml"), settings).unwrap();
        assert_shows(&refused(folder.path(), "check"), complaint);
    }
}

#[test]
fn check_reads_a_running_game_and_changes_nothing() {
    let (game, mut deity, _player) = Game::opened("time.updates = 'interval'", "force\ndisable");
    // The server itself rewrites `status` soon after a login.
    let files = || contents(&game.folder().join("game")).into_iter().filter(|(name, _)| !name.starts_with("status"));
    let before = files();
    let report = empired(game.folder(), "check");
    assert_shows(&report, "is sound: turn 2, 32 by 16, 3 countries, 38 owned sectors, 0 units");
    // Which day is next depends on the real date, but the game began at noon and has an update a day.
    assert_shows(&report, r"( 12:00:00 \+0000\n.*){5}Updates are disabled");
    assert!(files().eq(before));
    deity.script("enable\nforce");

    game.configure("world.width = 64");
    assert_shows(&refused(game.folder(), "check"), "world.width: it is 64, but the saved game is 32 by 16");
}

#[test]
fn check_and_export_follow_the_schedule() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("config.toml"), "time.updates = 'schedule'").unwrap();
    fs::write(folder.path().join("schedule"), "2090-03-05 18:30\nevery 6 hours until 2090-03-06 01:00").unwrap();
    empired(folder.path(), "new");
    assert_shows(
        &empired(folder.path(), "check"),
        r"updates:\n.* 2090-03-05 18:30:00 .*\n.* 2090-03-06 00:30:00 .*\n\z",
    );
    assert_shows(&empired(folder.path(), "export"), r" \(\d{13} \d{13}\) ");
    fs::write(folder.path().join("schedule"), "2090-03-05 18:30\nevery day\nskip 2090-03-07 18:00").unwrap();
    assert_shows(&empired(folder.path(), "check"), "^The schedule skips Tue 2090-03-07 18:00:00 .*no earlier line");
    fs::write(folder.path().join("schedule"), "2090-03-05 18:30\nevery now and then").unwrap();
    assert_shows(&refused(folder.path(), "check"), "schedule:2: ");
}

#[test]
fn passwd_sets_a_given_or_a_random_password_while_the_server_is_stopped() {
    let (mut game, ..) = Game::opened("", "add 3 Arden lost p\nadd 4 guest x v");
    assert_shows(&refused(game.folder(), "passwd 1"), "a server is running.*stop it first.*edit country");
    game.stop();
    assert_shows(&refused(game.folder(), "passwd Adren"), r#"Did you mean "Arden""#);
    assert_shows(&refused(game.folder(), "passwd guest"), "is a visitor");
    assert!(!run(game.folder(), "passwd 1", "open sesame\n").status.success());

    assert!(run(game.folder(), "passwd Arden", "open-sesame\r\n").status.success());
    game.configure("deity.password = 'edited-and-never-seen'");
    let made_up = empired(game.folder(), "passwd 0");
    let password = Regex::new(r"POGO \(#0\) now has the password (\S+)").unwrap().captures(&made_up).unwrap();
    game.start().unwrap();
    Client::login(game.address(), "Arden", "open-sesame");
    Client::login(game.address(), "POGO", &password[1]);
    game.login("1");
    let mut guesser = Client::connect(game.address());
    guesser.receive();
    assert_ne!(guesser.exchange("play u Arden lost"), "2 2");
}

#[test]
fn a_subcommand_that_needs_a_game_says_so_and_makes_none() {
    let folder = tempfile::tempdir().unwrap();
    for arguments in ["passwd 0", "backup copy.db"] {
        assert_shows(&refused(folder.path(), arguments), "there is no game in game");
    }
    assert_shows(&empired(folder.path(), "restore"), "no backups");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn the_settings_may_be_named_before_the_subcommand_but_its_other_flags_may_not() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("other.toml"), "server.data_dir = 'elsewhere'").unwrap();
    for arguments in ["--config other.toml restore", "restore --config other.toml"] {
        assert_shows(&empired(folder.path(), arguments), "no backups in elsewhere");
    }
    let output = run(folder.path(), "--blitz check", "");
    assert_eq!(output.status.code(), Some(2));
    assert_shows(&String::from_utf8_lossy(&output.stderr), "--blitz must come after the subcommand");
}

#[test]
fn the_examples_are_files_that_a_game_can_use() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("config.toml"), empired(folder.path(), "example")).unwrap();
    assert_shows(&empired(folder.path(), "check"), "are sound");

    let ships = empired(folder.path(), "example Ships");
    fs::write(folder.path().join("ships.toml"), ships.replace("fishing boat", "coracle")).unwrap();
    fs::write(folder.path().join("config.toml"), "server.rules_dir = '.'").unwrap();
    let server = Process::start(folder.path(), &[]);
    assert_shows(&Client::login(server.address(), "1", "1").run("show ship build"), "coracle");
    assert_shows(&refused(folder.path(), "example boats"), "no example boats: name one of config.toml, .*ships.toml");
}

#[test]
fn a_key_of_wolfpacks_is_traced_to_ours() {
    let folder = tempfile::tempdir().unwrap();
    for (settings, advice) in
        [("WORLD_X = 184", r"use width under \[world\]"), ("max_btus = 640", r"use max under \[btu\]")]
    {
        fs::write(folder.path().join("config.toml"), settings).unwrap();
        assert_shows(&refused(folder.path(), "check"), advice);
    }
}

#[test]
fn a_private_game_warns_of_starts_that_anybody_could_still_take() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("config.toml"), "players.open_signup = false").unwrap();
    empired(folder.path(), "new --countries 3");
    empired(folder.path(), "passwd 1");
    assert_shows(&Process::start(folder.path(), &[]).banner, "the password of 2 starts is still the country's number");
}
