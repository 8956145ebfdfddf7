//! The folder of backups. Each is a whole game, named by a serial number and what it holds: `0007-turn-12.db`.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::files;

pub const FOLDER: &str = "backups";
const EXTENSION: &str = ".db";
/// An unfinished copy that has not grown for this long never will.
const LONGEST_COPY: Duration = Duration::from_secs(600);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// Made before the update that ended this turn.
    Update(i32),
    /// The game as it was until `new`, `import`, `restore` or a migration put another in its place.
    Replaced,
}

#[derive(Debug)]
pub struct Backup {
    /// Later backups have higher numbers, even after the clock or the game has been wound back.
    pub number: u32,
    pub reason: Reason,
    pub path: PathBuf,
}

impl Backup {
    /// The backup at a path, unless the file is not named as backups are.
    fn at(path: PathBuf) -> Option<Backup> {
        let (number, reason) = path.file_name()?.to_str()?.strip_suffix(EXTENSION)?.split_once('-')?;
        let reason = match reason {
            "replaced" => Reason::Replaced,
            _ => Reason::Update(reason.strip_prefix("turn-")?.parse().ok()?),
        };
        Some(Backup { number: number.parse().ok()?, reason, path })
    }
}

/// Whether the server takes a file of this name among the backups for one that it wrote.
pub fn is_own_name(name: &str) -> bool {
    Backup::at(name.into()).is_some()
}

fn files_in(game_folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(game_folder.join(FOLDER)).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// A game's backups, oldest first.
pub fn list(game_folder: &Path) -> Vec<Backup> {
    let mut backups: Vec<Backup> = files_in(game_folder).filter_map(Backup::at).collect();
    backups.sort_by_key(|backup| backup.number);
    backups
}

/// Where the next backup goes. Only the holder of the game's lock may ask.
pub fn next_path(game_folder: &Path, reason: Reason) -> io::Result<PathBuf> {
    let folder = game_folder.join(FOLDER);
    files::make_private_folder(&folder)?;
    let number = list(game_folder).last().map_or(1, |last| last.number.saturating_add(1));
    Ok(folder.join(name(number, reason)))
}

pub fn name(number: u32, reason: Reason) -> String {
    match reason {
        Reason::Update(turn) => format!("{number:04}-turn-{turn}{EXTENSION}"),
        Reason::Replaced => format!("{number:04}-replaced{EXTENSION}"),
    }
}

/// Deletes all but the latest automatic backups, and any copy that a crash cut short.
pub fn prune(game_folder: &Path, keep: usize) -> io::Result<()> {
    let automatic = list(game_folder).into_iter().rev().filter(|backup| backup.reason != Reason::Replaced);
    let is_partial = |path: &PathBuf| {
        let stem = path.file_name().and_then(|name| name.to_str()?.strip_suffix(files::PARTIAL));
        let age = fs::metadata(path).ok().and_then(|file| file.modified().ok()?.elapsed().ok());
        // A fresh one may be that of an `empired backup` into this folder.
        let is_left_over =
            |stem: &str| stem.starts_with(files::PARTIAL_PREFIX) && age.is_some_and(|age| age > LONGEST_COPY);
        stem.is_some_and(|stem| is_own_name(stem) || is_left_over(stem))
    };
    let mut unwanted = automatic.skip(keep).map(|backup| backup.path).chain(files_in(game_folder).filter(is_partial));
    unwanted.try_for_each(|path| files::remove_database(&path))
}
