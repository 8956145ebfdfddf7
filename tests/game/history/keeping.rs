//! The history through crashes, rewinds, exports and damage.

use std::fs;

use rusqlite::Connection;

use super::played;
use crate::shell::{empired, refused};
use crate::support::{Game, assert_hides, assert_shows};

fn all_of_it(game: &Game) -> [String; 3] {
    let mut deity = game.deity();
    ["history money 2", "history owners 2", "history events"].map(|command| deity.run(command))
}

/// A stopped game of three updates and a war after them, with what its history shows.
fn stopped(settings: &str) -> (Game, [String; 3]) {
    let (mut game, deity, mut one) = played(settings);
    one.script("declare war 2");
    deity.hang_up();
    drop(one);
    let shown = all_of_it(&game);
    game.stop();
    (game, shown)
}

/// Each cut of the log is what a crash could leave.
#[test]
fn wherever_a_crash_falls_the_history_ends_with_the_last_update_of_the_save() {
    let (game, _deity, _one) = played("");
    let [database, log] =
        ["game.db", "game.db-wal"].map(|name| fs::read(game.folder().join("game").join(name)).unwrap());
    let (folder, mut turns) = (tempfile::tempdir().unwrap(), Vec::new());
    fs::create_dir(folder.path().join("game")).unwrap();
    for length in (0..=log.len()).rev().step_by(3 * 4120) {
        fs::write(folder.path().join("game/game.db"), &database).unwrap();
        fs::write(folder.path().join("game/game.db-wal"), &log[..length]).unwrap();
        let export = empired(folder.path(), "export");
        let table = |name: &str| export.split_once(&format!("config {name}\n")).unwrap().1.split("/config").next();
        let game: Vec<Vec<&str>> = table("game").unwrap().lines().map(|line| line.split(' ').collect()).collect();
        let turn: usize = game[1][game[0].iter().position(|&column| column == "turn").unwrap()].parse().unwrap();
        if turn == 1 {
            break;
        }
        assert_eq!(
            table("past_update").unwrap().lines().skip(1).count(),
            turn,
            "a frame for the start and each update"
        );
        turns.push(turn);
    }
    turns.dedup();
    assert_eq!(turns, [4, 3, 2]);
}

#[test]
fn a_rewind_takes_the_history_back_and_play_writes_it_anew() {
    let (mut game, _) = stopped("server.backups = 5");
    assert_shows(&empired(game.folder(), "restore 2"), "back at turn 2");
    game.start().unwrap();
    let mut deity = game.deity();
    assert_shows(&deity.run("history map 2"), "it runs from 0 to 1");
    assert_hides(&deity.run("history events"), "war");
    deity.script("edit l 0:14,2 o 2 O 2\nforce");
    assert_shows(&deity.run("history sectors 2"), r"^sectors +13 +4 +13$");
}

#[test]
fn an_export_holds_the_history() {
    let (mut game, shown) = stopped("");
    empired(game.folder(), "export game.txt");
    empired(game.folder(), "import --force game.txt");
    let text = fs::read_to_string(game.folder().join("game.txt")).unwrap();
    assert_shows(&text, r#"^5 4 \d+ war 1 2 "1 has declared war on 2."$"#);
    assert_eq!(empired(game.folder(), "export"), text);
    game.start().unwrap();
    assert_eq!(all_of_it(&game), shown);

    for (record, complaint) in [
        (r#"9 0 0 1 1 "c""#, "past_update has no record with this number"),
        (r#"3 1 0 1 1 "c""#, "no sector 1,0"),
        (r#"3 31 15 2 1 "c""#, "count: 2 is out of range"),
        (r#"3 4 4 3 1 "c""#, "twice in one entry"),
        (r#"3 0 0 1 1 "cc""#, "one letter"),
    ] {
        fs::write(
            game.folder().join("bad.txt"),
            text.replace("count owner des\n", &format!("count owner des\n{record}\n")),
        )
        .unwrap();
        assert_shows(
            &refused(game.folder(), "import --force bad.txt"),
            &format!(r"bad.txt:\d+: past_sector.*{complaint}"),
        );
    }
}

#[test]
fn a_missing_entry_is_damage() {
    let (game, _) = stopped("");
    let database = Connection::open(game.folder().join("game/game.db")).unwrap();
    assert_eq!(database.execute("DELETE FROM history WHERE chunk = 2", []), Ok(1));
    assert_shows(&refused(game.folder(), "recap recap.html"), "the saved game is damaged");
}
