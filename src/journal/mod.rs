//! The journal: who did what and when, as lines of text in the game's folder, apart from the save.
//!
//! `entry` has the form of a line, `files` keeps the folder within its size, `writer` is the thread that writes for a
//! server, and `search` reads. What a command keeps secret never gets this far: see `commands/framework/transcript.rs`.

mod entry;
mod files;
mod search;
mod writer;

pub use entry::{Author, Batch, Entry, Kind};
pub use search::{Filter, Found, Reader, search};
pub use writer::{Journal, Writer};

use crate::world::{Time, World};

/// Records what a subcommand has done to a game that no server is running. The caller holds the game's lock.
pub fn record_offline(world: &World, time: Time, text: &str) -> Result<(), String> {
    let config = world.config;
    if !config.journal.enabled {
        return Ok(());
    }
    let mut batch = Batch::default();
    batch.add(time, Some(world.state.turn), Author::SERVER, Kind::Shell, text);
    let folder = files::folder(config);
    let written = files::Files::new(folder.clone()).append(&mut batch.lines.as_str(), files::most_bytes(config));
    written.map_err(|error| files::cannot_write(&folder, &error))
}
