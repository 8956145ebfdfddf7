//! The automatic backup before each update, which costs the update next to nothing.
//!
//! A second connection opens a read transaction, and so goes on seeing the game as it was last committed. Once the
//! update has been committed, a thread copies what that connection sees.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rusqlite::{Connection, OpenFlags};

use super::backups::{self, Reason};
use super::error::Fault;
use super::files::{self, DATABASE_FILE};

/// The players' answers and reports go out first.
const HEAD_START: Duration = Duration::from_millis(100);
/// The log cannot restart while a backup waits. So when updates come faster than they can be copied, one goes
/// without if this many backups wait already, or this much has been logged behind them.
const MOST_WAITING: usize = 8;
const MOST_LOGGED_BYTES: usize = 4 << 20;

struct Order {
    snapshot: Connection,
    turn: i32,
    /// A clone of [`BackupWriter::open_orders`].
    _counted: Arc<()>,
}

pub struct BackupWriter {
    folder: PathBuf,
    /// It waits for its update's commit.
    held: Option<Order>,
    /// Every order holds a clone until it is done.
    open_orders: Arc<()>,
    /// Since there were none.
    logged_bytes: usize,
    orders: Option<SyncSender<(Order, Instant)>>,
    thread: Option<JoinHandle<()>>,
}

impl BackupWriter {
    pub fn start(game_folder: &Path, keep: usize) -> BackupWriter {
        let (orders, inbox) = sync_channel::<(Order, Instant)>(MOST_WAITING);
        let folder = game_folder.to_owned();
        let thread = thread::spawn(move || {
            for (order, committed) in inbox {
                thread::sleep(HEAD_START.saturating_sub(committed.elapsed()));
                if let Err(fault) = copy(&order, &folder, keep) {
                    tracing::warn!(turn = order.turn, "the backup before the update failed: {fault}");
                }
            }
        });
        let (orders, thread) = (Some(orders), Some(thread));
        BackupWriter {
            folder: game_folder.to_owned(),
            held: None,
            open_orders: Arc::default(),
            logged_bytes: 0,
            orders,
            thread,
        }
    }

    /// Takes hold of the game as last committed, which is in this turn.
    pub fn hold(&mut self, turn: i32) {
        let waiting = Arc::strong_count(&self.open_orders) - 1;
        if waiting == 0 {
            self.logged_bytes = 0;
        }
        if self.held.is_some() || waiting >= MOST_WAITING || self.logged_bytes > MOST_LOGGED_BYTES {
            return tracing::info!(turn, "no backup before this update: the last is still being written");
        }
        let opened = Connection::open_with_flags(self.folder.join(DATABASE_FILE), OpenFlags::SQLITE_OPEN_READ_WRITE);
        match opened.and_then(|snapshot| files::pin(&snapshot).map(|()| snapshot)) {
            Ok(snapshot) => self.held = Some(Order { snapshot, turn, _counted: self.open_orders.clone() }),
            Err(error) => tracing::warn!(turn, "the backup before the update failed: {error}"),
        }
    }

    pub fn note_commit(&mut self, bytes: usize) {
        self.logged_bytes = self.logged_bytes.saturating_add(bytes);
        if let (Some(order), Some(orders)) = (self.held.take(), &self.orders) {
            let _ = orders.try_send((order, Instant::now()));
        }
    }
}

fn copy(order: &Order, folder: &Path, keep: usize) -> Result<(), Fault> {
    files::copy_database(&order.snapshot, &backups::next_path(folder, Reason::Update(order.turn))?)?;
    backups::prune(folder, keep)?;
    // The snapshot has kept the update's pages from being folded into the database.
    order.snapshot.execute_batch("ROLLBACK")?;
    Ok(order.snapshot.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(()))?)
}

/// Finishes the backups that wait.
impl Drop for BackupWriter {
    fn drop(&mut self) {
        self.orders = None;
        if self.thread.take().is_some_and(|thread| thread.join().is_err()) {
            tracing::warn!("the backup thread panicked");
        }
    }
}
