//! Whose password is checked next, when more are waiting than can be hashed at once.
//!
//! The source with the fewest waiting goes first, so a crowd from one address holds up only itself. Within a source the
//! latest goes first, so a player who shares the crowd's address does not wait for all that came before.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::oneshot;

use super::Source;

pub struct Turns(Arc<Mutex<Queue>>);

#[derive(Default)]
struct Queue {
    free: usize,
    arrivals: u64,
    /// Each source's tries with the numbers of their arrival, oldest first.
    waiting: BTreeMap<Source, Vec<(u64, oneshot::Sender<Turn>)>>,
}

/// The right to check one password. Dropping it passes it on.
pub struct Turn {
    queue: Option<Arc<Mutex<Queue>>>,
    pub was_awaited: bool,
}

fn lock(queue: &Mutex<Queue>) -> MutexGuard<'_, Queue> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Turns {
    pub fn new(at_once: usize) -> Turns {
        Turns(Arc::new(Mutex::new(Queue { free: at_once, ..Queue::default() })))
    }

    pub async fn take(&self, source: Source) -> Option<Turn> {
        let (sender, turn) = oneshot::channel();
        {
            let mut queue = lock(&self.0);
            if queue.free > 0 {
                queue.free -= 1;
                return Some(Turn { queue: Some(self.0.clone()), was_awaited: false });
            }
            queue.arrivals += 1;
            let arrival = queue.arrivals;
            let theirs = queue.waiting.entry(source).or_default();
            theirs.retain(|(_, sender)| !sender.is_closed());
            theirs.push((arrival, sender));
        }
        turn.await.ok()
    }
}

impl Queue {
    fn next(&mut self) -> Option<oneshot::Sender<Turn>> {
        let rank = |theirs: &[(u64, _)]| (theirs.len(), Reverse(theirs.last().map(|&(arrival, _)| arrival)));
        let (&source, theirs) = self.waiting.iter_mut().min_by_key(|(_, theirs)| rank(theirs))?;
        let (_, sender) = theirs.pop()?;
        if theirs.is_empty() {
            self.waiting.remove(&source);
        }
        Some(sender)
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        let Some(shared) = self.queue.take() else { return };
        loop {
            let mut queue = lock(&shared);
            let Some(sender) = queue.next() else {
                queue.free += 1;
                return;
            };
            drop(queue);
            match sender.send(Turn { queue: Some(shared.clone()), was_awaited: true }) {
                Ok(()) => return,
                // Its owner has stopped waiting.
                Err(mut unwanted) => unwanted.queue = None,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_lone_source_goes_first_and_then_the_latest_of_a_crowd() {
        let (turns, order) = (Arc::new(Turns::new(1)), Arc::new(Mutex::new(Vec::new())));
        let [crowd, lone] = [1, 2].map(|host| Source::of([127, 0, 0, host].into()));
        let first = turns.take(crowd).await.unwrap();
        let mut tasks = Vec::new();
        for (number, source) in [crowd, lone, crowd, crowd, crowd].into_iter().enumerate() {
            let (turns, order) = (turns.clone(), order.clone());
            tasks.push(tokio::spawn(async move {
                let _turn = turns.take(source).await;
                order.lock().unwrap().push(number);
            }));
            tokio::task::yield_now().await;
        }
        tasks[3].abort();
        tokio::task::yield_now().await;
        drop(first);
        for task in tasks {
            let _ = task.await;
        }
        assert_eq!(*order.lock().unwrap(), [1, 4, 2, 0]);
        assert!(!turns.take(crowd).await.unwrap().was_awaited);
    }
}
