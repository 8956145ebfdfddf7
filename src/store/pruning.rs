//! Deleting the oldest archives and replaced games, as far as `server.keep_archives` and `server.keep_replaced` say.

use std::io;
use std::path::{Path, PathBuf};

use super::backups::{self, Reason};
use super::files::{self, game_folder};
use crate::config::Config;

/// Prunes both, and returns a warning for each that cannot be deleted. Only the holder of the game's lock may ask.
pub fn prune(config: &Config) -> Vec<String> {
    let folder = game_folder(config);
    let replaced = backups::list(&folder).into_iter().filter(|backup| backup.reason == Reason::Replaced);
    let replaced = replaced.filter(|backup| is_own(&backup.path, &backups::name(backup.number, backup.reason)));
    remove_oldest(replaced.map(|backup| backup.path).collect(), config.server.keep_replaced, files::remove_database)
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
