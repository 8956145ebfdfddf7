//! The world actor: the one thread that owns the game.
//!
//! Its round is to bring time up to date, run every waiting step, commit them together, and only then answer.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use tokio::sync::{mpsc, oneshot};

use super::{Clock, Sessions, StepError, controls, hook};
use crate::notices;
use crate::rules::{Cause, Game, clock, update};
use crate::store::{Store, StoreError};
use crate::world::{SessionId, Time};

/// Ticks alone are stored only this often. They can be worked out again after a crash, so an idle game leaves the disk alone.
const IDLE_COMMIT_SECONDS: f64 = 300.0;
/// A busy queue still gets its answers after this many steps.
const MAX_BATCH: usize = 256;

/// Hands a step's result to its caller.
pub type Answer = Box<dyn FnOnce() + Send>;

/// When a step's caller gets its result.
#[derive(Clone, Copy, PartialEq)]
pub enum Wait {
    UntilStored,
    /// The caller tells nobody of it until a later step has been stored, so orders that were sent ahead share a commit.
    UntilRun,
}

pub enum Job {
    /// Runs a step, and returns what to do when the wait is over.
    Order(Wait, Box<dyn FnOnce(&mut Actor) -> Answer + Send>),
    /// Asks for the time of the next tick or scheduled update.
    Tick(oneshot::Sender<Time>),
    Stop,
}

pub struct Actor {
    game: Game,
    sessions: Sessions,
    /// A simulation has no store.
    store: Option<Store>,
    clock: Clock,
    /// When a commit is due even if nobody waits for one.
    commit_by: Time,
    /// Whether steps have been run since the last commit.
    is_ahead: bool,
    /// Why a commit failed. Memory is then ahead of the disk, so nobody is answered again.
    failure: Option<StoreError>,
}

impl Actor {
    pub fn new(game: Game, store: Option<Store>, clock: Clock) -> Actor {
        let commit_by = game.now().plus_seconds(IDLE_COMMIT_SECONDS);
        Actor { game, sessions: Sessions::default(), store, clock, commit_by, is_ahead: false, failure: None }
    }

    /// Runs jobs until told to stop, or until a commit fails.
    pub fn serve(mut self, mut queue: mpsc::Receiver<Job>) -> Result<(), StoreError> {
        let mut jobs = Vec::new();
        while self.failure.is_none() && queue.blocking_recv_many(&mut jobs, MAX_BATCH) > 0 {
            let is_last_round = jobs.iter().any(|job| matches!(job, Job::Stop));
            self.work(jobs.drain(..));
            if is_last_round {
                break;
            }
        }
        // Ticks may have run since the last commit.
        self.commit();
        self.failure.map_or(Ok(()), Err)
    }

    /// Runs the jobs and commits them together. If the commit fails, nobody is answered.
    fn work(&mut self, jobs: impl Iterator<Item = Job>) {
        self.keep_time();
        let mut answers = Vec::new();
        let mut is_commit_awaited = false;
        for job in jobs {
            match job {
                Job::Order(wait, order) => {
                    answers.push(order(self));
                    is_commit_awaited |= wait == Wait::UntilStored;
                    self.is_ahead = true;
                }
                Job::Tick(answer) => drop(answer.send(clock::next_alarm(&self.game))),
                Job::Stop => {}
            }
            if self.sessions.take_update_request() {
                self.update();
            }
        }
        if is_commit_awaited || self.game.now() >= self.commit_by || self.sessions.has_outgoing() {
            self.commit();
        }
        if self.failure.is_none() {
            self.sessions.deliver();
            for answer in answers {
                answer();
            }
        }
    }

    /// No commit follows a failed one, since it would lack that one's changes.
    fn commit(&mut self) {
        if self.failure.is_none()
            && let Some(store) = &mut self.store
        {
            self.failure = store.commit(&mut self.game).err();
        }
        self.commit_by = self.game.now().plus_seconds(IDLE_COMMIT_SECONDS);
        self.is_ahead = false;
    }

    /// Runs one step. Only a panic rolls it back.
    pub fn step<T>(&mut self, step: impl FnOnce(&mut Game, &mut Sessions) -> T) -> Result<T, StepError> {
        let (savepoint, outgoing) = (self.game.savepoint(), self.sessions.mark());
        self.game.cause = Cause::Server;
        self.game.underway.switch_to(SessionId::default());
        let result = catch_unwind(AssertUnwindSafe(|| {
            let result = step(&mut self.game, &mut self.sessions);
            notices::file(&mut self.game);
            result
        }));
        if result.is_err() {
            self.sessions.broken_steps += 1;
            tracing::error!(cause = ?self.game.cause, so_far = self.sessions.broken_steps, "a step panicked and was rolled back");
            self.game.roll_back(savepoint);
            self.game.events.clear();
            self.sessions.roll_back(outgoing);
        }
        self.sessions.inform(&self.game);
        self.game.keep_changes();
        result.map_err(|_| StepError::Panicked)
    }

    /// Runs the ticks and updates that have fallen due.
    fn keep_time(&mut self) {
        self.game.set_time(self.clock.now());
        while clock::is_behind(&self.game) {
            match self.step(|game, _| clock::advance(game)) {
                Ok(true) => self.update(),
                Ok(false) => {}
                Err(_) => break,
            }
        }
    }

    fn update(&mut self) {
        if self.is_ahead {
            // The backup is of the game as last committed, and must have every order that came before the update.
            self.commit();
        }
        match hook::run_before_update(self.game.config) {
            Ok(()) => self.run_update(),
            Err(why) => {
                tracing::warn!(why, "no update, because time.pre_update_hook failed");
                let _ = self.step(|game, _| clock::call_off_update(game, why));
            }
        }
        let _ = self.step(|game, _| controls::reread_schedule(game));
        self.commit_by = self.game.now();
    }

    fn run_update(&mut self) {
        let (started, logged_in) = (Instant::now(), self.sessions.countries());
        if let Some(store) = &mut self.store {
            store.back_up(self.game.state.turn);
        }
        match self.step(|game, _| update::run(game, &logged_in)) {
            Ok(()) => tracing::info!(turn = self.game.state.turn, took = ?started.elapsed(), "update"),
            Err(_) => drop(self.step(|game, _| clock::suspend_updates(game))),
        }
        self.sessions.wake_bots();
    }
}
