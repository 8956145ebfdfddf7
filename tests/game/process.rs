//! The real program, started from a shell and stopped by signals.

use std::fs;

use crate::support::{Client, Process, assert_hides, assert_shows, refusal};

#[test]
fn the_first_start_needs_nothing_and_kill_9_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let first = Process::start(folder.path(), &[]);
    assert_shows(&first.banner, r"64 by 32(.*\n)+.*telnet 127\.0\.0\.1 \d+ +and type new \(8 free\)");
    let password = first.password().unwrap();
    assert_shows(&refusal(folder.path(), &["serve"]), "another empired is already running the game in game");

    let mut guesser = Client::connect(first.address());
    guesser.send("play u POGO wrong-guess");
    guesser.hang_up();
    Client::login(first.address(), "POGO", &password).script("add 20 Arden open-sesame p\ngive i 0,0 77");
    drop(first);

    let files = ["log", "game/game.db", "game/game.db-wal"].map(|file| fs::read(folder.path().join(file)).unwrap());
    let stored = String::from_utf8_lossy(&files.concat()).into_owned();
    assert!(stored.contains("$argon2id$") && stored.contains("wrong password"));
    assert!([&password, "open-sesame", "wrong-guess"].iter().all(|secret| !stored.contains(secret)));

    let second = Process::start(folder.path(), &["serve"]);
    assert_hides(&second.banner, "password");
    assert_eq!(Client::login(second.address(), "POGO", &password).total("sect", "0,0", "iron"), 77);
}

#[cfg(unix)]
#[test]
fn a_signal_tells_the_players_and_stops_the_server_cleanly() {
    for signal in ["INT", "TERM"] {
        let folder = tempfile::tempdir().unwrap();
        let mut server = Process::start(folder.path(), &[]);
        let mut player = Client::login(server.address(), "1", "1");
        player.run("break");
        player.until_question("march 0");
        server.signal(signal);
        assert_shows(&player.rest(), r"\Ad The server is stopping.*\n(1 .*\n)*1 Goodbye\.\n3 ");
        drop(player);
        assert!(server.child.wait().unwrap().success());
        assert!(!folder.path().join("game/game.db-wal").exists());
    }
}

#[cfg(unix)]
#[test]
fn a_hangup_signal_reads_the_schedule_again_and_shutdown_ends_the_process() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("config.toml"), "time.updates = 'schedule'").unwrap();
    fs::write(folder.path().join("schedule"), "").unwrap();
    let mut server = Process::start(folder.path(), &[]);
    let mut deity = Client::login(server.address(), "POGO", &server.password().unwrap());
    fs::write(folder.path().join("schedule"), "every day").unwrap();
    server.signal("HUP");
    assert!((0..10_000).any(|_| deity.xdump("updates", "*").len() == 15));
    deity.send("shutdown 0 n");
    assert_shows(&deity.rest(), "The server is stopping(.*\n)+3 ");
    drop(deity);
    assert!(server.child.wait().unwrap().success());
}

#[cfg(unix)]
#[test]
fn a_scheduled_time_that_the_clocks_skip_or_repeat_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("config.toml"), "time.updates = 'schedule'").unwrap();
    for (time, why) in [("2027-03-28 02:30", "never comes"), ("2027-10-31 02:30", "comes twice")] {
        fs::write(folder.path().join("schedule"), time).unwrap();
        let output =
            crate::support::command(folder.path(), &[]).env("TZ", "CET-1CEST,M3.5.0,M10.5.0/3").output().unwrap();
        assert_shows(&String::from_utf8_lossy(&output.stderr), &format!("^empired: schedule:1: .*{why}"));
    }
}

#[test]
fn a_config_file_is_found_and_its_paths_start_at_its_folder() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("etc")).unwrap();
    fs::write(folder.path().join("etc/mine.toml"), "[world]\ncountries = 3").unwrap();
    let server = Process::start(folder.path(), &["serve", "--config", "etc/mine.toml", "--blitz"]);
    assert_shows(&server.banner, r"\(3 free\)");
    assert!(folder.path().join("etc/game/game.db").exists());
    let version = Client::login(server.address(), "visitor", "x").run("version");
    assert_shows(&version, r"time unit is (4\.8|5) seconds long(.*\n)+Options enabled in this game:\n.*BLITZ");

    fs::write(folder.path().join("config.toml"), "[time]\ntick_second = 1").unwrap();
    assert_shows(
        &refusal(folder.path(), &[]),
        r"^empired: config\.toml:2: time\.tick_second: .*Did you mean tick_seconds",
    );
    assert_shows(&refusal(folder.path(), &["--config", "missing.toml"]), "missing.toml: cannot read it");
}

#[test]
fn a_world_that_cannot_fit_gets_advice_and_leaves_no_game() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("config.toml"), "[world]\ncountries = 60").unwrap();
    assert_shows(&refusal(folder.path(), &[]), r"world\.width = \d+");
    fs::remove_file(folder.path().join("config.toml")).unwrap();
    assert!(Process::start(folder.path(), &[]).password().is_some());
}
