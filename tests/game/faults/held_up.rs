//! The real program against what could hold it up: a stopped terminal, another program's lock, a hook that hangs, and
//! a signal at its very start.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::support::{Client, DEITY, DEITY_PASSWORD, Game, Process, assert_shows, command, wait_until};

const SETTINGS: &str = "deity.password = 'peter'\nworld.generator = 'blank'\nserver.backups = 0";

fn folder_with(settings: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("config.toml"), format!("{SETTINGS}\n{settings}")).unwrap();
    folder
}

fn make_fifo(path: &Path) {
    assert!(Command::new("mkfifo").arg(path).status().unwrap().success());
}

/// A server whose standard output and error are one pipe that nobody reads, as a terminal is after Ctrl-S.
/// Its hook has filled the pipe and the log's queue.
fn server_with_stopped_terminal(folder: &Path) -> (Process, impl BufRead + use<>) {
    let (output, input) = std::io::pipe().unwrap();
    let child = command(folder, &[]).stdout(input.try_clone().unwrap()).stderr(input).spawn().unwrap();
    let (mut output, mut server) = (BufReader::new(output), Process { child, banner: String::new() });
    while !server.banner.contains("As deity") {
        assert!(output.read_line(&mut server.banner).unwrap() > 0, "{}", server.banner);
    }
    for turn in 2..4 {
        let mut deity = Client::login(server.address(), DEITY, DEITY_PASSWORD);
        deity.script("force");
        assert_eq!(deity.total("game", "*", "turn"), turn);
        deity.hang_up();
    }
    (server, output)
}

const TALKATIVE_HOOK: &str = "time.pre_update_hook = 'seq 40000'";

#[test]
fn a_stopped_terminal_holds_up_nobody_and_the_lines_that_it_missed_are_counted() {
    let folder = folder_with(TALKATIVE_HOOK);
    let (_server, output) = server_with_stopped_terminal(folder.path());
    let count = output.lines().map(Result::unwrap).find(|line| line.contains("dropped")).unwrap();
    assert_shows(&count, r"^The log dropped \d{4,} lines");
}

#[test]
fn a_stopped_terminal_does_not_keep_the_server_from_stopping() {
    let folder = folder_with(TALKATIVE_HOOK);
    let (mut server, _output) = server_with_stopped_terminal(folder.path());
    server.signal("TERM");
    wait_until(|| server.child.try_wait().unwrap().is_some());
    assert!(server.child.wait().unwrap().success());
}

#[test]
fn an_order_waits_for_another_programs_lock_and_the_log_names_the_remedy() {
    let folder = folder_with("");
    let server = Process::start(folder.path(), &[]);
    let mut deity = Client::login(server.address(), DEITY, DEITY_PASSWORD);
    let other = rusqlite::Connection::open(folder.path().join("game/game.db")).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    let ordering = std::thread::spawn(move || {
        deity.script("give i 0,0 7");
        deity.total("sect", "0,0", "iron")
    });
    wait_until(|| fs::read_to_string(folder.path().join("log")).unwrap().contains("close it within a minute"));
    assert!(!ordering.is_finished());
    drop(other);
    assert_eq!(ordering.join().unwrap(), 7);
}

#[test]
fn a_hook_that_times_out_is_ended_with_its_children() {
    let game =
        Game::blank("time = { pre_update_hook = '(echo alive; sleep 600) > held & wait', pre_update_timeout = 2 }");
    let fifo = game.folder().join("held");
    make_fifo(&fifo);
    // This ends when the last process that holds the pipe open has.
    let reading = std::thread::spawn(move || fs::read_to_string(fifo).unwrap());
    game.deity().script("force");
    wait_until(|| reading.is_finished());
    assert_eq!(reading.join().unwrap(), "alive\n");
}

#[test]
fn a_hangup_signal_while_the_settings_are_being_read_does_not_kill_the_server() {
    let folder = tempfile::tempdir().unwrap();
    let settings = folder.path().join("config.toml");
    make_fifo(&settings);
    let child = command(folder.path(), &[]).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut server = Process { child, banner: String::new() };
    // Opening it waits until the server reads it.
    let mut file = File::options().write(true).open(settings).unwrap();
    server.signal("HUP");
    file.write_all(SETTINGS.as_bytes()).unwrap();
    drop(file);
    let mut start = [0; 16];
    server.child.stdout.take().unwrap().read_exact(&mut start).unwrap();
    assert_eq!(&start, b"Made a new world");
}
