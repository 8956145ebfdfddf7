//! `server.keep_replaced` and `server.keep_archives`.

use std::fs;

use crate::shell::{backups, empired};
use crate::support::Game;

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
