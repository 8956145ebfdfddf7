//! `server.keep_replaced` and `server.keep_archives`.

use std::fs;

use crate::shell::{backups, empired};
use crate::support::{Game, assert_shows, wait_until};

#[test]
fn the_oldest_replaced_games_go_only_if_a_setting_says_so() {
    let mut game = Game::blank("server.backups = 5");
    game.deity().script("force");
    game.stop();
    fs::write(game.folder().join("game/backups/0-replaced.db"), "the deity's own").unwrap();
    (0..3).for_each(|_| drop(empired(game.folder(), "new --force")));
    assert_eq!(backups(game.folder()).len(), 5);

    game.configure("server.keep_replaced = 2");
    empired(game.folder(), "restore 2");
    assert_eq!(backups(game.folder()), ["0-replaced.db", "0001-turn-1.db", "0004-replaced.db", "0005-replaced.db"]);

    game.start().unwrap();
    game.configure("server.keep_replaced = 1");
    game.deity().script("reload");
    assert_eq!(backups(game.folder()), ["0-replaced.db", "0001-turn-1.db", "0005-replaced.db"]);
}

#[test]
fn archiving_prunes_the_oldest_archives_and_leaves_the_deitys_own_files() {
    let game = Game::blank("server.keep_archives = 2");
    let archives = game.folder().join("game/archives");
    for file in ["0001/game.db", "0001/recap.html", "0002/game.db", "0002/notes", "3/game.db", "0004/game.db"] {
        fs::create_dir_all(archives.join(file).parent().unwrap()).unwrap();
        fs::write(archives.join(file), "old").unwrap();
    }
    let mut deity = game.deity();
    let mut reply = deity.say("endgame");
    while reply.question.is_some() {
        reply = deity.say("y");
    }
    wait_until(|| !archives.join("0002/game.db").exists());
    assert!(!archives.join("0001").exists());
    for file in ["0002/notes", "3/game.db", "0004/game.db", "0005/game.db"] {
        assert!(archives.join(file).exists(), "{file}");
    }
    assert_shows(&deity.run("status"), "^Phase +ended");
    assert_shows(&deity.run("journal"), "event: The game is over");
}
