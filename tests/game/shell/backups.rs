//! Backups, by hand and before each update, and `empired restore`.

use std::fs;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{backups, contents, empired, refused};
use crate::support::{Game, START, assert_shows};

const LAND: &str = "0:14,0:4";

#[test]
fn each_update_leaves_a_backup_of_the_game_before_it_and_the_oldest_go() {
    let (mut game, mut deity, player) = Game::opened("server.backups = 3", "");
    for _ in 0..5 {
        // Sent ahead of the update, an order is in its backup all the same.
        deity.say("give i 0,0 10\nforce");
        deity.collect();
    }
    assert_shows(&refused(game.folder(), "restore game/game.db"), "already running");
    drop((deity, player));
    game.stop();
    assert_eq!(backups(game.folder()), ["0003-turn-3.db", "0004-turn-4.db", "0005-turn-5.db"]);
    assert_shows(
        &empired(game.folder(), "restore"),
        r"^ +4  .* turn 4, before its update +game/backups/0004-turn-4.db",
    );

    let said = empired(game.folder(), "restore 4");
    assert_shows(&said, "back at turn 4(.*\n)+.*kept as game/backups/0006-replaced.db");
    game.start().unwrap();
    let mut deity = game.deity();
    assert_eq!((deity.total("game", "*", "turn"), deity.total("sect", "0,0", "iron")), (4, 40));
    deity.script("force\nforce\nforce\nforce");
    drop(deity);
    game.stop();
    assert_eq!(backups(game.folder()), ["0006-replaced.db", "0008-turn-5.db", "0009-turn-6.db", "0010-turn-7.db"]);

    empired(game.folder(), "restore 0006-replaced");
    game.start().unwrap();
    assert_eq!(game.deity().total("sect", "0,0", "iron"), 50);
}

#[test]
fn a_rewound_scheduled_update_does_not_run_again_by_itself() {
    let (mut game, ..) = Game::opened("server.backups = 1\ntime.updates = 'interval'", "");
    game.advance(86_401.0);
    assert_eq!(game.deity().total("game", "*", "turn"), 2);
    game.stop();
    empired(game.folder(), "restore 1");
    game.start().unwrap();
    assert_eq!(game.deity().total("game", "*", "turn"), 1);
}

#[test]
fn a_restored_game_looks_new_to_incremental_dumps() {
    let mut game = Game::blank("");
    game.stop();
    // The real clock stamps the restored game, so this one must be older.
    fs::remove_dir_all(game.folder().join("game")).unwrap();
    game.advance(-(START as f64) / 2.0);
    game.start().unwrap();
    game.open("edit u 0 O 1");
    empired(game.folder(), "backup copy.db");
    game.stop();
    empired(game.folder(), "restore copy.db");
    game.start().unwrap();
    let (mut player, since) = (game.login("1"), format!("* ?timestamp>{}", START / 2));
    assert_eq!((player.xdump("sect", &since).len(), player.xdump("land", &since).len()), (38, 1));
}

#[test]
fn a_backup_taken_under_load_restores_whole() {
    const COPIES: usize = 4;
    let settings = "server.backups = 2\ntime.etus_per_update = 1\noptions.NOFOOD = true";
    let (mut game, mut deity, player) = Game::opened(settings, &format!("edit l {LAND} m -127"));
    let is_done = AtomicBool::new(false);
    std::thread::scope(|scope| {
        scope.spawn(|| {
            for round in (1..9999).take_while(|_| !is_done.load(Ordering::Relaxed)) {
                deity.script(&format!("give i {LAND} 1"));
                if round % 40 == 1 {
                    deity.script("force");
                }
            }
        });
        (0..COPIES).for_each(|copy| drop(empired(game.folder(), &format!("backup {copy}.db"))));
        is_done.store(true, Ordering::Relaxed);
    });
    drop((deity, player));

    let mut progress = Vec::new();
    for copy in 0..COPIES {
        game.stop();
        empired(game.folder(), &format!("restore {copy}.db"));
        game.start().unwrap();
        let mut deity = game.deity();
        let (updates, iron) = (deity.total("game", "*", "turn") - 1, deity.total("sect", "0,0", "iron"));
        assert!([(iron + 38) / 40, (iron + 39) / 40].contains(&updates), "{updates} updates after {iron} gifts");
        for sector in deity.xdump("sect", LAND) {
            assert_eq!([&sector["iron"], &sector["mobil"]].map(|field| field.number() as i64), [iron, updates - 127]);
        }
        progress.push(iron);
    }
    assert!(progress.is_sorted() && progress[0] < progress[COPIES - 1], "{progress:?}");
}

#[cfg(unix)]
#[test]
fn a_backup_is_one_file_and_overwrites_nothing_unasked() {
    let game = Game::blank("");
    empired(game.folder(), "backup copy?#%.db");
    assert_eq!(contents(game.folder()).into_keys().collect::<Vec<_>>(), ["config.toml", "copy?#%.db"]);
    assert_shows(&refused(game.folder(), "restore copy?#%.db"), "already running");
    assert_shows(&refused(game.folder(), "backup copy?#%.db"), "exists: .*--force");
    empired(game.folder(), "backup --force copy?#%.db");
    assert_shows(&refused(game.folder(), "backup --force game/../game/game.db"), "the game's own files");
    assert_shows(&refused(game.folder(), "backup nowhere/copy.db"), "there is no folder nowhere");
    assert_shows(&refused(game.folder(), "backup game"), "is not a file");
}

#[test]
fn a_bad_backup_is_refused_and_changes_nothing() {
    let mut game = Game::blank("");
    game.stop();
    let before = contents(&game.folder().join("game"));
    fs::write(game.folder().join("cut.db"), &before["game.db"][..9000]).unwrap();
    assert_shows(&refused(game.folder(), "restore cut.db"), "cut.db: the saved game is damaged");
    assert_shows(&refused(game.folder(), "restore config.toml"), "config.toml: .*not a database");
    assert_shows(&refused(game.folder(), "restore 7"), "neither a file nor a backup");
    assert!(contents(&game.folder().join("game")) == before && backups(game.folder()).is_empty());
}

#[test]
fn a_backup_that_cannot_be_written_stops_no_update() {
    let mut game = Game::blank("server.backups = 2");
    fs::write(game.folder().join("game/backups"), "in the way").unwrap();
    game.deity().script("force\nforce");
    game.restart();
    assert_eq!(game.deity().total("game", "*", "turn"), 3);
}
