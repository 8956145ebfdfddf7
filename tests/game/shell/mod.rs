//! The subcommands of `empired`, run as a deity runs them.

mod backups;
mod export;
mod files;
mod installation;
mod new;
mod upkeep;
mod wolfpack;

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_empired");

pub fn run(folder: &Path, arguments: &str, input: &str) -> Output {
    let mut command = Command::new(PROGRAM);
    command.current_dir(folder).args(arguments.split(' ')).env("TZ", "UTC");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // It may have ended without reading.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    child.wait_with_output().unwrap()
}

/// What a subcommand that succeeds prints.
#[track_caller]
pub fn empired(folder: &Path, arguments: &str) -> String {
    let output = run(folder, arguments, "");
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The complaint of one that fails.
#[track_caller]
pub fn refused(folder: &Path, arguments: &str) -> String {
    let output = run(folder, arguments, "");
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{arguments}: {complaint}");
    complaint
}

/// The files of a folder that hold a game's data, by name. SQLite's index of its log holds none.
pub fn contents(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let files = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let named = files.filter_map(|path| Some((path.file_name()?.to_str()?.to_owned(), fs::read(&path).ok()?)));
    named.filter(|(name, bytes)| !bytes.is_empty() && !name.ends_with("-shm")).collect()
}

pub fn backups(folder: &Path) -> Vec<String> {
    contents(&folder.join("game/backups")).into_keys().collect()
}
