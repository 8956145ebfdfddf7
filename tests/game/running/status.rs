//! `status` and `empired status`.

use std::fs::File;

use super::serve;
use crate::shell::{empired, refused};
use crate::support::{Client, Game, Process, assert_hides, assert_shows, wait_until};

#[test]
fn a_deity_sees_the_server_and_a_player_only_the_game() {
    let (mut game, mut deity, mut player) =
        Game::opened("time = { updates = 'interval', zone = 'UTC' }\nserver.backups = 2", "");
    game.advance(3900.0);
    let public = "Phase        running\nTurn         1\nNext update  Sat Dec 26 12:00:00 2026, in 22 hours 55 minutes";
    assert_eq!(player.run("status"), public);
    let status = deity.run("status");
    assert!(status.starts_with(public), "{status}");
    assert_shows(
        &status,
        r"^Logged in +POGO \(#0\), 1 \(#1\)\nDone +nobody\nUptime +1 hour 5 minutes, since Fri Dec 25 12:00:00",
    );
    assert_shows(&status, r"^Last backup +none yet.*\nDisk +[\d.]+ \w+ used by the game, [\d.]+ \w+ free$");
    deity.script("force\ndisable");
    wait_until(|| deity.run("status").contains("0001-turn-1.db"));
    assert_shows(&deity.run("status"), "^Turn +2\nNext update +none until the deity's `enable`");
    assert_shows(&player.run("star"), "ambiguous");
}

#[test]
fn the_shell_tells_a_running_server_from_one_that_was_killed() {
    let (folder, server, _deity) = serve("");
    let status = || empired(folder.path(), "status");
    let player = Client::login(server.address(), "1", "1");
    wait_until(|| status().contains("POGO (#0), 1 (#1)\n"));
    assert_shows(
        &status(),
        &format!("^Server +running, as process {}\nPhase +running\n(.*\n)*Uptime ", server.child.id()),
    );
    player.hang_up();
    wait_until(|| status().contains("POGO (#0)\n"));

    drop(server);
    assert_shows(&status(), "^Server +not running.*\nPhase +running\nTurn +1\n(.*\n)*Disk ");
    assert_hides(&status(), "Logged in|Uptime");

    // Somebody is looking just as the server starts.
    let looking = File::open(folder.path().join("game/status.lock")).unwrap();
    looking.lock_shared().unwrap();
    let _server = Process::start(folder.path(), &[]);
    drop(looking);
    wait_until(|| status().contains("Logged in    nobody"));

    assert_shows(&refused(tempfile::tempdir().unwrap().path(), "status"), "no game");
}
