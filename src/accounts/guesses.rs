//! Slowing down whoever guesses at a password, without ever locking its owner out.
//!
//! Tries are counted for each source and secret. Beyond the free ones, each waits before it is looked at, right or
//! wrong, so hanging up early tells a guesser nothing. Such tries are also checked one at a time, which leaves a
//! password hasher free for everybody else.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::sync::{Semaphore, SemaphorePermit};

use super::Source;
use crate::engine::Engine;
use crate::world::{CountryId, Time};

const FIRST_DELAY_SECONDS: f64 = 1.0;
const FORGOTTEN_AFTER_SECONDS: f64 = 900.0;
/// Beyond this many counts, the stalest makes way.
const MOST_COUNTS: usize = 10_000;

/// What a try is at.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Secret {
    Password(CountryId),
    Invitation,
}

pub type Guesser = (Source, Secret);

#[derive(Clone, Copy)]
struct Count {
    tries: i32,
    last: Time,
}

pub struct Guesses {
    counts: Mutex<BTreeMap<Guesser, Count>>,
    slow_lane: Semaphore,
}

impl Guesses {
    pub fn new() -> Guesses {
        Guesses { counts: Mutex::default(), slow_lane: Semaphore::new(1) }
    }

    fn counts(&self) -> MutexGuard<'_, BTreeMap<Guesser, Count>> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Counts a try. One beyond the free ones waits, and then gets the slow lane, to hold until it has been checked.
    pub async fn pace(&self, guesser: Guesser, engine: &Engine) -> Option<SemaphorePermit<'_>> {
        let (clock, settings) = (&engine.clock, &engine.config().server);
        let now = clock.now();
        let excess = self.count_try(guesser, now) - settings.free_password_tries;
        if excess <= 0 {
            return None;
        }
        let delay = (FIRST_DELAY_SECONDS * 2_f64.powi(excess - 1)).min(settings.max_password_delay.into());
        clock.sleep_until(now.plus_seconds(delay)).await;
        self.slow_lane.acquire().await.ok()
    }

    /// Clears the count of whoever has given the right password.
    pub fn forget(&self, guesser: Guesser) {
        self.counts().remove(&guesser);
    }

    /// Takes back one try. A right code of an invitation does no more, or it would buy guesses at the others.
    pub fn excuse(&self, guesser: Guesser) {
        if let Some(count) = self.counts().get_mut(&guesser) {
            count.tries = (count.tries - 1).max(0);
        }
    }

    /// A try counts as it begins, so that many at once are no freer than one after another.
    fn count_try(&self, guesser: Guesser, now: Time) -> i32 {
        let mut counts = self.counts();
        let earlier = counts.remove(&guesser).filter(|count| now.seconds_since(count.last) < FORGOTTEN_AFTER_SECONDS);
        if counts.len() >= MOST_COUNTS
            && let Some((&stalest, _)) = counts.iter().min_by_key(|(_, count)| count.last)
        {
            counts.remove(&stalest);
        }
        let tries = earlier.map_or(1, |count| count.tries.saturating_add(1));
        counts.insert(guesser, Count { tries, last: now });
        tries
    }
}
