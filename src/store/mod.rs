//! The saved game: one SQLite database, with a table of encoded chunks for each of the world's tables.

pub mod archive;
mod backup_writer;
mod backups;
mod beacon;
mod checkpoint;
mod checksum;
mod error;
mod files;
mod header;
mod history_table;
mod meta;
mod migrate;
mod pruning;
mod replace;
mod saved;
mod usage;
mod writer;

use std::fs::File;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

pub use backups::{Backup, Reason, list as list_backups};
pub use beacon::{Beacon, Presence, Sighting, look_for_server};
pub use error::StoreError;
pub use files::{
    CERTIFICATE_FILE, CERTIFICATE_KEY_FILE, DATABASE_FILE, HOST_KEY_FILE, folder_of, game_folder, is_own_file,
    write_whole,
};
pub use files::{JOURNAL_FOLDER, if_there, make_private_folder, private_file};
pub use pruning::prune;
pub use replace::Installed;
pub use saved::Saved;
pub use usage::Usage;

use crate::config::Config;
use crate::history::{History, Recorder};
use crate::world::{Dice, Time, World};
use backup_writer::BackupWriter;
use checkpoint::Checkpointer;
use checksum::Checksum;
use error::on_file;
use writer::Writer;

/// "EMPD", which marks a database as ours.
const APPLICATION_ID: i32 = 0x454d_5044;

/// The part of the world that changes without any table changing.
#[derive(PartialEq, Serialize, Deserialize)]
struct ClockAndDice {
    /// The world's time in whole seconds, so that most commits need not write it.
    now: Time,
    dice: Dice,
}

/// The right to change a game's folder, which one process has at a time.
pub struct Store {
    /// The open game, once one has been loaded or first committed.
    connections: Option<Connections>,
    _lock: File,
    folder: PathBuf,
}

/// The connections to a running game, in the order of their closing: the last folds the log into the database.
struct Connections {
    backup_writer: BackupWriter,
    checkpointer: Checkpointer,
    writer: Writer,
    recorder: Recorder,
    path: PathBuf,
}

impl Store {
    /// Opens the game folder, making it if need be, and keeps any other server out of it.
    pub fn open(config: &Config) -> Result<Store, StoreError> {
        let folder = game_folder(config);
        let lock = files::lock(&folder)?;
        #[cfg(unix)]
        files::make_private(&folder);
        Ok(Store { connections: None, _lock: lock, folder })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The saved game, if there is one. Nothing is written to a save until all of it has been found sound.
    pub fn load(&mut self, config: &'static Config) -> Result<Option<World>, StoreError> {
        let Some(saved) = Saved::find(config)? else { return Ok(None) };
        let world = saved.load(config)?;
        self.connect(&world, saved.into_current()?)?;
        Ok(Some(world))
    }

    fn connect(&mut self, world: &World, checksum: Checksum) -> Result<(), StoreError> {
        let path = self.folder.join(DATABASE_FILE);
        let (writer, checkpointer) = on_file(&path, || {
            Ok((Writer::open(&path, checksum, world.config.server.sync_every_commit)?, Checkpointer::start(&path)?))
        })?;
        let recorder = Recorder::resume(writer.history().clone(), world);
        let backup_writer = BackupWriter::start(&self.folder);
        self.connections = Some(Connections { backup_writer, checkpointer, writer, recorder, path });
        Ok(())
    }

    /// Stores every change that has been kept since the last commit, all or nothing. A world that was not loaded
    /// is [installed](Store::install).
    pub fn commit(&mut self, world: &mut World) -> Result<(), StoreError> {
        let Some(Connections { backup_writer, checkpointer, writer, recorder, path }) = &mut self.connections else {
            let installed = self.install(world)?;
            return self.connect(world, installed.checksum);
        };
        if let Some(written) = on_file(path, || writer.commit(world, recorder.history()))? {
            checkpointer.note_commit(written);
            backup_writer.note_commit(written);
        }
        Ok(())
    }

    /// The open game's history, with what has yet to be committed.
    pub fn history(&self) -> History {
        self.connections.as_ref().map(|open| open.recorder.history().clone()).unwrap_or_default()
    }

    /// Adds to the open game's history. The next commit stores that, together with the world.
    pub fn recorder(&mut self) -> Option<&mut Recorder> {
        self.connections.as_mut().map(|open| &mut open.recorder)
    }

    /// Orders a backup of the game as last committed, for an update is about to end this turn.
    pub fn back_up(&mut self, world: &World) {
        if let (Some(connections), keep @ 1..) = (&mut self.connections, world.config.server.backups as usize) {
            connections.backup_writer.hold(world.state.turn, keep);
        }
    }
}

#[cfg(test)]
mod tests;
