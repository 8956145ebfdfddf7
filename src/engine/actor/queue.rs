//! How the actor waits for its next jobs.
//!
//! A script or a bot sends each order as soon as the last is answered, and waking a thread costs a seventh of that round
//! trip (`docs/performance.md`). So the actor stays awake for a moment while lone orders come that quickly.

use std::thread;
use std::time::{Duration, Instant};

use tokio::sync::mpsc;

use super::{Job, Wait};

/// A busy queue still gets its answers after this many steps.
const MAX_BATCH: usize = 256;
/// The longest that the actor stays awake without work.
const LINGER: Duration = Duration::from_micros(200);

pub struct Queue {
    jobs: mpsc::Receiver<Job>,
    /// Whether the last batch was one order with none sent ahead, and came within [`LINGER`].
    is_brisk: bool,
}

impl Queue {
    pub fn new(jobs: mpsc::Receiver<Job>) -> Queue {
        Queue { jobs, is_brisk: false }
    }

    /// Waits for jobs, and puts them into the empty `batch`. False if no more can come.
    pub fn receive(&mut self, batch: &mut Vec<Job>) -> bool {
        let start = Instant::now();
        while self.is_brisk && self.jobs.is_empty() && start.elapsed() < LINGER {
            thread::yield_now();
        }
        let received = self.jobs.blocking_recv_many(batch, MAX_BATCH);
        self.is_brisk = matches!(batch[..], [Job::Order(Wait::UntilStored, _)]) && start.elapsed() < LINGER;
        received > 0
    }
}
