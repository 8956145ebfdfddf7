//! `kill -9` amid a migration, pauses and a game's end. `KILLS=200 cargo test --test game faults::` makes a long run.

use std::time::Instant;
use std::{fs, thread};

use super::kills::{Killer, count_answers, history_rows, journal};
use crate::old_saves::{assert_holds, expected_export, format_of, unpacked};
use crate::shell::{backups, empired};
use crate::support::{Client, DEITY, DEITY_PASSWORD, Process, assert_shows, wait_until};

const SAVE: &str = "format-1";
const SETTINGS: &str = "deity.password = 'peter'
    world = { width = 32, height = 16, countries = 2, continent_size = 10 }
    time.updates = 'manual'";
/// What the deity types, how the history and the journal tell of it, and the phase that follows.
const SCRIPT: [(&str, &str, &str); 6] = [
    ("pause", "The deity has paused the game.", "paused"),
    ("resume", "The game goes on.", "running"),
    ("force", "Update 1 has run.", "running"),
    ("pause", "The deity has paused the game.", "paused"),
    ("resume", "The game goes on.", "running"),
    ("endgame 1", "The game is over.", "ended"),
];

/// Goes by a copy, since a kill can leave a rollback journal, which only a connection that writes can play back.
fn format_after_recovery(folder: &std::path::Path) -> i32 {
    let copy = tempfile::tempdir().unwrap();
    for name in ["game.db", "game.db-wal", "game.db-journal"] {
        if let Ok(bytes) = fs::read(folder.join("game").join(name)) {
            fs::write(copy.path().join(name), bytes).unwrap();
        }
    }
    let database = copy.path().join("game.db");
    rusqlite::Connection::open(&database).unwrap().query_row("PRAGMA user_version", [], |_| Ok(())).unwrap();
    format_of(&database)
}

#[test]
fn a_migration_happens_whole_or_not_at_all() {
    let (expected, mut killer) = (expected_export(SAVE), Killer::new());
    let (folder, started) = (unpacked(SAVE), Instant::now());
    let copying = thread::scope(|scope| {
        scope.spawn(|| Process::start(folder.path(), &[]));
        wait_until(|| !backups(folder.path()).is_empty());
        started.elapsed()
    });
    let mut converted = 0;
    for _ in 0..killer.rounds {
        let folder = unpacked(SAVE);
        let folder = folder.path();
        killer.kill_a_start(folder, copying / 2..copying * 3 / 2);
        assert_shows(&empired(folder, "check"), "is sound: turn 41,");
        if format_after_recovery(folder) == 1 {
            assert_holds(folder, &expected, SAVE);
            continue;
        }
        converted += 1;
        assert!(history_rows(folder) <= 1);
        let original = unpacked(SAVE);
        fs::copy(folder.join("game/backups/0001-replaced.db"), original.path().join("game/game.db")).unwrap();
        assert_holds(original.path(), &expected, SAVE);
    }
    println!("{} kills, {converted} of them after the save had been converted", killer.rounds);
}

#[test]
fn the_save_the_history_and_the_journal_agree_on_pauses_and_the_end() {
    let (mut killer, mut longest, mut reached) = (Killer::new(), None, [0; SCRIPT.len() + 1]);
    // The first round is left to finish, and shows how long the script takes.
    for _ in 0..=killer.rounds {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        fs::write(folder.join("config.toml"), SETTINGS).unwrap();
        let server = Process::start(folder, &[]);
        let deity = Client::login(server.address(), DEITY, DEITY_PASSWORD);
        let (rows_before, started) = (history_rows(folder), Instant::now());
        let typing = thread::spawn(|| count_answers(deity, SCRIPT.into_iter().map(|(line, ..)| line.to_owned())));
        match longest {
            Some(longest) => killer.wait(Default::default()..longest),
            None => wait_until(|| typing.is_finished()),
        }
        longest.get_or_insert(started.elapsed() * 5 / 4);
        drop(server);
        let (answered, mut journalled) = (typing.join().unwrap() as usize, journal(folder, &["event", "update"]));
        journalled.retain(|text| text != "The game has begun.");

        let server = Process::start(folder, &[]);
        let mut deity = Client::login(server.address(), DEITY, DEITY_PASSWORD);
        let told = deity.run("history events");
        let events = told.lines().filter(|line| SCRIPT.iter().any(|(_, text, _)| line.contains(text))).count();
        let stored = events + deity.total("game", "*", "turn") as usize - 1;
        assert!((answered..=answered + 1).contains(&stored), "{stored} of {answered}:\n{told}");
        let phase = SCRIPT[..stored].last().map_or("running", |&(.., phase)| phase);
        assert_shows(&deity.run("status"), &format!("^Phase +{phase}"));
        // The end has an event and a frame.
        assert_eq!(history_rows(folder), rows_before + (stored + usize::from(phase == "ended")) as i64);
        assert!(journalled.len() <= stored, "{journalled:?} of {stored}");
        assert!(journalled.iter().zip(SCRIPT).all(|(entry, (_, text, _))| entry.starts_with(text)), "{journalled:?}");
        if phase == "ended" {
            wait_until(|| folder.join("game/archives/0001/recap.html").exists());
        }
        assert!(!folder.join("game/archives/0002").exists());
        reached[stored] += 1;
    }
    println!("{} kills, by the number of commands that were stored: {reached:?}", killer.rounds + 1);
}
