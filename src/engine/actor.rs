//! The actor's loop: bring time up to date, run every waiting step, commit them together, and only then answer.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use tokio::sync::{mpsc, oneshot};

use super::{Clock, Sessions, StepError};
use crate::notices;
use crate::rules::{Cause, Game, time, update};
use crate::store::{Store, StoreError};
use crate::world::Time;

/// A busy queue still gets its answers after this many steps.
const MAX_BATCH: usize = 256;
/// Ticks alone are stored only this often. They can be worked out again after a crash, so an idle game leaves the disk alone.
const IDLE_COMMIT_SECONDS: f64 = 300.0;

pub type Answer = Box<dyn FnOnce() + Send>;

pub enum Job {
    /// Runs a step, and returns what to do once it is stored.
    Order(Box<dyn FnOnce(&mut Actor) -> Answer + Send>),
    /// Asks for the time of the next tick.
    Tick(oneshot::Sender<Time>),
    Stop,
}

pub struct Actor {
    game: Game,
    sessions: Sessions,
    store: Store,
    clock: Clock,
    commit_by: Time,
}

impl Actor {
    pub fn new(game: Game, store: Store, clock: Clock) -> Actor {
        let commit_by = game.now().plus_seconds(IDLE_COMMIT_SECONDS);
        Actor { game, sessions: Sessions::default(), store, clock, commit_by }
    }

    pub fn run(mut self, mut queue: mpsc::Receiver<Job>) -> Result<(), StoreError> {
        let (mut jobs, mut answers, mut is_stopping) = (Vec::new(), Vec::new(), false);
        while !is_stopping && queue.blocking_recv_many(&mut jobs, MAX_BATCH) > 0 {
            self.keep_time();
            for job in jobs.drain(..) {
                match job {
                    Job::Order(order) => answers.push(order(&mut self)),
                    Job::Tick(answer) => drop(answer.send(self.next_tick())),
                    Job::Stop => is_stopping = true,
                }
                if self.sessions.take_update_request() {
                    self.update();
                }
            }
            if !answers.is_empty() || self.game.now() >= self.commit_by || self.sessions.has_outgoing() {
                self.store.commit(&mut self.game)?;
                self.commit_by = self.game.now().plus_seconds(IDLE_COMMIT_SECONDS);
            }
            self.sessions.deliver();
            answers.drain(..).for_each(|answer| answer());
        }
        self.store.commit(&mut self.game)
    }

    /// Runs one step. Only a panic rolls it back.
    pub fn step<T>(&mut self, step: impl FnOnce(&mut Game, &mut Sessions) -> T) -> Result<T, StepError> {
        let (savepoint, outgoing) = (self.game.savepoint(), self.sessions.mark());
        self.game.cause = Cause::Server;
        let result = catch_unwind(AssertUnwindSafe(|| {
            let result = step(&mut self.game, &mut self.sessions);
            notices::file(&mut self.game);
            result
        }));
        if result.is_err() {
            tracing::error!(cause = ?self.game.cause, "a step panicked and was rolled back");
            self.game.roll_back(savepoint);
            self.game.events.clear();
            self.sessions.roll_back(outgoing);
        }
        self.sessions.inform(&self.game);
        self.game.keep_changes();
        result.map_err(|_| StepError::Panicked)
    }

    fn keep_time(&mut self) {
        self.game.set_time(self.clock.now());
        while time::is_behind(&self.game) {
            match self.step(|game, _| time::advance(game)) {
                Ok(true) => self.update(),
                Ok(false) => {}
                Err(_) => break,
            }
        }
    }

    fn next_tick(&self) -> Time {
        let timeline = &self.game.state.timeline;
        timeline.time_of(timeline.tick.max(timeline.tick_at(self.game.now())) + 1)
    }

    fn update(&mut self) {
        let (started, logged_in) = (Instant::now(), self.sessions.countries());
        match self.step(|game, _| update::run(game, &logged_in)) {
            Ok(()) => tracing::info!(turn = self.game.state.turn, took = ?started.elapsed(), "update"),
            Err(_) => drop(self.step(|game, _| time::suspend_updates(game))),
        }
        self.commit_by = self.game.now();
    }
}
