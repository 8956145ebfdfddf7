//! The world actor, which alone owns the game, and the handle through which sessions send it steps.

mod actor;
pub mod archives;
mod bots;
mod bulletins;
mod clock;
mod controls;
mod feeds;
mod handle;
mod hook;
mod journaling;
mod outbox;
mod presence;
mod resume;
mod sessions;
pub mod status;
mod stewards;
mod succession;

use std::pin::Pin;
use std::sync::Arc;
use std::thread::JoinHandle;

use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{Mutex, broadcast, mpsc, oneshot, watch};

pub use actor::Wait;
pub use bulletins::{announce_rewind, schedule_warnings};
pub use clock::Clock;
pub use controls::{Controls, Shutdown, announce_shutdown};
pub use feeds::FeedEnd;
#[cfg(test)]
pub use feeds::Follower;
pub use handle::{Inbox, SessionHandle, Signal};
pub use outbox::Post;
pub use resume::{resume, settle_saved};
pub use sessions::{SessionInfo, SessionKey, Sessions};
pub use stewards::Round;

pub use crate::view::live::{Audience, why_unwatchable};

use crate::config::Config;
use crate::history::History;
use crate::journal::Journal;
use crate::rules::Game;
use crate::store::{Store, StoreError};
use crate::world::Stamp;
use actor::{Actor, Job, Work};
use outbox::Outbox;

/// A step cannot await, so it blocks nobody for longer than it computes.
pub type Step<T> = Box<dyn FnOnce(&mut Game, &mut Sessions) -> T + Send>;

/// Why a step gave no result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StepError {
    /// The step was rolled back, with its output and its events.
    Panicked,
    /// The server is going down, and the step may not have been stored.
    Stopped,
}

/// The way to the world actor.
#[derive(Clone)]
pub struct Engine {
    config: watch::Receiver<&'static Config>,
    pub clock: Clock,
    /// When the server started, by the wall clock.
    pub started: Stamp,
    /// For entries that no step stands behind. Those of steps go through [`Sessions::record`].
    pub journal: Journal,
    jobs: mpsc::Sender<Job>,
    /// Only the actor can send posts, so their queue closes when it ends.
    posts: Arc<broadcast::Receiver<Post>>,
    /// Held by the one follower whose rows are being copied.
    copying: Arc<Mutex<()>>,
}

impl Engine {
    /// Gives the game to a thread of its own, which ends with an error if a commit fails, since memory is then ahead of the disk.
    pub fn start(
        game: Game,
        store: impl Into<Option<Store>>,
        clock: Clock,
    ) -> (Engine, JoinHandle<Result<(), StoreError>>) {
        // Room for one step and one reservation from every connection, and for the clock.
        let (jobs, queue) = mpsc::channel(2 * game.config.server.max_connections as usize + 2);
        let outbox = Outbox::new();
        let posts = Arc::new(outbox.subscribe());
        let actor = Actor::new(game, store.into(), outbox, clock.clone());
        let config = actor.config.subscribe();
        let (started, journal) = (clock.wall_time().stamp(), actor.journal.0.clone());
        let engine = Engine { config, clock, started, journal, jobs, posts, copying: Arc::default() };
        (engine, std::thread::spawn(move || actor.serve(queue)))
    }

    /// The settings in force. A reload replaces them, so ask again each time.
    pub fn config(&self) -> &'static Config {
        *self.config.borrow()
    }

    /// Tells of each change of the settings in force.
    pub fn watch_config(&self) -> watch::Receiver<&'static Config> {
        self.config.clone()
    }

    /// Runs one step as a transaction, and returns its result once it has been stored.
    pub async fn run<T: Send + 'static>(&self, step: Step<T>) -> Result<T, StepError> {
        self.run_and_wait(Wait::UntilStored, step).await
    }

    /// Returns once every step that has been run is stored.
    pub async fn catch_up(&self) -> Result<(), StepError> {
        self.run(Box::new(|_, _| ())).await
    }

    /// Runs one step as a transaction, and returns its result when `wait` is over.
    pub async fn run_and_wait<T: Send + 'static>(&self, wait: Wait, step: Step<T>) -> Result<T, StepError> {
        self.submit(|work| Job::Order(wait, work), |actor| actor.step(step)).await?
    }

    /// Reads the game for the server's own use. What it finds may not be stored yet, so no player may be told of it.
    pub async fn look<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Game, &Sessions) -> T + Send + 'static,
    ) -> Result<T, StepError> {
        self.submit(Job::Look, |actor| actor.step(|game, sessions| read(game, sessions))).await?
    }

    /// Reads the game for strangers. The result comes once every order is stored, and ticks alone cause no commit.
    pub async fn read_stored<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Game) -> T + Send + 'static,
    ) -> Result<T, StepError> {
        self.submit(Job::Show, |actor| actor.step(|game, _| read(game))).await?
    }

    /// Has the actor do something that is no step, and returns the result once all before it is stored.
    async fn ask<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Actor) -> T + Send + 'static,
    ) -> Result<T, StepError> {
        self.submit(|work| Job::Order(Wait::UntilStored, work), work).await
    }

    async fn submit<T: Send + 'static>(
        &self,
        job: impl FnOnce(Work) -> Job,
        work: impl FnOnce(&mut Actor) -> T + Send + 'static,
    ) -> Result<T, StepError> {
        let (answer, answered) = oneshot::channel();
        let job = job(Box::new(move |actor| {
            let result = work(actor);
            Box::new(move || drop(answer.send(result)))
        }));
        // Sessions always find room. A job that cannot be sent is dropped, and so is never answered.
        if let Err(TrySendError::Full(job)) = self.jobs.try_send(job) {
            self.send_later(job).await;
        }
        answered.await.map_err(|_| StepError::Stopped)
    }

    /// Waits for room in the queue. It is boxed, to be compiled once and not for each type of result.
    fn send_later(&self, job: Job) -> Pin<Box<dyn Future<Output = ()> + Send + '_>> {
        Box::pin(async { drop(self.jobs.send(job).await) })
    }

    /// The game's history, and whether the game had ended by then, so that none of it is secret.
    pub async fn history(&self) -> Result<(History, bool), StepError> {
        self.ask(|actor| actor.history()).await
    }

    /// The posts for the webhook from here on, each once it is stored.
    pub fn posts(&self) -> broadcast::Receiver<Post> {
        self.posts.resubscribe()
    }

    /// Keeps a place in the queue, for a step that must be sent from where there can be no waiting.
    pub async fn reserve(&self) -> Result<Reservation, StepError> {
        self.jobs.clone().reserve_owned().await.map(Reservation).map_err(|_| StepError::Stopped)
    }

    /// Has the actor finish the steps that are waiting, commit, and end.
    pub async fn stop(&self) {
        let _ = self.jobs.send(Job::Stop).await;
    }

    /// Wakes the actor at each tick, until the actor stops. Any step also brings game time up to date first.
    pub async fn keep_time(self) {
        loop {
            let (answer, next_tick) = oneshot::channel();
            let _ = self.jobs.send(Job::Tick(answer)).await;
            let Ok(time) = next_tick.await else { return };
            tokio::select! {
                () = self.clock.sleep_until(time) => {}
                () = self.jobs.closed() => return,
            }
        }
    }
}

/// A place in the actor's queue.
pub struct Reservation(mpsc::OwnedPermit<Job>);

impl Reservation {
    /// Queues a step whose result nobody waits for.
    pub fn send(self, step: Step<()>) {
        self.0.send(Job::Order(
            Wait::UntilStored,
            Box::new(move |actor| {
                let _ = actor.step(step);
                Box::new(|| ())
            }),
        ));
    }
}

#[cfg(test)]
mod tests;
