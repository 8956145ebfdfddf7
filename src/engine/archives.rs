//! Reading the recaps of past games. All of it goes to the disk, so it is not for the actor.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::config::Config;
use crate::store::{archive, game_folder};

/// A recap's headline and summary lie within so many bytes of its start.
const OPENING_BYTES: u64 = 64 << 10;

/// The number and the start of the recap of up to `most` games whose numbers are below `before`, newest first.
pub fn openings(config: &Config, before: u32, most: usize) -> Vec<(u32, String)> {
    let earlier = archive::list(&game_folder(config)).into_iter().rev().filter(|&(number, _)| number < before);
    earlier.filter_map(|(number, folder)| Some((number, read(&folder, OPENING_BYTES)?))).take(most).collect()
}

/// The recap of a game, if it has one that can be read.
pub fn recap(config: &Config, number: u32) -> Option<String> {
    let (_, folder) = archive::list(&game_folder(config)).into_iter().find(|&(found, _)| found == number)?;
    read(&folder, u64::MAX)
}

fn read(folder: &Path, most_bytes: u64) -> Option<String> {
    let mut bytes = Vec::new();
    File::open(folder.join(archive::RECAP_FILE)).ok()?.take(most_bytes).read_to_end(&mut bytes).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}
