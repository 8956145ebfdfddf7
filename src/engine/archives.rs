//! Reading the recaps of past games. All of it goes to the disk, so it is not for the actor.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::config::Config;
use crate::store::{archive, game_folder};
use crate::world::{Phase, World};

/// A recap's headline and summary lie within so many bytes of its start.
const OPENING_BYTES: u64 = 64 << 10;

/// The archives that strangers may see.
#[derive(Clone, Copy)]
pub struct Archives {
    config: &'static Config,
    /// The weather's seed of a world that is being played. A recap from before a `restore` would show its whole map.
    in_play: Option<u64>,
}

impl Archives {
    pub fn beside(world: &World) -> Archives {
        Archives { config: world.config, in_play: (world.phase() != Phase::Ended).then_some(world.state.weather_seed) }
    }

    /// The number and the start of the recap of up to `most` games whose numbers are below `before`, newest first.
    pub fn openings(self, before: u32, most: usize) -> Vec<(u32, String)> {
        let earlier = self.newest_first(|number| number < before);
        earlier.filter_map(|(number, folder)| Some((number, read(&folder, OPENING_BYTES)?))).take(most).collect()
    }

    /// The recap of a game, if it has one that can be read.
    pub fn recap(self, number: u32) -> Option<String> {
        read(&self.newest_first(|found| found == number).next()?.1, u64::MAX)
    }

    fn newest_first(self, is_wanted: impl Fn(u32) -> bool) -> impl Iterator<Item = (u32, PathBuf)> {
        let is_past = move |folder: &Path| self.in_play.is_none_or(|seed| !archive::is_of(folder, seed));
        let all = archive::list(&game_folder(self.config)).into_iter().rev();
        all.filter(move |(number, folder)| is_wanted(*number) && is_past(folder))
    }
}

fn read(folder: &Path, most_bytes: u64) -> Option<String> {
    let mut bytes = Vec::new();
    File::open(folder.join(archive::RECAP_FILE)).ok()?.take(most_bytes).read_to_end(&mut bytes).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}
