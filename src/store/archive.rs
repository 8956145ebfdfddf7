//! The archives of ended games. Each is a folder named by its number, such as `archives/0003`.

use std::fs;
use std::path::{Path, PathBuf};

use super::error::{StoreError, on_file};
use super::files::{self, DATABASE_FILE};
use super::{Saved, game_folder};
use crate::config::Config;

pub const FOLDER: &str = "archives";
pub const RECAP_FILE: &str = "recap.html";
/// Holds the seed of the world's weather, by which a restored or repeated world is known to be the same.
pub const WORLD_FILE: &str = "world";
/// An archive is put together under this name, so a numbered one is whole.
const STAGING_FOLDER: &str = ".new";

/// The archives in a game's folder, with their numbers, oldest first.
pub fn list(game_folder: &Path) -> Vec<(u32, PathBuf)> {
    let entries = fs::read_dir(game_folder.join(FOLDER)).into_iter().flatten().flatten();
    let numbered = entries.filter_map(|entry| Some((entry.file_name().to_str()?.parse().ok()?, entry.path())));
    let mut archives: Vec<(u32, PathBuf)> = numbered.collect();
    archives.sort();
    archives
}

pub fn next_number(game_folder: &Path) -> u32 {
    list(game_folder).last().map_or(1, |(number, _)| number.saturating_add(1))
}

pub fn path(config: &Config, number: u32) -> PathBuf {
    game_folder(config).join(FOLDER).join(format!("{number:04}"))
}

/// Whether an archive is of the world whose weather has this seed.
pub fn is_of(folder: &Path, weather_seed: u64) -> bool {
    fs::read_to_string(folder.join(WORLD_FILE)).is_ok_and(|seed| seed == weather_seed.to_string())
}

/// Writes the game as last committed, and its recap, to the archive of this number, unless that is there. Returns the
/// archive's folder.
pub fn write(config: &'static Config, number: u32) -> Result<PathBuf, StoreError> {
    let folder = path(config, number);
    if folder.join(DATABASE_FILE).exists() {
        return Ok(folder);
    }
    let staging = folder.with_file_name(STAGING_FOLDER);
    on_file(&staging, || {
        files::unless_missing(fs::remove_dir_all(&staging))?;
        Ok(files::make_private_folder(&staging)?)
    })?;
    let saved = Saved::of(config)?;
    saved.copy_to(&staging.join(DATABASE_FILE))?;
    let world = saved.load(config)?;
    saved.write_recap(&world, &staging.join(RECAP_FILE))?;
    on_file(&staging, || Ok(fs::write(staging.join(WORLD_FILE), world.state.weather_seed.to_string())?))?;
    on_file(&folder, || {
        fs::rename(&staging, &folder)?;
        files::sync_folder_of(&folder);
        Ok(())
    })?;
    Ok(folder)
}
