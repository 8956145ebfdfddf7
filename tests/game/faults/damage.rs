//! Saves that are damaged, incomplete or from another version.

use std::fs;
use std::path::Path;

use rusqlite::Connection;

use crate::shell::{backups, contents, empired, refused, run};
use crate::support::{Game, assert_shows, refusal};

/// A stopped game with one backup, and its database.
fn played() -> (Game, Vec<u8>) {
    let (mut game, ..) = Game::opened("server.backups = 1", "edit u 0 O 1\nforce");
    game.stop();
    let sound = fs::read(game.folder().join("game/game.db")).unwrap();
    (game, sound)
}

#[track_caller]
fn assert_refused_and_untouched(folder: &Path, complaint: &str) {
    let before = contents(&folder.join("game"));
    for said in [refusal(folder, &[]), refused(folder, "check"), refused(folder, "backup copy.db")] {
        assert_shows(&said, &format!("^empired: game/game.db: .*{complaint}"));
    }
    assert!(contents(&folder.join("game")) == before && !folder.join("copy.db").exists());
}

#[test]
fn a_database_that_is_cut_short_is_never_taken_for_a_new_game() {
    let (mut game, sound) = played();
    let path = game.folder().join("game/game.db");
    for length in [0, 1, 50, 100, 4096, 5000, sound.len() / 2, sound.len() - 4096, sound.len() - 1] {
        fs::write(&path, &sound[..length]).unwrap();
        assert_refused_and_untouched(game.folder(), "(is damaged.*`empired restore`|not an empired game)");
    }
    assert_shows(&refused(game.folder(), "new"), "--force");
    empired(game.folder(), "restore 1");
    assert!(fs::read(game.folder().join("game/backups/0002-replaced.db")).unwrap() == sound[..sound.len() - 1]);
    game.start().unwrap();
    assert_eq!(game.login("1").xdump("land", "*").len(), 1);
}

#[test]
fn a_database_that_is_gone_is_missed() {
    let (game, _) = played();
    fs::remove_file(game.folder().join("game/game.db")).unwrap();
    assert_refused_and_untouched(game.folder(), "it is missing.*`empired restore`.*`empired new`");
    empired(game.folder(), "new");
    assert_eq!(backups(game.folder()), ["0001-turn-1.db"]);
}

#[test]
fn a_row_that_is_changed_moved_or_gone_is_noticed() {
    let (game, sound) = played();
    let path = game.folder().join("game/game.db");
    for statement in [
        "UPDATE sectors SET bytes = (SELECT bytes FROM sectors WHERE chunk = 1) WHERE chunk = 0",
        "UPDATE sectors SET chunk = 99999 WHERE chunk = 1",
        "UPDATE countries SET chunk = -1 WHERE chunk = 1",
        "UPDATE land_units SET bytes = 'text'",
        "DELETE FROM sectors WHERE chunk = 1",
        "DELETE FROM meta WHERE name = 'header'",
        "DELETE FROM meta",
        "DROP TABLE land_units",
    ] {
        fs::write(&path, &sound).unwrap();
        Connection::open(&path).unwrap().execute_batch(statement).unwrap();
        assert_refused_and_untouched(game.folder(), "is damaged");
    }
}

#[test]
fn a_flipped_bit_is_noticed_or_changes_nothing() {
    const FLIPS: usize = 60;
    let (game, sound) = played();
    let original = empired(game.folder(), "export");
    // Most of a small database is padding.
    let used: Vec<usize> = (0..sound.len()).filter(|&at| sound[at] != 0).collect();
    let mut noticed = 0;
    for &at in used.iter().step_by(used.len() / FLIPS) {
        let mut flipped = sound.clone();
        flipped[at] ^= 1 << (at % 8);
        fs::write(game.folder().join("game/game.db"), flipped).unwrap();
        let output = run(game.folder(), "check", "");
        if output.status.success() {
            assert!(empired(game.folder(), "export") == original, "byte {at}");
        } else {
            assert_shows(&String::from_utf8_lossy(&output.stderr), "^empired: game/game.db: ");
            noticed += 1;
        }
    }
    assert!(noticed > FLIPS / 3, "{noticed}");
}

#[test]
fn an_empty_database_does_not_cost_the_log_beside_it() {
    let (running, ..) = Game::opened("", "");
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("game")).unwrap();
    fs::copy(running.folder().join("game/game.db-wal"), folder.path().join("game/game.db-wal")).unwrap();
    assert_refused_and_untouched(folder.path(), "it is missing");
    fs::write(folder.path().join("game/game.db"), "").unwrap();
    assert_refused_and_untouched(folder.path(), "the file is empty");
}

#[test]
fn a_save_from_a_newer_version_is_refused() {
    let (game, _) = played();
    Connection::open(game.folder().join("game/game.db")).unwrap().pragma_update(None, "user_version", 99).unwrap();
    assert_refused_and_untouched(game.folder(), r"newer empired \(format 99; this one reads \d+\): upgrade");
}

#[test]
fn a_table_that_is_newer_than_the_save_reads_as_empty() {
    let (mut game, _) = played();
    Connection::open(game.folder().join("game/game.db")).unwrap().execute_batch("DROP TABLE nukes").unwrap();
    game.start().unwrap();
    game.deity().script("edit n 0 O 1");
    game.restart();
    assert_eq!(game.deity().xdump("nuke", "*").len(), 1);
}
