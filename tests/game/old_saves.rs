//! Saves that released versions wrote. Each must open whole in every later one.
//!
//! A folder `tests/data/format-N` holds one, with its settings and the export that its own version made of it.

use std::fs;
use std::path::Path;

use crate::shell::empired;
use crate::support::{Client, Game, assert_shows};

fn unpack(format: i32, name: &str, to: &Path) {
    let from = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/data/format-{format}/{name}"));
    fs::create_dir_all(to.parent().unwrap()).unwrap();
    fs::write(to, fs::read(from).unwrap()).unwrap();
}

#[test]
fn every_format_has_a_save_that_holds_what_its_export_says() {
    let fresh = tempfile::tempdir().unwrap();
    empired(fresh.path(), "new --width 40 --height 20 --countries 2");
    let database = rusqlite::Connection::open(fresh.path().join("game/game.db")).unwrap();
    let newest: i32 = database.pragma_query_value(None, "user_version", |row| row.get(0)).unwrap();
    assert!(newest >= 1);
    for format in 1..=newest {
        let [saved, imported] = [("game.db", "game/game.db"), ("export.txt", "export.txt")].map(|(name, to)| {
            let folder = tempfile::tempdir().unwrap();
            unpack(format, "settings.toml", &folder.path().join("config.toml"));
            unpack(format, name, &folder.path().join(to));
            folder
        });
        empired(imported.path(), "import export.txt");
        let [from_save, from_text] = [saved, imported].map(|folder| empired(folder.path(), "export"));
        from_save.lines().zip(from_text.lines()).for_each(|(saved, text)| assert_eq!(saved, text, "format {format}"));
        assert_eq!(from_save.len(), from_text.len());
    }
}

#[test]
fn a_game_of_format_1_plays_on() {
    let mut game = Game::blank("");
    game.stop();
    unpack(1, "settings.toml", &game.folder().join("config.toml"));
    unpack(1, "game.db", &game.folder().join("game/game.db"));
    game.configure("server.listen = '127.0.0.1:0'");
    game.start().unwrap();
    let (mut deity, mut player) = (game.deity(), Client::login(game.address(), "Aria", "sesame"));
    let turn = deity.total("game", "*", "turn");
    assert_eq!(turn, 41);
    for table in ["ship", "plane", "land", "nuke", "facility", "commodity", "trade", "loan", "news", "lost"] {
        assert!(!deity.xdump(table, "*").is_empty(), "{table}");
    }
    assert_shows(&player.run("read n"), "Keep this letter for ever");
    // They were on their way when the game was saved.
    assert_eq!(player.total("sect", "2,0", "bar"), 7);

    let sectors = player.xdump("sect", "*").len();
    deity.script("force");
    assert_eq!(deity.total("game", "*", "turn"), turn + 1);
    assert_eq!(player.xdump("sect", "*").len(), sectors);
}
