//! Presets, as flags and as a setting.

use std::fs;

use crate::shell::empired;
use crate::support::{Client, Game, Process, assert_hides, assert_shows, refusal};

#[test]
fn solo_has_one_free_start_and_three_bots_and_is_remembered() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let server = Process::start(folder, &["serve", "--preset", "solo"]);
    assert_shows(&server.banner, r"3 computer opponents(?s).*preset is solo.*\(1 free\)");
    drop(server);

    let server = Process::start(folder, &[]);
    let mut player = Client::login(server.address(), "1", "1");
    player.script("break");
    assert_shows(&player.run("done"), "in turn 2");
    assert_shows(&player.run("standings"), "Hold 60%(?s).*4 countries are in the game.*after update 100");
    empired(folder, "export game.txt");
    drop(server);

    let elsewhere = tempfile::tempdir().unwrap();
    fs::copy(folder.join("game.txt"), elsewhere.path().join("game.txt")).unwrap();
    empired(elsewhere.path(), "import game.txt");
    assert_shows(&Process::start(elsewhere.path(), &[]).banner, "preset is solo");
    assert_hides(&Process::start(elsewhere.path(), &["--preset", "none"]).banner, "preset");
    assert_hides(&Process::start(elsewhere.path(), &[]).banner, "preset");
}

#[test]
fn the_file_and_the_flags_lie_above_a_preset() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("config.toml"), "preset = 'Blitz'\n[victory]\nlast_update = 7").unwrap();
    let server = Process::start(folder, &["--preset", "solo", "--bots", "2"]);
    assert_shows(&server.banner, "2 computer opponents");
    assert_shows(&Client::login(server.address(), "1", "1").run("standings"), "Hold 60%(?s).*after update 7,");
    drop(server);
    fs::remove_file(folder.join("config.toml")).unwrap();
    assert_shows(&Process::start(folder, &["--bots", "2"]).banner, "2 computer opponents(?s).*preset is solo");
}

#[test]
fn a_wrong_or_misplaced_preset_is_refused_with_the_fix() {
    let folder = tempfile::tempdir().unwrap();
    for (text, complaint) in [
        ("preset = 'sollo'", "config.toml:1: preset: \"sollo\" is no preset. Did you mean solo"),
        ("preset = 'chess'", "name one of solo, blitz, daily, wolfpack, none"),
        ("[game]\npreset = 'solo'", "config.toml:2: game.preset: .*top of the file"),
        ("preset = 3", "expected text in quotes"),
    ] {
        fs::write(folder.path().join("config.toml"), text).unwrap();
        assert_shows(&refusal(folder.path(), &[]), complaint);
    }
}

#[test]
fn each_preset_is_printed_as_a_file_that_makes_a_world() {
    for name in ["solo", "blitz", "daily", "wolfpack"] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("config.toml"), empired(folder.path(), &format!("example {name}"))).unwrap();
        assert_shows(&empired(folder.path(), "new"), "A world of");
        assert_hides(&empired(folder.path(), "check"), "warning");
    }
}

#[test]
fn blitz_daily_and_wolfpack_keep_their_times_and_rates() {
    let blitz = Game::of_preset("blitz", "");
    let mut player = blitz.login("1");
    assert_shows(&player.greeting, "begins in 10 minutes");
    assert_shows(&player.run("show updates 3"), "12:20:00(?s).*12:30:00.*12:40:00");

    let daily = Game::of_preset("daily", "");
    assert_shows(&daily.deity().run("show updates 2"), "25 Dec 2026 20:00:00(?s).*26 Dec 2026 20:00:00");

    let wolfpack = Game::of_preset("wolfpack", "");
    let mut player = wolfpack.login("1");
    assert_shows(&player.run("version"), "It takes 8.33 civilians to produce a BTU");
    player.script("break");
    assert_eq!((player.btus, player.xdump("land", "*").len()), (640, 0));
}

#[test]
fn a_reload_keeps_the_preset_and_changes_how_the_game_is_won() {
    let game = Game::of_preset("solo", "");
    let (mut deity, mut player) = (game.deity(), game.login("1"));
    game.configure("victory.last_update = 1");
    let file = game.folder().join("config.toml");
    fs::write(&file, fs::read_to_string(&file).unwrap().replace("solo", "blitz")).unwrap();
    assert_shows(&deity.run("reload"), "^Changed victory.last_update, from 100 to 1.\n(?s).*need a restart: preset.");
    player.script("break\ndone");
    assert_shows(&player.run("standings"), "The game is over");
}
