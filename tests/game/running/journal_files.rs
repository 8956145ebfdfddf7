//! The journal's files: their size and privacy, damage to them, and reading them beside a server.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use super::serve;
use crate::shell::{PROGRAM, contents, empired, run};
use crate::support::{Client, Game, assert_hides, assert_shows, wait_until};

/// Has about this many kilobytes recorded.
fn flood(client: &mut Client, word: &str, kilobytes: usize) {
    for number in 0..kilobytes / 4 {
        client.run(&format!("echo {word}{number} {}", "x".repeat(4000)));
    }
}

#[test]
fn the_journal_keeps_to_its_size_and_a_flood_pushes_out_only_its_own_entries() {
    let (game, mut deity, mut player) = Game::opened("journal.max_mb = 1", "echo worth keeping");
    let folder = game.folder().join("game/journal");
    deity.run("journal");
    fs::write(folder.join("1.log"), "the deity's").unwrap();
    flood(&mut player, "flood", 3000);
    assert_shows(&deity.run("journal * * worth keeping"), "order: echo worth keeping");
    let size: usize = contents(&folder).values().map(Vec::len).sum();
    assert!((800_000..=1 << 20).contains(&size), "{size}");
    let journal = empired(game.folder(), "journal --country 1");
    assert_hides(&journal, "flood0 ");
    assert_shows(&journal, "flood748 .*\n.*flood749 ");
    assert!(folder.join("1.log").exists());
    #[cfg(unix)]
    for path in [folder.join("00000001.log"), folder] {
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&fs::metadata(path).unwrap()) & 0o077, 0);
    }
}

#[test]
fn a_damaged_journal_is_reported_and_written_on() {
    let mut game = Game::blank("");
    game.deity().run("echo before");
    game.stop();
    let mut file = fs::OpenOptions::new().append(true).open(game.folder().join("game/journal/00000001.log")).unwrap();
    file.write_all(b"\xff\0\x1b[2J\n2026-12-25T12:00:00.000Z\t1\tcut sh").unwrap();
    game.start().unwrap();
    assert_shows(
        &game.deity().run("journal"),
        "echo before(.*\n)*.*server has started(.*\n)*Left out: 2 damaged lines",
    );
    let shell = run(game.folder(), "journal", "");
    assert!(shell.status.success());
    assert_shows(&String::from_utf8(shell.stderr).unwrap(), "Left out: 2 damaged lines");
}

#[test]
fn a_journal_that_cannot_be_written_stops_nothing_and_says_what_it_lacks() {
    let game = Game::blank("");
    let (mut deity, folder) = (game.deity(), game.folder().join("game/journal"));
    deity.run("journal");
    wait_until(|| {
        let _ = fs::remove_dir_all(&folder);
        fs::write(&folder, "in the way").is_ok()
    });
    assert_eq!(deity.run("echo lost"), "lost");
    assert_shows(&deity.run("journal"), "cannot be written: .* The game goes on");
    assert_shows(&deity.run("status"), "^Journal +The journal in .* cannot be written");
    assert_eq!(deity.run("read y").matches("cannot be written").count(), 1);

    fs::remove_file(&folder).unwrap();
    deity.run("echo kept");
    assert_shows(&deity.run("journal"), r"server: The journal lacks up to \d lines here.\n(.*\n)*.*echo kept");
    assert_hides(&deity.run("status"), "Journal");
}

#[test]
fn the_shell_follows_a_running_server_across_files_and_ends_quietly_on_a_closed_pipe() {
    let (folder, server, mut deity) = serve("journal.max_mb = 1");
    let mut command = Command::new(PROGRAM);
    command.current_dir(folder.path()).args(["journal", "--follow", "--country", "POGO", "--since", "1h"]);
    let mut follower = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(follower.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_shows(&lines.next().unwrap(), "login: as tester");
    flood(&mut deity, "n", 200);
    for number in 0..50 {
        assert!(lines.next().unwrap().contains(&format!("order: echo n{number} ")));
    }
    drop(lines);
    wait_until(|| deity.run("echo more") == "more" && follower.try_wait().unwrap().is_some());
    let ended = follower.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));

    // What has been written is there after `kill -9`, with no clean stop.
    deity.script("echo last\njournal * * nothing");
    drop(server);
    assert_shows(&empired(folder.path(), "journal"), r"echo last\n.*journal \*\*\*\n\z");
}
