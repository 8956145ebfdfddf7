//! The thread that writes a server's journal, and the bounded queue ahead of it. Nobody ever waits for the disk.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::files::{self, Files};
use super::{Author, Batch, Kind};
use crate::config::Config;
use crate::english::count;
use crate::world::Time;

/// While this much waits for the disk, later entries are dropped and counted.
const MOST_QUEUED_BYTES: usize = 8 << 20;
/// After each write the thread lets entries gather for this long, so that a busy game seldom has to wake it.
const GATHERING: Duration = Duration::from_millis(10);
/// How long a search, or a server that is stopping, waits for what is queued.
const PATIENCE: Duration = Duration::from_secs(5);

/// The way to add to the journal. The default one keeps nothing, as for a simulation.
#[derive(Clone, Default)]
pub struct Journal(Option<Arc<Shared>>);

/// The running thread. Dropping this writes what is queued, and ends it.
pub struct Writer(pub Journal);

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    has_work: Condvar,
    has_written: Condvar,
}

#[derive(Default)]
struct Queue {
    lines: String,
    most_bytes: u64,
    /// The time of the latest entries.
    time: Time,
    /// The entries that found the queue full.
    dropped: usize,
    /// How many batches have come, and how many of them the thread has dealt with.
    received: u64,
    finished: u64,
    is_asleep: bool,
    is_closing: bool,
    /// Why entries are being lost, until a write succeeds.
    trouble: Option<String>,
    /// The trouble that the deity has yet to be told of.
    untold: Option<String>,
}

impl Shared {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn write_until_closed(&self, mut files: Files) {
        let (mut lines, mut lost) = (String::new(), 0);
        loop {
            let is_idle = |queue: &mut Queue| {
                queue.is_asleep = queue.finished == queue.received && !queue.is_closing;
                queue.is_asleep
            };
            let mut queue = self.has_work.wait_while(self.queue(), is_idle).unwrap_or_else(PoisonError::into_inner);
            if queue.finished == queue.received {
                return;
            }
            std::mem::swap(&mut lines, &mut queue.lines);
            let (received, most_bytes, time) = (queue.received, queue.most_bytes, queue.time);
            let dropped = std::mem::take(&mut queue.dropped);
            drop(queue);

            let mut unwritten = lines.as_str();
            let written = note_gap(&mut files, &mut lost, time, most_bytes)
                .and_then(|()| files.append(&mut unwritten, most_bytes));
            lost += dropped + unwritten.lines().count();
            let trouble = match written {
                Err(error) => Some(files::cannot_write(files.folder(), &error)),
                Ok(()) => (dropped > 0).then(|| "The journal's disk does not keep up.".to_owned()),
            };
            self.finish(received, trouble);
            lines.clear();
            thread::sleep(GATHERING);
        }
    }

    fn finish(&self, received: u64, trouble: Option<String>) {
        let trouble = trouble.map(|why| format!("{why} The game goes on, and entries are being lost."));
        let mut queue = self.queue();
        if let (None, Some(trouble)) = (&queue.trouble, &trouble) {
            tracing::error!("{trouble}");
            queue.untold = Some(trouble.clone());
        }
        queue.trouble = trouble;
        queue.finished = received;
        self.has_written.notify_all();
    }
}

/// Says in the journal itself how many entries it lacks, once it can be written again.
fn note_gap(files: &mut Files, lost: &mut usize, time: Time, most_bytes: u64) -> std::io::Result<()> {
    if *lost > 0 {
        let (text, mut batch) = (format!("The journal lacks up to {} here.", count(*lost, "line")), Batch::default());
        batch.add(time, None, Author::SERVER, Kind::Server, &text);
        files.append(&mut batch.lines.as_str(), most_bytes)?;
        tracing::warn!(lost, "the journal is being written again");
        *lost = 0;
    }
    Ok(())
}

impl Writer {
    /// No file is touched until there is an entry.
    pub fn start(config: &Config) -> Writer {
        let (shared, files) = (Arc::<Shared>::default(), Files::new(files::folder(config)));
        let journal = Journal(Some(shared.clone()));
        thread::spawn(move || shared.write_until_closed(files));
        Writer(journal)
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if !self.0.catch_up() {
            tracing::error!("the journal's disk does not answer, so its last entries are lost");
        }
        if let Some(shared) = &self.0.0 {
            shared.queue().is_closing = true;
            shared.has_work.notify_one();
        }
    }
}

impl Journal {
    /// Queues a batch's entries, of which the last is of this time, and empties it.
    pub fn record(&self, config: &Config, time: Time, batch: &mut Batch) {
        if let Some(shared) = self.0.as_ref().filter(|_| !batch.is_empty()) {
            let mut queue = shared.queue();
            if queue.lines.len() < MOST_QUEUED_BYTES {
                queue.lines.push_str(&batch.lines);
            } else {
                queue.dropped += batch.lines.lines().count();
            }
            queue.most_bytes = files::most_bytes(config);
            queue.time = time;
            queue.received += 1;
            if std::mem::take(&mut queue.is_asleep) {
                drop(queue);
                shared.has_work.notify_one();
            }
        }
        batch.lines.clear();
    }

    /// Blocks until all that is queued has been written, or has failed to be. False if that takes too long.
    pub fn catch_up(&self) -> bool {
        let Some(shared) = &self.0 else { return true };
        let queue = shared.queue();
        let received = queue.received;
        let waited = shared.has_written.wait_timeout_while(queue, PATIENCE, |queue| queue.finished < received);
        waited.is_ok_and(|(_, wait)| !wait.timed_out())
    }

    /// Why entries are being lost, if they are.
    pub fn trouble(&self) -> Option<String> {
        let queue = self.0.as_ref()?.queue();
        let stalled = || "The journal's disk does not answer. The game goes on, and entries are being lost.".to_owned();
        queue.trouble.clone().or_else(|| (queue.dropped > 0).then(stalled))
    }

    /// Trouble that has begun since this was last asked.
    pub fn take_new_trouble(&self) -> Option<String> {
        self.0.as_ref()?.queue().untold.take()
    }
}
