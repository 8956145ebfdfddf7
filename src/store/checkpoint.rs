//! Folding the write-ahead log into the database, on a thread of its own so that no order waits for it, and emptying
//! it when the game is at rest.

use std::fs;
use std::path::Path;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};

use super::files;

const PAGE_BYTES: usize = 4096;
/// A checkpoint is asked for after about this much has been logged.
const BYTES_BETWEEN: usize = 4 << 20;
const MOST_ROUNDS: usize = 8;
/// The game is at rest when nothing has been logged for this long. The log is then emptied, unless it is small.
const REST: Duration = Duration::from_secs(2);
const SMALL_LOG_BYTES: u64 = 1 << 20;
/// A log that is larger than this is emptied in any lull. Steady play stays below it, and so keeps its pages at hand.
const LARGE_LOG_BYTES: u64 = 4 * BYTES_BETWEEN as u64;
/// The log restarts only when a commit finds all of it folded, which under constant load may never happen.
/// When the log has this many pages, the committing connection folds it itself.
pub const BACKSTOP_PAGES: i32 = 32_768;

pub struct Checkpointer {
    requests: Option<SyncSender<()>>,
    thread: Option<JoinHandle<()>>,
    logged_bytes: usize,
}

impl Checkpointer {
    pub fn start(path: &Path) -> rusqlite::Result<Checkpointer> {
        let (database, log) = (files::open(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?, files::log_of(path));
        database.pragma_update(None, "checkpoint_fullfsync", true)?;
        // Emptying the log keeps the writer out, so it must not wait for a reader, such as a backup.
        database.busy_timeout(Duration::ZERO)?;
        let (requests, inbox) = sync_channel(1);
        let thread = thread::spawn(move || serve(&database, &log, &inbox));
        Ok(Checkpointer { requests: Some(requests), thread: Some(thread), logged_bytes: 0 })
    }

    /// Counts a commit of this size, and asks for a checkpoint when one is due. A commit logs whole pages, and even a
    /// small one up to three.
    pub fn note_commit(&mut self, bytes: usize) {
        self.logged_bytes += bytes + 3 * PAGE_BYTES;
        if self.logged_bytes >= BYTES_BETWEEN
            && self.requests.as_ref().is_some_and(|requests| requests.try_send(()).is_ok())
        {
            self.logged_bytes = 0;
        }
    }
}

fn serve(database: &Connection, log: &Path, requests: &Receiver<()>) {
    loop {
        let outcome = match requests.recv_timeout(REST) {
            Ok(()) => catch_up(database),
            Err(RecvTimeoutError::Timeout) => shrink(database, log),
            Err(RecvTimeoutError::Disconnected) => return,
        };
        // Nothing is lost if this fails: the log still holds it all.
        if let Err(error) = outcome {
            tracing::warn!(%error, "checkpoint failed");
        }
    }
}

/// Empties a log that a burst of commits has left large. SQLite alone would reuse the file, and never shorten it.
fn shrink(database: &Connection, log: &Path) -> rusqlite::Result<()> {
    let Ok(log) = fs::metadata(log) else { return Ok(()) };
    let is_in_use = log.modified().is_ok_and(|written| written.elapsed().is_ok_and(|since| since < REST));
    if log.len() > if is_in_use { LARGE_LOG_BYTES } else { SMALL_LOG_BYTES } {
        catch_up(database)?;
        database.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()))?;
    }
    Ok(())
}

/// Folds the log, and then what was logged meanwhile. Each round is shorter, and once one finds nothing new the log
/// restarts. That keeps it in pages that the system has at hand, which are several times quicker to write.
fn catch_up(database: &Connection) -> rusqlite::Result<()> {
    let mut logged_before = 0;
    for _ in 0..MOST_ROUNDS {
        let logged: i64 = database.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |row| row.get(1))?;
        if logged <= std::mem::replace(&mut logged_before, logged) {
            break;
        }
    }
    Ok(())
}

impl Drop for Checkpointer {
    fn drop(&mut self) {
        self.requests = None;
        if self.thread.take().is_some_and(|thread| thread.join().is_err()) {
            tracing::warn!("the checkpoint thread panicked");
        }
    }
}
