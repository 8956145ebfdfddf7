//! `empired new`

use std::fs;

use regex::Regex;

use super::{backups, contents, empired, refused, run};
use crate::support::{Client, Process, assert_hides, assert_shows};

fn map(output: &str) -> &str {
    output.split("\n\n").next().unwrap()
}

#[test]
fn flags_shape_a_world_that_a_server_without_settings_opens() {
    let folder = tempfile::tempdir().unwrap();
    let made =
        empired(folder.path(), "new --width 48 --height 24 --countries 3 --continent-size 20 --islands-per-country 0");
    let count = |letters: &str| map(&made).chars().filter(|&letter| letters.contains(letter)).count();
    assert_eq!((count("S"), count("S#^"), count("S#^.")), (3 * 2, 3 * 20, 48 * 24 / 2));
    let password = Regex::new(r"password (\S+)").unwrap().captures(&made).unwrap()[1].to_owned();

    let server = Process::start(folder.path(), &[]);
    assert_shows(&server.banner, r"Opened the game(.*\n)+.*\(3 free\)");
    assert_eq!(Client::login(server.address(), "POGO", &password).xdump("sect", "*").len(), 48 * 24 / 2);
    assert_shows(&refused(folder.path(), "new --force"), "already running");
}

#[test]
fn a_preview_writes_nothing_and_its_seed_gives_the_same_world() {
    let folder = tempfile::tempdir().unwrap();
    let preview = empired(folder.path(), "new --preview");
    assert!(!folder.path().join("game").exists());
    assert_hides(&preview, "password");
    let flag = Regex::new(r"--seed -?\d+").unwrap().find(&preview).unwrap().as_str();
    assert_eq!(map(&empired(folder.path(), &format!("new {flag}"))), map(&preview));
}

#[test]
fn a_big_world_is_drawn_small_and_gets_enough_country_numbers() {
    let folder = tempfile::tempdir().unwrap();
    let made = empired(folder.path(), "new --width 202 --height 102 --countries 100 --continent-size 6 --seed 1");
    assert_shows(&made, "a character is 3 by 3(.*\n)+.*starts for 100,");
    assert!(map(&made).lines().all(|line| line.len() == 68) && map(&made).lines().count() == 34);
    assert_shows(&empired(folder.path(), "check"), "202 by 102, 102 countries");
}

#[test]
fn a_game_is_replaced_only_by_force_and_then_kept() {
    let folder = tempfile::tempdir().unwrap();
    empired(folder.path(), "new --countries 2");
    let first = contents(&folder.path().join("game"));
    assert_shows(&refused(folder.path(), "new"), "the folder game has a game already: --force");
    assert_shows(&refused(folder.path(), "new --force --countries 60"), "has no room");
    assert!(contents(&folder.path().join("game")) == first);

    assert_shows(
        &empired(folder.path(), "new --force --generator blank --width 8"),
        "kept as game/backups/0001-replaced.db",
    );
    assert_eq!(backups(folder.path()), ["0001-replaced.db"]);
    assert_shows(&empired(folder.path(), "check"), "8 by 32, 1 country,");
    empired(folder.path(), "restore 1");
    assert_shows(&empired(folder.path(), "check"), "64 by 32, 4 countries,");
}

#[test]
fn a_flag_is_checked_as_its_setting_is() {
    let folder = tempfile::tempdir().unwrap();
    assert_shows(&refused(folder.path(), "new --width 33"), "command line: world.width: must be even");
    assert_shows(&refused(folder.path(), "new --spike 101"), "world.spike: 101 is out of range");
    assert_shows(&refused(folder.path(), "new --generator moon"), "world.generator: .*islands");
    assert!(!folder.path().join("game").exists());

    fs::write(folder.path().join("config.toml"), "[world]\nwidth = 64").unwrap();
    let warning = String::from_utf8(run(folder.path(), "new --width 80", "").stderr).unwrap();
    assert_shows(&warning, "config.toml:2: world.width: it is 64, and this world has 80");
}
