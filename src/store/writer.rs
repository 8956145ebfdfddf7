//! The one connection that writes a game.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, MAIN_DB, OpenFlags, params};

use super::checksum::Checksum;
use super::error::Fault;
use super::header::Header;
use super::meta::{self, CHECKSUM, CLOCK_AND_DICE, HEADER};
use super::migrate::FORMAT_VERSION;
use super::{APPLICATION_ID, ClockAndDice, checkpoint, files, history_table};
use crate::history::History;
use crate::world::{Logged, Time, World};

/// A commit of this many chunks at most keeps them in `meta`, until they fill about what is left of its page.
const FEW_CHUNKS: usize = 4;
const ROOM_IN_META: usize = 2400;
const ROW_OVERHEAD: usize = 24;
/// A lock that another connection holds is tried again this often: for a second in silence, and for a minute in all.
const LOCK_POLL: Duration = Duration::from_millis(2);
const SILENT_TRIES: i32 = 500;
const MOST_TRIES: i32 = 30_000;

pub struct Writer {
    database: Connection,
    checksum: Checksum,
    /// The clock and dice as last committed. Until the first commit, which also writes the header, there are none.
    saved_clock_and_dice: Option<ClockAndDice>,
    /// The size of each chunk that this connection has put in `meta`.
    in_meta: BTreeMap<(&'static str, u64), usize>,
    /// The history that the save had when it was opened.
    history: History,
    /// How many entries of the history the save has.
    saved_entries: usize,
}

impl Writer {
    /// Makes a database where there is no file yet.
    pub fn create(path: &Path) -> Result<Writer, Fault> {
        // SQLite gives its log the permissions of the database.
        files::private_file().create_new(true).open(path)?;
        let writer = Writer::on(connect_to_existing(path, true)?, Checksum::default(), History::default());
        writer.database.execute_batch(&format!(
            "PRAGMA application_id = {APPLICATION_ID};
             PRAGMA user_version = {FORMAT_VERSION};
             {};",
            meta::CREATE
        ))?;
        Ok(writer)
    }

    /// Opens a game that has been read, and found to have this checksum.
    pub fn open(path: &Path, checksum: Checksum, sync_every_commit: bool) -> Result<Writer, Fault> {
        let database = connect_to_existing(path, sync_every_commit)?;
        let history = history_table::read(&database)?;
        Ok(Writer::on(database, checksum, history))
    }

    fn on(database: Connection, checksum: Checksum, history: History) -> Writer {
        let saved_entries = history.stored().len();
        Writer { database, checksum, saved_clock_and_dice: None, in_meta: BTreeMap::new(), history, saved_entries }
    }

    /// The history that the save had when it was opened.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// Stores every change that has been kept since the last commit, and the new entries of `history`, all or nothing.
    /// Returns the size of the rows, unless there was nothing to store.
    pub fn commit(&mut self, world: &mut World, history: &History) -> Result<Option<usize>, Fault> {
        let clock_and_dice = ClockAndDice { now: Time(world.now().0 / 1000 * 1000), dice: world.dice.clone() };
        // The time is stored too, since a client may be about to see it as a timestamp.
        let has_moved = self.saved_clock_and_dice.as_ref() != Some(&clock_and_dice);
        let chunks: usize = world.tables().iter().map(|(_, table)| table.unsaved_count()).sum();
        let has_news = chunks > 0 || history.stored().len() > self.saved_entries;
        (has_moved || has_news).then(|| self.write(world, history, clock_and_dice, chunks <= FEW_CHUNKS)).transpose()
    }

    fn write(
        &mut self,
        world: &mut World,
        history: &History,
        clock_and_dice: ClockAndDice,
        is_small: bool,
    ) -> Result<usize, Fault> {
        self.database.prepare_cached("BEGIN IMMEDIATE")?.execute([])?;
        if self.saved_clock_and_dice.is_none() {
            for name in world.tables().into_iter().map(|(name, _)| name).chain([history_table::TABLE]) {
                self.database.execute(
                    &format!("CREATE TABLE IF NOT EXISTS {name} (chunk INTEGER PRIMARY KEY, bytes BLOB NOT NULL)"),
                    [],
                )?;
            }
            self.put_meta(HEADER, &postcard::to_stdvec(&Header::of(world.config))?)?;
        }
        let room = if is_small { ROOM_IN_META } else { 0 };
        if self.saved_clock_and_dice.is_none() || self.in_meta.values().sum::<usize>() > room {
            meta::fold(&self.database)?;
            self.in_meta.clear();
        }
        if self.saved_clock_and_dice.as_ref() != Some(&clock_and_dice) {
            self.put_meta(CLOCK_AND_DICE, &postcard::to_stdvec(&clock_and_dice)?)?;
        }
        let mut written = history_table::append(&self.database, &mut self.checksum, history, self.saved_entries)?;
        for (name, table) in world.tables().into_iter().filter(|(_, table)| table.has_unsaved()) {
            written += if is_small { self.put_beside_checksum(name, table)? } else { self.put_in_table(name, table)? };
        }
        meta::put(&self.database, CHECKSUM, 0, Some(&self.checksum.bytes()))?;
        self.database.prepare_cached("COMMIT")?.execute([])?;
        self.saved_clock_and_dice = Some(clock_and_dice);
        self.saved_entries = self.saved_entries.max(history.stored().len());
        Ok(written)
    }

    fn put_beside_checksum(&mut self, name: &'static str, table: &mut dyn Logged) -> Result<usize, Fault> {
        drain(table, |chunk, bytes| {
            self.checksum.note(name, chunk, bytes);
            self.in_meta.insert((name, chunk), ROW_OVERHEAD + bytes.map_or(0, <[u8]>::len));
            meta::put(&self.database, name, chunk, bytes)
        })
    }

    fn put_in_table(&mut self, name: &str, table: &mut dyn Logged) -> Result<usize, Fault> {
        let database = &self.database;
        let mut put = database
            .prepare_cached(&format!("INSERT INTO {name} VALUES (?1, ?2) ON CONFLICT DO UPDATE SET bytes = ?2"))?;
        drain(table, |chunk, bytes| {
            self.checksum.note(name, chunk, bytes);
            match bytes {
                Some(bytes) => put.execute(params![chunk as i64, bytes]),
                None => database.execute(&format!("DELETE FROM {name} WHERE chunk = ?1"), [chunk as i64]),
            }
        })
    }

    fn put_meta(&mut self, name: &str, bytes: &[u8]) -> rusqlite::Result<usize> {
        self.checksum.note(name, 0, Some(bytes));
        meta::put(&self.database, name, 0, Some(bytes))
    }

    /// Leaves the game in one file, with no log, and returns its checksum.
    pub fn close(self) -> Result<Checksum, Fault> {
        disconnect(self.database)?;
        Ok(self.checksum)
    }
}

/// Hands each changed chunk to `put`, in order: its number, and its bytes unless it is gone. Returns how many bytes that
/// was.
fn drain(
    table: &mut dyn Logged,
    mut put: impl FnMut(u64, Option<&[u8]>) -> rusqlite::Result<usize>,
) -> Result<usize, Fault> {
    let (mut outcome, mut size) = (Ok(0), 0);
    table.take_unsaved(&mut |chunk, bytes| {
        if outcome.is_ok() {
            size += bytes.map_or(0, <[u8]>::len);
            outcome = put(chunk, bytes);
        }
    })?;
    Ok(outcome.map(|_| size)?)
}

/// A connection for writing to a database that exists.
pub fn connect_to_existing(path: &Path, sync_every_commit: bool) -> Result<Connection, Fault> {
    let mut database = files::open(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    if database.is_readonly(MAIN_DB)? {
        return Err(Fault::Denied("it is read-only".to_owned()));
    }
    database.busy_handler(Some(wait_for_lock))?;
    database.pragma_update(None, "journal_mode", "WAL")?;
    database.pragma_update(None, "synchronous", if sync_every_commit { "FULL" } else { "NORMAL" })?;
    // On macOS a plain sync leaves the data in the drive's cache.
    database.pragma_update(None, "fullfsync", sync_every_commit)?;
    database.pragma_update(None, "checkpoint_fullfsync", true)?;
    database.pragma_update(None, "wal_autocheckpoint", checkpoint::BACKSTOP_PAGES)?;
    database.set_prepared_statement_cache_capacity(128);
    Ok(database)
}

/// Waits a moment for a lock that has been tried so many times, and says whether to try again.
fn wait_for_lock(tries: i32) -> bool {
    if tries == SILENT_TRIES {
        tracing::warn!(
            "another program holds a lock on the saved game, so nobody can be answered: \
             close it within a minute, or the server will stop"
        );
    }
    std::thread::sleep(LOCK_POLL);
    tries < MOST_TRIES
}

/// Closes a connection, and leaves its database in one file, with no log.
pub fn disconnect(database: Connection) -> Result<(), Fault> {
    database.busy_timeout(Duration::from_secs(5))?;
    Ok(database.pragma_update(None, "journal_mode", "DELETE")?)
}
