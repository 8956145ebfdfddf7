//! Deleting the oldest archives and replaced games, as far as `server.keep_archives` and `server.keep_replaced` say.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::archive;
use super::backups::{self, Reason};
use super::files::{self, DATABASE_FILE, game_folder};
use crate::config::Config;

/// Prunes both, and returns a warning for each that cannot be deleted. Only the holder of the game's lock may ask.
pub fn prune(config: &Config) -> Vec<String> {
    let folder = game_folder(config);
    let replaced = backups::list(&folder).into_iter().filter(|backup| backup.reason == Reason::Replaced);
    let replaced = replaced.filter(|backup| is_own(&backup.path, &backups::name(backup.number, backup.reason)));
    let replaced = replaced.map(|backup| backup.path).collect();
    let mut warnings = remove_oldest(replaced, config.server.keep_replaced, files::remove_database);

    let is_archive = |(number, path): &(u32, PathBuf)| {
        *path == archive::path(config, *number) && !path.is_symlink() && path.join(DATABASE_FILE).exists()
    };
    let archives = archive::list(&folder).into_iter().filter(is_archive).map(|(_, path)| path).collect();
    warnings.extend(remove_oldest(archives, config.server.keep_archives, remove_archive));
    warnings
}

/// Deletes what the server put into an archive, and its folder if that leaves it empty.
fn remove_archive(folder: &Path) -> io::Result<()> {
    for file in [archive::RECAP_FILE, archive::WORLD_FILE] {
        files::unless_missing(fs::remove_file(folder.join(file)))?;
    }
    files::remove_database(&folder.join(DATABASE_FILE))?;
    match fs::remove_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::DirectoryNotEmpty => Ok(()),
        removed => files::unless_missing(removed),
    }
}

/// Whether a file is named exactly as the server would name it, and is no link to something of the deity's.
fn is_own(path: &Path, name: &str) -> bool {
    path.ends_with(name) && !path.is_symlink()
}

fn remove_oldest(mut oldest_first: Vec<PathBuf>, keep: i32, remove: fn(&Path) -> io::Result<()>) -> Vec<String> {
    oldest_first.truncate(if keep == 0 { 0 } else { oldest_first.len().saturating_sub(keep as usize) });
    let mut warnings = Vec::new();
    for path in oldest_first {
        match remove(&path) {
            Ok(()) => tracing::info!("{} is pruned", path.display()),
            Err(error) => warnings.push(format!("{} cannot be pruned: {error}.", path.display())),
        }
    }
    warnings
}
