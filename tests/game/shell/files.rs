//! No file is ignored or harmed in silence.

use std::fs;
use std::path::Path;

use super::{contents, empired, refused, run};
use crate::support::{Client, Game, Person, Process, assert_hides, assert_shows};

const SMALL_WORLD: &str = "new --width 40 --height 20 --countries 2";

fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// What a server has logged by the time that it stops.
#[cfg(unix)]
fn start_log(folder: &Path) -> String {
    let mut server = Process::start(folder, &[]);
    server.signal("TERM");
    server.child.wait().unwrap();
    fs::read_to_string(folder.join("log")).unwrap()
}

#[test]
fn check_lists_the_files_that_it_read_and_names_those_that_it_did_not() {
    let folder = folder_with(&[
        ("config.toml", "[server]\nrules_dir = 'rules'\ninfo_dir = 'pages'\n[time]\nupdate_window = 5"),
        ("schedule", "nonsense"),
        ("planes.toml", ""),
        ("rules/nukes.toml", include_str!("../../../data/nukes.toml")),
        ("rules/ship.toml", ""),
        ("rules/items.toml.txt", ""),
        ("rules/sect.config", ""),
        ("rules/boats.toml", ""),
        ("rules/.hidden", ""),
        ("pages/House.md", "# House\n\nOur rules.\n"),
        ("pages/Rules.txt", ""),
    ]);
    let warnings = [
        r"rules.ship\.toml is not read: .* must be called ships\.toml",
        r"rules.items\.toml\.txt is not read: .* must be called items\.toml",
        r"rules.sect\.config is not read: .*sectors\.toml",
        r"rules.boats\.toml is not read: .*only for .*ships\.toml",
        r"planes\.toml is not read: .*server\.rules_dir",
        r#"schedule is not read: .*time\.updates = "schedule""#,
        r"pages.Rules\.txt is not read: .*\.md",
        r"config\.toml:5: time\.update_window: it has no effect without time\.updates",
    ];
    let checked = empired(folder.path(), "check");
    assert_shows(&checked, r"\ARead config\.toml\nRead rules.nukes\.toml\nRead pages.House\.md\n");
    assert_hides(&checked, "schedule are sound");
    assert_eq!(checked.matches("Warning: ").count(), warnings.len(), "{checked}");
    let mut reports = vec![checked];
    #[cfg(unix)]
    reports.push(start_log(folder.path()));
    for (report, warning) in reports.iter().flat_map(|report| warnings.map(|warning| (report, warning))) {
        assert_shows(report, warning);
    }
    assert_shows(&refused(folder.path(), "import config.toml"), "^empired: warning: rules.ship.toml is not read");
}

#[test]
fn settings_a_schedule_or_tables_that_are_misnamed_or_misplaced_are_pointed_out() {
    for (file, warning) in [
        ("config.toml.txt", "the settings are read from config.toml"),
        ("econfig", "the settings are read from config.toml"),
        ("game/config.toml", "the settings are read from config.toml"),
        ("game/schedule", "a schedule is schedule, with"),
        ("rules/ships.toml", "server.rules_dir names"),
    ] {
        assert_shows(&empired(folder_with(&[(file, "")]).path(), "check"), &format!("^Warning: .*{warning}"));
    }
    let folder = folder_with(&[("config.toml", "time.updates = 'schedule'"), ("schedule.txt", "")]);
    assert_shows(&refused(folder.path(), "check"), "rename schedule.txt");

    let example = include_str!("../../../config.example.toml");
    for file in ["config.example.toml", "config.toml"] {
        let folder = folder_with(&[(file, example), ("Cargo.toml", ""), ("news.txt", "")]);
        assert_hides(&empired(folder.path(), "check"), "Warning");
    }
}

#[test]
fn a_copy_touches_no_file_but_its_own() {
    let neighbours = ["game1.part", "game1-wal", "game1-shm", "game1-journal", "game2.part", "game2.part-wal", "lock"];
    let folder = folder_with(&neighbours.map(|name| (name, "precious")));
    fs::write(folder.path().join("config.toml"), "server.data_dir = '.'").unwrap();
    empired(folder.path(), SMALL_WORLD);
    assert_shows(&refused(folder.path(), "backup game1"), "would take game1-wal for a part of it");
    empired(folder.path(), "export game1");
    empired(folder.path(), "backup game2");
    assert!(neighbours.iter().all(|name| fs::read(folder.path().join(name)).unwrap() == b"precious"));
    assert!(contents(folder.path()).keys().all(|name| !name.starts_with('.')));

    fs::create_dir(folder.path().join("backups")).unwrap();
    for arguments in ["export --force config.toml", "backup backups/0001-turn-1.db"] {
        assert_shows(&refused(folder.path(), arguments), "the game's own files");
    }
    assert_shows(&refused(folder.path(), "backup -"), "standard output");
    assert_shows(&refused(folder.path(), "backup copies/"), "is not a file");
}

#[cfg(unix)]
#[test]
fn a_name_that_means_something_to_sqlite_is_a_plain_name() {
    let folder = folder_with(&[("config.toml", "server.data_dir = 'file:game?mode=memory'")]);
    empired(folder.path(), SMALL_WORLD);
    for name in ["file:copy.db", ":memory:"] {
        empired(folder.path(), &format!("backup {name}"));
        assert_shows(&empired(folder.path(), &format!("restore {name}")), "back at turn 1");
    }
    assert_eq!(contents(folder.path()).into_keys().collect::<Vec<_>>(), [":memory:", "config.toml", "file:copy.db"]);
    assert_shows(&Process::start(folder.path(), &[]).banner, "^Opened the game");
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_and_one_that_leads_nowhere_is_an_error() {
    use std::os::unix::fs::symlink;
    let folder = folder_with(&[("config.toml", "server.rules_dir = '.'"), ("old.txt", "old")]);
    empired(folder.path(), SMALL_WORLD);
    symlink("old.txt", folder.path().join("latest")).unwrap();
    empired(folder.path(), "export --force latest");
    assert_shows(&fs::read_to_string(folder.path().join("old.txt")).unwrap(), "^config sect");
    for name in ["ships.toml", "config.toml"] {
        let _ = fs::remove_file(folder.path().join(name));
        symlink("gone", folder.path().join(name)).unwrap();
        assert_shows(&refused(folder.path(), "check"), &format!("{name}: cannot read it"));
    }
}

#[cfg(unix)]
#[test]
fn every_file_of_a_game_is_its_owners_alone_even_in_a_folder_that_is_not() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("game")).unwrap();
    let assert_private = |names: &[&str]| {
        for name in names {
            assert_eq!(fs::metadata(folder.path().join(name)).unwrap().permissions().mode() & 0o077, 0, "{name}");
        }
    };
    empired(folder.path(), SMALL_WORLD);
    assert_private(&["game/game.db"]);
    fs::set_permissions(folder.path().join("game/game.db"), fs::Permissions::from_mode(0o644)).unwrap();
    for arguments in ["new --force", "backup copy.db", "export copy.txt"] {
        empired(folder.path(), arguments);
    }
    let _server = Process::start(folder.path(), &[]);
    assert_private(&["game/game.db", "game/game.db-wal", "game/backups", "game/backups/0001-replaced.db"]);
    assert_private(&["copy.db", "copy.txt"]);
}

#[cfg(unix)]
#[test]
fn a_tilde_is_the_home_folder_unless_a_folder_of_that_name_holds_the_game() {
    let folder = folder_with(&[("config.toml", "server.data_dir = '~/game'"), ("home/.profile", "")]);
    let at_home = |arguments: &str| {
        let mut command = std::process::Command::new(super::PROGRAM);
        command.current_dir(&folder).args(arguments.split(' ')).env("HOME", folder.path().join("home"));
        String::from_utf8(command.output().unwrap().stdout).unwrap()
    };
    at_home(SMALL_WORLD);
    assert!(folder.path().join("home/game/game.db").exists() && !folder.path().join("~").exists());
    fs::rename(folder.path().join("home"), folder.path().join("~")).unwrap();
    assert_shows(&at_home("check"), "The game in the folder ~/game is sound");
}

#[test]
fn a_closed_game_warns_of_its_visitor_who_can_be_kept_out() {
    let mut game = Game::generated("players.open_signup = false");
    assert_shows(&empired(game.folder(), "check"), "^Warning: .*log in as visitor.*players.visitors = false");
    game.configure("players.visitors = false");
    game.restart();
    assert_hides(&empired(game.folder(), "check"), "Warning");
    let mut client = Client::connect(game.address());
    client.send("play u visitor x");
    assert_shows(&client.rest(), r"^1 This game takes no visitors\.\n1 Goodbye");
    Person::telnet(&game).enter("visitor").until("This game takes no visitors.");
}

#[test]
fn a_restore_tells_every_country_to_when_and_takes_no_timestamp_back() {
    let (mut game, deity, player) = Game::opened("time.zone = 'UTC'", "");
    deity.hang_up();
    player.hang_up();
    assert!(run(game.folder(), "backup copy.db", "").status.success());
    game.advance(40.0 * 365.0 * 86_400.0);
    let mut deity = game.deity();
    let seen = deity.run("xdump game *").lines().next().unwrap().rsplit(' ').next().unwrap().parse::<u64>().unwrap();
    drop(deity);
    game.stop();
    empired(game.folder(), "restore copy.db");
    game.advance(-40.0 * 365.0 * 86_400.0);
    game.start().unwrap();
    let mut player = game.login("1");
    assert_shows(&player.run("read n"), "rewound the game to Fri Dec 25 12:00:00 2026, in turn 1");
    assert_eq!(player.xdump("sect", &format!("0,0 ?timestamp>{}", seen - 1)).len(), 1);
}
