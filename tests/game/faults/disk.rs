//! A disk that fills up, and a folder that cannot be written.

use std::fs;
use std::path::Path;
use std::process::Command;

use super::kills::{count_answers, history_rows, journal};
use crate::shell::{PROGRAM, backups, contents, empired};
use crate::support::{Client, DEITY, DEITY_PASSWORD, Process, assert_shows, wait_until};

const SERVE: &str = "serve --listen 127.0.0.1:0 --web 127.0.0.1:0";

fn folder_with_game() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("config.toml"), "deity.password = 'peter'").unwrap();
    empired(folder.path(), "new");
    folder
}

/// The program on a disk that is full for any file of this many blocks of 512 bytes.
fn limited(folder: &Path, blocks: u32, arguments: &str) -> Command {
    let mut command = Command::new("sh");
    let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" {arguments}");
    command.current_dir(folder).args(["-c", &script, PROGRAM]);
    command
}

#[track_caller]
fn complaint(mut command: Command) -> String {
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_full_disk_stops_the_server_with_every_answered_order_saved() {
    let folder = folder_with_game();
    let mut server = Process::spawn(folder.path(), limited(folder.path(), 1200, SERVE));
    let deity = Client::login(server.address(), DEITY, DEITY_PASSWORD);
    let answered = count_answers(deity, (0..9999).map(|_| "give i 0,0 1".to_owned()));
    assert!((1..9999).contains(&answered));
    assert_eq!(server.child.wait().unwrap().code(), Some(1));
    let log = fs::read_to_string(folder.path().join("log")).unwrap();
    assert_shows(&log, "^empired: stopped, because the game could not be saved: game/game.db: the disk.*free");

    assert_shows(&complaint(limited(folder.path(), 1, SERVE)), "game.db: the disk.*free");
    let server = Process::start(folder.path(), &[]);
    assert_eq!(Client::login(server.address(), DEITY, DEITY_PASSWORD).total("sect", "0,0", "iron"), answered);
}

#[test]
fn a_full_disk_parts_neither_the_history_nor_the_journal_from_the_save() {
    let folder = folder_with_game();
    let folder = folder.path();
    let mut server = Process::spawn(folder, limited(folder, 1200, SERVE));
    let deity = Client::login(server.address(), DEITY, DEITY_PASSWORD);
    let rows_before = history_rows(folder);
    let answered = count_answers(deity, (0..9999).map(|_| "force".to_owned()));
    assert!((1..9999).contains(&answered));
    assert_eq!(server.child.wait().unwrap().code(), Some(1));

    let server = Process::start(folder, &[]);
    assert_eq!(Client::login(server.address(), DEITY, DEITY_PASSWORD).total("game", "*", "turn"), 1 + answered);
    assert_eq!(history_rows(folder), rows_before + answered);
    assert_eq!(journal(folder, &["update"]).len() as i64, answered);
}

#[test]
fn a_disk_that_is_full_for_the_journal_stops_no_play_and_the_gap_is_told() {
    const BLOCKS: u32 = 4000;
    let folder = folder_with_game();
    let (folder, file) = (folder.path(), folder.path().join("game/journal/00000001.log"));
    let entry = fs::read_to_string(&file).unwrap();
    fs::write(&file, entry.repeat(512 * BLOCKS as usize / entry.len() + 1)).unwrap();
    let server = Process::spawn(folder, limited(folder, BLOCKS, SERVE));
    let mut deity = Client::login(server.address(), DEITY, DEITY_PASSWORD);
    deity.script("give i 0,0 7");
    wait_until(|| deity.run("read n").contains("cannot be written"));
    assert_shows(&deity.run("status"), "entries are being lost");

    fs::write(&file, "").unwrap();
    wait_until(|| deity.run("journal").contains("The journal lacks up to"));
    deity.script("give i 0,0 1");
    assert_shows(&deity.run("journal"), "order: give i 0,0 1$");
    assert_eq!(deity.total("sect", "0,0", "iron"), 8);
}

#[test]
fn a_full_disk_leaves_no_half_of_a_game_or_a_backup() {
    let folder = folder_with_game();
    empired(folder.path(), "backup good.db");
    let everything = || (contents(folder.path()), contents(&folder.path().join("game")), backups(folder.path()));
    let before = everything();
    for arguments in ["new --force", "restore good.db", "backup other.db", "backup --force good.db"] {
        assert_shows(&complaint(limited(folder.path(), 80, arguments)), "the disk.*free");
        assert!(everything() == before, "{arguments}");
    }

    let empty = tempfile::tempdir().unwrap();
    assert_shows(&complaint(limited(empty.path(), 80, SERVE)), "the disk.*free");
    assert!(Process::start(empty.path(), &[]).password().is_some());
}

/// Root may write anywhere, until it gives up that power.
#[cfg(target_os = "linux")]
fn unprivileged(folder: &Path, arguments: &str) -> Command {
    use std::os::unix::fs::MetadataExt;
    let is_root = fs::metadata(folder).unwrap().uid() == 0;
    let mut command = Command::new(if is_root { "setpriv" } else { PROGRAM });
    if is_root {
        command.args(["--bounding-set=-dac_override", "--inh-caps=-dac_override", PROGRAM]);
    }
    command.current_dir(folder).args(arguments.split(' '));
    command
}

#[cfg(target_os = "linux")]
#[test]
fn a_read_only_game_is_refused_and_can_still_be_checked_and_copied() {
    use std::os::unix::fs::PermissionsExt;
    for (path, locked, open) in [("game", 0o500, 0o700), ("game/game.db", 0o400, 0o600), ("game/lock", 0o400, 0o600)] {
        let folder = folder_with_game();
        let set_mode = |mode| fs::set_permissions(folder.path().join(path), fs::Permissions::from_mode(mode)).unwrap();
        let before = contents(&folder.path().join("game"));
        set_mode(locked);
        assert_shows(
            &complaint(unprivileged(folder.path(), SERVE)),
            "^empired: .*game.*must be able to read and write",
        );
        for arguments in ["check", "backup copy.db"] {
            assert!(unprivileged(folder.path(), arguments).output().unwrap().status.success(), "{path}: {arguments}");
        }
        assert!(contents(&folder.path().join("game")) == before, "{path}");
        set_mode(open);
        Process::spawn(folder.path(), unprivileged(folder.path(), SERVE));
    }
}
