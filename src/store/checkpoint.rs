//! Folding the write-ahead log into the database, on a thread of its own so that no order waits for it.

use std::path::Path;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread::{self, JoinHandle};

use rusqlite::Connection;

const PAGE_BYTES: usize = 4096;
/// A checkpoint is asked for after about this much has been logged.
const BYTES_BETWEEN: usize = 4 << 20;
const MOST_ROUNDS: usize = 8;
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
        let database = Connection::open(path)?;
        let (requests, inbox) = sync_channel(1);
        let thread = thread::spawn(move || {
            for () in inbox {
                // Nothing is lost if this fails: the log still holds it all.
                if let Err(error) = catch_up(&database) {
                    tracing::warn!(%error, "checkpoint failed");
                }
            }
        });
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
