//! Waiting for the bots and the stewards, so that an update on demand never takes their move from them.

use std::sync::OnceLock;

use tokio::sync::{mpsc, oneshot};

/// Others wait for a place in the queue.
const QUEUE_LENGTH: usize = 16;

/// Whoever plays the bots drops it once each of them has had its move.
pub type Waiter = oneshot::Sender<()>;

#[derive(Default)]
pub struct BotWait {
    waiters: OnceLock<mpsc::Sender<Waiter>>,
}

impl BotWait {
    /// For whoever plays the bots. Only the first to ask gets any waiters.
    pub fn attend(&self) -> mpsc::Receiver<Waiter> {
        let (waiters, queue) = mpsc::channel(QUEUE_LENGTH);
        let _ = self.waiters.set(waiters);
        queue
    }

    /// Returns when every bot has moved since the last update, or at once if nobody is playing them.
    pub async fn finished(&self) {
        let (waiter, released) = oneshot::channel();
        if let Some(waiters) = self.waiters.get() {
            let _ = waiters.send(waiter).await;
            let _ = released.await;
        }
    }
}
