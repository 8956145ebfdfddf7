//! Following a view from outside the actor.

use std::collections::BTreeMap;
use std::sync::{Arc, Weak};
use std::time::Duration;

use tokio::sync::{Notify, oneshot};

use super::{Engine, Job};
use crate::notices;
use crate::rules::Game;
use crate::view::live::{Alert, Audience, Batch, Mirror, TrackerKey, Trackers, why_unwatchable};
use crate::world::{CountryId, World};

const FAULT: &str = "The map ran into a bug in the server. Please tell the deity.";
/// How long a copy waits for the commit of orders that were sent ahead, before it asks for one.
const PATIENCE: Duration = Duration::from_millis(100);

/// The actor's side: what each follower has yet to be given, and how to wake it.
#[derive(Default)]
pub(super) struct Feeds {
    pub trackers: Trackers,
    alarms: BTreeMap<TrackerKey, Weak<Notify>>,
    /// The followers whose copies tell of steps that are not stored yet.
    unstored: Vec<oneshot::Sender<()>>,
}

impl Feeds {
    /// The alerts for the events that the present step has yet to file.
    pub fn alerts(&self, game: &Game) -> Vec<(CountryId, Alert)> {
        if self.trackers.is_empty() {
            return Vec::new();
        }
        let alerts = game.events.iter().filter_map(|(victim, event)| {
            let (text, at) = notices::alert(game, *victim, event)?;
            Some((*victim, Alert { text, at: at.map(|at| [at.x, at.y]) }))
        });
        alerts.collect()
    }

    /// Wakes the followers who may have something new, and forgets those of them that have gone.
    pub fn wake(&mut self) {
        for key in self.trackers.take_stale() {
            match self.alarms.get(&key).and_then(Weak::upgrade) {
                Some(alarm) => alarm.notify_one(),
                None => self.close(key),
            }
        }
    }

    /// Lets the followers go on who have waited for a commit.
    pub fn note_commit(&mut self) {
        for follower in self.unstored.drain(..) {
            let _ = follower.send(());
        }
    }

    fn next_commit(&mut self) -> oneshot::Receiver<()> {
        let (stored, is_stored) = oneshot::channel();
        self.unstored.push(stored);
        is_stored
    }

    fn open(&mut self, audience: Audience, alarm: Weak<Notify>) -> TrackerKey {
        let gone = self.alarms.iter().filter(|(_, alarm)| alarm.strong_count() == 0);
        for key in gone.map(|(&key, _)| key).collect::<Vec<TrackerKey>>() {
            self.close(key);
        }
        let key = self.trackers.open(audience);
        self.alarms.insert(key, alarm);
        key
    }

    fn close(&mut self, key: TrackerKey) {
        self.alarms.remove(&key);
        self.trackers.close(key);
    }

    fn take(&mut self, world: &World, key: TrackerKey) -> Result<Batch, FeedEnd> {
        if key.0 == Audience::Watchers
            && let Some(why) = why_unwatchable(world)
        {
            return Err(FeedEnd::Refused(why));
        }
        let ending = |world: &World| notices::outcome(world, &world.state.life.winners, world.state.life.victory);
        self.trackers.take(world, key, ending).ok_or(FeedEnd::Refused(FAULT))
    }
}

/// Why there is no more of a view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FeedEnd {
    Refused(&'static str),
    /// The server is going down.
    Stopped,
}

/// One audience's view, which any number of pages may share.
pub struct Follower {
    engine: Engine,
    key: TrackerKey,
    alarm: Arc<Notify>,
    mirror: Mirror,
}

impl Engine {
    pub async fn follow(&self, audience: Audience) -> Result<Follower, FeedEnd> {
        let alarm = Arc::new(Notify::new());
        let weak = Arc::downgrade(&alarm);
        let opened = self.submit(Job::Look, move |actor| actor.feeds.open(audience, weak)).await;
        let key = opened.map_err(|_| FeedEnd::Stopped)?;
        Ok(Follower { engine: self.clone(), key, alarm, mirror: Mirror::default() })
    }
}

impl Follower {
    /// Waits until the view may have changed. Dropping the future loses nothing.
    pub async fn changed(&self) {
        self.alarm.notified().await;
    }

    /// The messages that lead from the last call to the stored game. The first call gives the whole view.
    pub async fn catch_up(&mut self) -> Result<Vec<String>, FeedEnd> {
        loop {
            let batch = self.copy().await?;
            let is_last = batch.is_last();
            let messages = match batch.is_small() && self.mirror.has_been_sent() {
                true => self.mirror.absorb(batch),
                false => self.with_mirror(|mirror| mirror.absorb(batch)).await?,
            };
            if is_last {
                return Ok(messages);
            }
        }
    }

    /// The whole view, as of the last [`Follower::catch_up`].
    pub async fn whole(&mut self) -> Result<String, FeedEnd> {
        self.with_mirror(|mirror| mirror.whole()).await
    }

    /// Returns once all that the copy tells of is stored. A commit for each follower would undo what orders that are
    /// sent ahead gain by sharing one.
    async fn copy(&self) -> Result<Batch, FeedEnd> {
        // The actor answers nobody until it has run all that waits, so followers queue here and not there.
        let turn = self.engine.copying.lock().await;
        let key = self.key;
        let copied = self.engine.submit(Job::Look, move |actor| {
            let commit = actor.is_ahead.then(|| actor.feeds.next_commit());
            (actor.with_feeds(|feeds, world| feeds.take(world, key)), commit)
        });
        let (batch, commit) = copied.await.map_err(|_| FeedEnd::Stopped)?;
        drop(turn);
        if let Some(commit) = commit
            && !matches!(tokio::time::timeout(PATIENCE, commit).await, Ok(Ok(())))
        {
            self.engine.catch_up().await.map_err(|_| FeedEnd::Stopped)?;
        }
        batch.unwrap_or(Err(FeedEnd::Refused(FAULT)))
    }

    /// Compares or words rows, on a thread that serves no connection.
    async fn with_mirror<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut Mirror) -> T + Send + 'static,
    ) -> Result<T, FeedEnd> {
        let mut mirror = std::mem::take(&mut self.mirror);
        let done = tokio::task::spawn_blocking(move || (work(&mut mirror), mirror)).await;
        let (result, mirror) = done.map_err(|_| FeedEnd::Refused(FAULT))?;
        self.mirror = mirror;
        Ok(result)
    }
}
