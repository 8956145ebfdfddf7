//! Saves that released versions wrote. Each must open whole in every later one.
//!
//! `tests/data/README.md` lists them. Each comes with its settings and the export that its own version made of it.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags};
use tempfile::TempDir;

use crate::shell::{backups, contents, empired};
use crate::support::{Client, Game, assert_shows};

const OLD_SAVES: [&str; 3] = ["format-1", "format-1-backup", "format-1-killed"];

fn data(save: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(save)
}

fn with_settings_of(save: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("config.toml"), fs::read(data(save).join("settings.toml")).unwrap()).unwrap();
    folder
}

/// Puts a save's settings, its database and any log where a server in `folder` looks for them.
fn unpack(save: &str, folder: &Path) {
    fs::create_dir_all(folder.join("game")).unwrap();
    for (name, bytes) in contents(&data(save)) {
        let to = if name == "settings.toml" { "config.toml".to_owned() } else { format!("game/{name}") };
        fs::write(folder.join(to), bytes).unwrap();
    }
}

pub fn unpacked(save: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    unpack(save, folder.path());
    folder
}

fn started(save: &str) -> Game {
    let mut game = Game::blank("");
    game.stop();
    unpack(save, game.folder());
    game.configure("server.listen = '127.0.0.1:0'");
    game.start().unwrap();
    game
}

pub fn format_of(database: &Path) -> i32 {
    let database = Connection::open_with_flags(database, OpenFlags::SQLITE_OPEN_READ_ONLY).unwrap();
    database.pragma_query_value(None, "user_version", |row| row.get(0)).unwrap()
}

fn newest_format() -> i32 {
    let fresh = tempfile::tempdir().unwrap();
    empired(fresh.path(), "new --width 40 --height 20 --countries 2");
    format_of(&fresh.path().join("game/game.db"))
}

/// The export that came with a save, in today's format.
pub fn expected_export(save: &str) -> String {
    let folder = with_settings_of(save);
    // These bulletins are not in the save: settling its commands writes them. The release took return fire and a mere
    // threat for attacks.
    let export = fs::read_to_string(data(save).join("export.txt")).unwrap();
    let export = export.replace(" 1798225868 1 \"Return fire at", " 1798225868 0 \"Return fire at");
    fs::write(folder.path().join("export.txt"), export).unwrap();
    empired(folder.path(), "import export.txt");
    empired(folder.path(), "export")
}

#[track_caller]
pub fn assert_holds(folder: &Path, expected: &str, save: &str) {
    let exported = empired(folder, "export");
    for (line, expected_line) in exported.lines().zip(expected.lines()) {
        assert_eq!(line, expected_line, "{save}");
    }
    assert_eq!(exported.len(), expected.len(), "{save}");
}

#[test]
fn every_format_has_a_save_that_holds_what_its_export_says() {
    let newest = newest_format();
    assert!(newest >= 1);
    for format in 1..=newest {
        let save = format!("format-{format}");
        let folder = unpacked(&save);
        assert_eq!(format_of(&folder.path().join("game/game.db")), format);
        assert_holds(folder.path(), &expected_export(&save), &save);
    }
}

#[test]
fn reading_an_old_save_leaves_it_as_it_is() {
    for save in OLD_SAVES {
        let folder = unpacked(save);
        let before = contents(&folder.path().join("game"));
        assert_shows(&empired(folder.path(), "check"), "The game in the folder game is sound");
        assert_holds(folder.path(), &expected_export(save), save);
        empired(folder.path(), "backup copy.db");
        assert_eq!(format_of(&folder.path().join("copy.db")), 1, "the release that wrote it can read the copy");
        assert!(contents(&folder.path().join("game")) == before, "{save}");
    }
}

#[test]
fn an_old_backup_is_restored_in_the_newest_format() {
    const SAVE: &str = "format-1-backup";
    let folder = with_settings_of(SAVE);
    let backup = folder.path().join("copy.db");
    fs::copy(data(SAVE).join("game.db"), &backup).unwrap();
    assert_shows(&empired(folder.path(), "restore copy.db"), "back at turn 1");
    assert_eq!([format_of(&folder.path().join("game/game.db")), format_of(&backup)], [newest_format(), 1]);

    // It differs only by the bulletin about the rewind, which each country has yet to read.
    let [restored, expected] = [empired(folder.path(), "export"), expected_export(SAVE)].map(|export| {
        let mut lines = export.lines().filter(|line| !line.contains("has rewound the game"));
        let mut kept: Vec<String> =
            lines.by_ref().take_while(|&line| line != "config nat").map(str::to_owned).collect();
        let unread = lines.next().unwrap().rsplit(' ').position(|column| column == "tgms").unwrap();
        for country in lines.by_ref().take_while(|&line| line != "/config") {
            kept.extend(
                country.rsplit(' ').enumerate().filter(|&(at, _)| at != unread).map(|(_, field)| field.to_owned()),
            );
        }
        kept.extend(lines.map(str::to_owned));
        kept
    });
    assert!(restored == expected);
}

#[test]
fn a_start_converts_an_old_save_once_and_keeps_the_original() {
    const SAVE: &str = "format-1-killed";
    let mut game = started(SAVE);
    game.restart();
    game.stop();
    assert_eq!(format_of(&game.folder().join("game/game.db")), newest_format());
    assert_eq!(backups(game.folder()), ["0001-replaced.db"]);

    let (original, rolled_back) = (game.folder().join("game/backups/0001-replaced.db"), with_settings_of(SAVE));
    assert_eq!(format_of(&original), 1);
    fs::create_dir(rolled_back.path().join("game")).unwrap();
    fs::copy(original, rolled_back.path().join("game/game.db")).unwrap();
    assert_holds(rolled_back.path(), &expected_export(SAVE), SAVE);
}

#[test]
fn what_a_killed_server_of_format_1_had_under_way_is_settled() {
    let game = started("format-1-killed");
    let mut deity = game.deity();
    assert_eq!(deity.total("sect", "0,0", "bar"), 7, "the last order is only in the log");
    assert_eq!([deity.total("sect", "14,0", "iron"), deity.total("sect", "12,0", "iron")], [240, 60]);
    assert_eq!([deity.total("land", "0", "xloc"), deity.total("land", "0", "mobil")], [2, 120]);
    assert_eq!(deity.total("plane", "4", "xloc"), 12);
    assert!(deity.total("sect", "8,2", "effic") < 100, "the return fire has fallen");
    assert_shows(&game.login("6").run("read n"), "#5");
    assert_shows(&game.login("1").run("bomb 0/1 . s 2,0 8,0"), "8,0");
}

#[test]
fn a_game_of_format_1_plays_on() {
    let game = started("format-1");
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
    assert_shows(&player.run("history events"), "No public events yet");
    assert_shows(&player.run("history sectors"), &format!("^update 40 +41$(?s:.*)^sectors +{sectors} "));
}

#[test]
fn a_played_game_of_format_2_opens_whole_and_plays_on() {
    const SAVE: &str = "format-2-played";
    assert_holds(unpacked(SAVE).path(), &expected_export(SAVE), SAVE);

    let game = started(SAVE);
    let (mut deity, mut player) = (game.deity(), Client::login(game.address(), "Aria", "sesame"));
    assert_shows(&deity.run("read n"), "Keep this letter for ever");
    assert_shows(&deity.run("ban"), "192.0.2.0/24");
    assert_shows(&deity.run("invite list"), "for friends");
    for (command, shown) in [
        ("alias", r"census \* \?food<20"),
        ("sshkey", "SHA256:DNP/z/3ChaZ6G9LpyhY"),
        ("ferry", "^ +200 "),
        ("steward", r"\$3000"),
        ("steward aside", "201"),
        ("steward log", "^Turn 67"),
        ("history events", "Arkadia"),
    ] {
        assert_shows(&player.run(command), shown);
    }
    deity.script("force");
    assert_eq!(deity.total("game", "*", "turn"), 68);
}
