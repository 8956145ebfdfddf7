//! Where the actor works: on its own thread for a queue of callers, and on the caller's for a lone one.
//!
//! Waking the actor's thread, and being woken by it, takes longer than most orders do. A queue is worth that,
//! since its steps share one commit.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use tokio::sync::mpsc;

use super::actor::{Actor, Job};
use crate::store::StoreError;

/// A busy queue still gets its answers after this many steps.
const MAX_BATCH: usize = 256;

pub struct Desk {
    /// `None` once the game is closed.
    actor: Mutex<Option<Actor>>,
    /// How many steps have been sent and not yet answered.
    callers: AtomicUsize,
}

/// Counts as one of the desk's callers until it is dropped.
pub struct Caller {
    desk: Arc<Desk>,
    is_alone: bool,
}

impl Desk {
    pub fn new(actor: Actor) -> Arc<Desk> {
        Arc::new(Desk { actor: Mutex::new(Some(actor)), callers: AtomicUsize::new(0) })
    }

    pub fn call(self: &Arc<Desk>) -> Caller {
        Caller { desk: self.clone(), is_alone: self.callers.fetch_add(1, Ordering::AcqRel) == 0 }
    }

    /// The actor's thread. It ends when it is told to, or a commit has failed.
    pub fn serve(&self, mut queue: mpsc::Receiver<Job>) -> Result<(), StoreError> {
        let mut jobs = Vec::new();
        loop {
            let is_forsaken = queue.blocking_recv_many(&mut jobs, MAX_BATCH) == 0;
            // Steps catch their own panics. After any other, memory cannot be trusted to reach the disk.
            let mut actor = self.actor.lock().expect("the actor broke down outside a step");
            actor.iter_mut().for_each(|actor| actor.work(jobs.drain(..)));
            if let Some(actor) = actor.take_if(|actor| is_forsaken || actor.has_ended()) {
                return actor.close();
            }
        }
    }
}

impl Caller {
    /// Runs the job on this thread if nobody else wants the actor. Returns what is left to queue.
    pub fn try_at_once(&self, job: Job) -> Option<Job> {
        let mut seat = self.is_alone.then(|| self.desk.actor.try_lock().ok()).flatten();
        let Some(actor) = seat.as_mut().and_then(|seat| seat.as_mut()) else { return Some(job) };
        actor.work(std::iter::once(job));
        // A failed commit must reach the actor's thread, which stops the server.
        actor.has_ended().then_some(Job::Stop)
    }
}

impl Drop for Caller {
    fn drop(&mut self) {
        self.desk.callers.fetch_sub(1, Ordering::AcqRel);
    }
}
