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

/// How long a copy waits after the update's commit, so that the players' answers and reports go out first.
const HEAD_START: Duration = Duration::from_millis(100);
/// The log cannot restart while a backup waits. So when updates come faster than they can be copied, one goes
/// without if this many backups wait already, or this much has been logged behind them.
const MOST_WAITING: usize = 8;
const MOST_LOGGED_BYTES: usize = 4 << 20;

/// A backup that has yet to be written.
struct Job {
    snapshot: Connection,
    turn: i32,
    /// How many automatic backups are kept, this one included.
    keep: usize,
    /// A clone of [`BackupWriter::open_jobs`], which counts this job until it is dropped.
    _counted: Arc<()>,
}

/// Writes the automatic backups, on a thread of its own.
pub struct BackupWriter {
    folder: PathBuf,
    /// The job that waits for its update's commit.
    held: Option<Job>,
    /// Counts the unfinished jobs, each of which holds a clone.
    open_jobs: Arc<()>,
    /// How much has been logged since no job was unfinished.
    logged_bytes: usize,
    jobs: Option<SyncSender<(Job, Instant)>>,
    thread: Option<JoinHandle<()>>,
}

impl BackupWriter {
    pub fn start(game_folder: &Path) -> BackupWriter {
        let (jobs, inbox) = sync_channel::<(Job, Instant)>(MOST_WAITING);
        let folder = game_folder.to_owned();
        let thread = thread::spawn(move || {
            for (job, committed) in inbox {
                thread::sleep(HEAD_START.saturating_sub(committed.elapsed()));
                if let Err(fault) = copy(&job, &folder) {
                    tracing::warn!(turn = job.turn, "the backup before the update failed: {fault}");
                }
            }
        });
        BackupWriter {
            folder: game_folder.to_owned(),
            held: None,
            open_jobs: Arc::default(),
            logged_bytes: 0,
            jobs: Some(jobs),
            thread: Some(thread),
        }
    }

    /// Takes hold of the game as last committed, which is in this turn.
    pub fn hold(&mut self, turn: i32, keep: usize) {
        let waiting = Arc::strong_count(&self.open_jobs) - 1;
        if waiting == 0 {
            self.logged_bytes = 0;
        }
        if self.held.is_some() || waiting >= MOST_WAITING || self.logged_bytes > MOST_LOGGED_BYTES {
            return tracing::info!(turn, "no backup before this update: the last is still being written");
        }
        let opened = files::open(&self.folder.join(DATABASE_FILE), OpenFlags::SQLITE_OPEN_READ_WRITE);
        match opened.and_then(|snapshot| files::pin(&snapshot).map(|()| snapshot)) {
            Ok(snapshot) => self.held = Some(Job { snapshot, turn, keep, _counted: self.open_jobs.clone() }),
            Err(error) => tracing::warn!(turn, "the backup before the update failed: {error}"),
        }
    }

    /// Counts a commit of this size, and hands any job that waited for it to the thread.
    pub fn note_commit(&mut self, bytes: usize) {
        self.logged_bytes = self.logged_bytes.saturating_add(bytes);
        if let (Some(job), Some(jobs)) = (self.held.take(), &self.jobs) {
            let _ = jobs.try_send((job, Instant::now()));
        }
    }
}

fn copy(job: &Job, folder: &Path) -> Result<(), Fault> {
    files::copy_database(&job.snapshot, &backups::next_path(folder, Reason::Update(job.turn))?)?;
    backups::prune(folder, job.keep)?;
    // The snapshot has kept the update's pages from being folded into the database.
    job.snapshot.execute_batch("ROLLBACK")?;
    Ok(job.snapshot.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(()))?)
}

/// Finishes the backups that wait.
impl Drop for BackupWriter {
    fn drop(&mut self) {
        self.jobs = None;
        if self.thread.take().is_some_and(|thread| thread.join().is_err()) {
            tracing::warn!("the backup thread panicked");
        }
    }
}
