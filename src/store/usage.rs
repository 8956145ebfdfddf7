//! What a game takes on its disk, and when it was last backed up.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use super::backups::{self, Reason};
use crate::world::Stamp;

pub struct Usage {
    /// The bytes of all files in the game's folder, and in the folders within it.
    pub used: u64,
    /// The bytes that the server may still write to that disk, where the system tells.
    pub free: Option<u64>,
    /// The latest automatic backup, and when it was written.
    pub last_backup: Option<(PathBuf, Stamp)>,
}

impl Usage {
    pub fn of(game_folder: &Path) -> Usage {
        let last = backups::list(game_folder).into_iter().rfind(|backup| backup.reason != Reason::Replaced);
        let last_backup = last.and_then(|backup| {
            let written = fs::metadata(&backup.path).ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok()?;
            Some((backup.path, Stamp(written.as_secs().try_into().ok()?)))
        });
        Usage { used: bytes_in(game_folder), free: free_bytes(game_folder), last_backup }
    }
}

/// No link is followed.
fn bytes_in(folder: &Path) -> u64 {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let sizes = entries.filter_map(|entry| {
        let found = entry.metadata().ok()?;
        Some(if found.is_dir() { bytes_in(&entry.path()) } else { found.len() })
    });
    sizes.fold(0, u64::saturating_add)
}

#[cfg(unix)]
fn free_bytes(folder: &Path) -> Option<u64> {
    rustix::fs::statvfs(folder).ok().map(|disk| disk.f_bavail.saturating_mul(disk.f_frsize))
}

#[cfg(not(unix))]
fn free_bytes(_: &Path) -> Option<u64> {
    None
}
