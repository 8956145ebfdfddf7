//! The saved game: one SQLite database, with a table of encoded chunks for each of the world's tables.

mod checkpoint;
mod header;

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OptionalExtension, params};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::config::{Config, ConfigError};
use crate::world::{Dice, Time, World};
use checkpoint::Checkpointer;
use header::Header;

/// Any change to a stored type takes a new version and a migration: see `docs/architecture.md`.
const FORMAT_VERSION: i32 = 1;
/// "EMPD", which marks a database as ours.
const APPLICATION_ID: i32 = 0x454d_5044;
const DATABASE_FILE: &str = "game.db";
const LOCK_FILE: &str = "lock";

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("another empired is already running the game in {0}: stop it, or set server.data_dir to another folder")]
    Locked(PathBuf),
    #[error("cannot use the game folder {0}: {1}")]
    Folder(PathBuf, std::io::Error),
    #[error("{0}: {1}")]
    Database(PathBuf, String),
    #[error(transparent)]
    Mismatch(#[from] ConfigError),
}

/// What went wrong with the database, before its path is added.
#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error("the saved game is damaged ({0}): restore it from a backup")]
    Damaged(#[from] postcard::Error),
    #[error("this is not an empired game: move it away, or set server.data_dir to another folder")]
    Foreign,
    #[error("it was saved by a newer empired (format {0}; this one reads {FORMAT_VERSION}): upgrade the server")]
    Newer(i32),
}

/// What moves on without any table changing.
#[derive(PartialEq, Serialize, Deserialize)]
struct Pulse {
    /// In whole seconds, so that most commits need not write it.
    now: Time,
    dice: Dice,
}

pub struct Store {
    // Dropped in this order: the last connection to close folds the log into the database.
    checkpointer: Checkpointer,
    database: Connection,
    _lock: File,
    path: PathBuf,
    /// `None` until this run's first commit, which also writes the header.
    saved_pulse: Option<Pulse>,
}

impl Store {
    /// Opens the game folder, making it if need be, and keeps any other server out of it.
    pub fn open(config: &Config) -> Result<Store, StoreError> {
        let folder = config.path(&config.server.data_dir);
        let lock = lock(&folder)?;
        let path = folder.join(DATABASE_FILE);
        let opened = connect(&path, config.server.sync_every_commit)
            .and_then(|database| Ok((database, Checkpointer::start(&path)?)));
        let (database, checkpointer) = opened.map_err(|fault| fault.at(&path))?;
        Ok(Store { checkpointer, database, _lock: lock, path, saved_pulse: None })
    }

    /// The saved game, if there is one.
    pub fn load(&self, config: &'static Config) -> Result<Option<World>, StoreError> {
        let Some(header) = self.read_meta::<Header>("header").map_err(|fault| fault.at(&self.path))? else {
            return Ok(None);
        };
        header.check_fits(config)?;
        let mut world = self.read_world(config).map_err(|fault| fault.at(&self.path))?;
        header.renumber_types(&mut world)?;
        Ok(Some(world))
    }

    fn read_meta<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, Fault> {
        let query =
            self.database.query_row("SELECT value FROM meta WHERE name = ?1", [name], |row| row.get::<_, Vec<u8>>(0));
        Ok(query.optional()?.map(|bytes| postcard::from_bytes(&bytes)).transpose()?)
    }

    fn read_world(&self, config: &'static Config) -> Result<World, Fault> {
        let pulse: Pulse = self.read_meta("pulse")?.ok_or(postcard::Error::DeserializeUnexpectedEnd)?;
        let mut world = World::blank(config, pulse.dice);
        world.set_time(pulse.now);
        for (name, table) in world.tables() {
            let mut query = self.database.prepare(&format!("SELECT chunk, bytes FROM {name} ORDER BY chunk"))?;
            let mut rows = query.query([])?;
            while let Some(row) = rows.next()? {
                table.load(row.get::<_, i64>(0)? as u64, &row.get::<_, Vec<u8>>(1)?)?;
            }
        }
        Ok(world)
    }

    /// Stores every change that has been kept since the last commit, all or nothing.
    pub fn commit(&mut self, world: &mut World) -> Result<(), StoreError> {
        let pulse = Pulse { now: Time(world.now().0 / 1000 * 1000), dice: world.dice.clone() };
        let has_rolled = self.saved_pulse.as_ref().is_none_or(|saved| saved.dice != pulse.dice);
        if has_rolled || world.tables().iter().any(|(_, table)| table.has_unsaved()) {
            self.write(world, pulse).map_err(|fault| fault.at(&self.path))?;
        }
        Ok(())
    }

    fn write(&mut self, world: &mut World, pulse: Pulse) -> Result<(), Fault> {
        const PUT_META: &str = "REPLACE INTO meta VALUES (?1, ?2)";
        let database = &self.database;
        database.prepare_cached("BEGIN IMMEDIATE")?.execute([])?;
        if self.saved_pulse.is_none() {
            for (name, _) in world.tables() {
                database.execute(
                    &format!("CREATE TABLE IF NOT EXISTS {name} (chunk INTEGER PRIMARY KEY, bytes BLOB NOT NULL)"),
                    [],
                )?;
            }
            database.execute(PUT_META, params!["header", postcard::to_stdvec(&Header::of(world.config))?])?;
        }
        if self.saved_pulse.as_ref() != Some(&pulse) {
            database.prepare_cached(PUT_META)?.execute(params!["pulse", postcard::to_stdvec(&pulse)?])?;
        }
        let mut written = 0;
        for (name, table) in world.tables().into_iter().filter(|(_, table)| table.has_unsaved()) {
            let mut put = database
                .prepare_cached(&format!("INSERT INTO {name} VALUES (?1, ?2) ON CONFLICT DO UPDATE SET bytes = ?2"))?;
            let mut outcome = Ok(0);
            table.take_unsaved(&mut |chunk, bytes| {
                if outcome.is_ok() {
                    written += bytes.map_or(0, <[u8]>::len);
                    outcome = match bytes {
                        Some(bytes) => put.execute(params![chunk as i64, bytes]),
                        None => database.execute(&format!("DELETE FROM {name} WHERE chunk = ?1"), [chunk as i64]),
                    };
                }
            })?;
            outcome?;
        }
        database.prepare_cached("COMMIT")?.execute([])?;
        self.saved_pulse = Some(pulse);
        self.checkpointer.note_commit(written);
        Ok(())
    }
}

impl Fault {
    fn at(self, path: &Path) -> StoreError {
        StoreError::Database(path.to_owned(), self.to_string())
    }
}

/// The operating system releases the lock however the process ends.
fn lock(folder: &Path) -> Result<File, StoreError> {
    let unusable = |error| StoreError::Folder(folder.to_owned(), error);
    let mut builder = fs::DirBuilder::new();
    // The game holds the whole map and the password hashes.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder).map_err(unusable)?;
    let file = File::create(folder.join(LOCK_FILE)).map_err(unusable)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(StoreError::Locked(folder.to_owned())),
        Err(TryLockError::Error(error)) => Err(unusable(error)),
    }
}

fn connect(path: &Path, sync_every_commit: bool) -> Result<Connection, Fault> {
    let database = Connection::open(path)?;
    let pragma = |name: &str| database.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    let is_empty = database.query_row("SELECT count(*) FROM sqlite_schema", [], |row| row.get::<_, i64>(0))? == 0;
    match (pragma("application_id")?, pragma("user_version")?) {
        _ if is_empty => {}
        (APPLICATION_ID, FORMAT_VERSION) => {}
        (APPLICATION_ID, version) if version > FORMAT_VERSION => return Err(Fault::Newer(version)),
        _ => return Err(Fault::Foreign),
    }
    database.pragma_update(None, "journal_mode", "WAL")?;
    database.pragma_update(None, "synchronous", if sync_every_commit { "FULL" } else { "NORMAL" })?;
    database.pragma_update(None, "wal_autocheckpoint", checkpoint::BACKSTOP_PAGES)?;
    database.set_prepared_statement_cache_capacity(64);
    if is_empty {
        database.execute_batch(&format!(
            "BEGIN;
             PRAGMA application_id = {APPLICATION_ID};
             PRAGMA user_version = {FORMAT_VERSION};
             CREATE TABLE meta (name TEXT PRIMARY KEY, value BLOB NOT NULL) WITHOUT ROWID;
             COMMIT;"
        ))?;
    }
    Ok(database)
}
