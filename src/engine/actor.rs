//! The actor's round: bring time up to date, run every waiting step, commit them together, and only then answer.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use tokio::sync::oneshot;

use super::{Clock, Sessions, StepError, controls, hook};
use crate::notices;
use crate::rules::{Cause, Game, clock, update};
use crate::store::{Store, StoreError};
use crate::world::Time;

/// Ticks alone are stored only this often. They can be worked out again after a crash, so an idle game leaves the disk alone.
const IDLE_COMMIT_SECONDS: f64 = 300.0;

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
    /// A simulation has none.
    store: Option<Store>,
    clock: Clock,
    commit_by: Time,
    /// Whether steps have been run since the last commit.
    is_ahead: bool,
    /// Once it is set, no job is run. An error is that of a commit.
    ending: Option<Result<(), StoreError>>,
}

impl Actor {
    pub fn new(game: Game, store: Option<Store>, clock: Clock) -> Actor {
        let commit_by = game.now().plus_seconds(IDLE_COMMIT_SECONDS);
        Actor { game, sessions: Sessions::default(), store, clock, commit_by, is_ahead: false, ending: None }
    }

    pub fn has_ended(&self) -> bool {
        self.ending.is_some()
    }

    /// Runs the jobs and commits them together. If that fails, nobody is answered.
    pub fn work(&mut self, jobs: impl Iterator<Item = Job>) {
        if self.has_ended() {
            return;
        }
        self.keep_time();
        let (mut answers, mut is_awaited) = (Vec::new(), false);
        for job in jobs {
            match job {
                Job::Order(wait, order) => {
                    answers.push(order(self));
                    (is_awaited, self.is_ahead) = (is_awaited || wait == Wait::UntilStored, true);
                }
                Job::Tick(answer) => drop(answer.send(clock::next_alarm(&self.game))),
                Job::Stop => self.ending = self.ending.take().or(Some(Ok(()))),
            }
            if self.sessions.take_update_request() {
                self.update();
            }
        }
        if is_awaited || self.game.now() >= self.commit_by || self.sessions.has_outgoing() {
            self.commit();
        }
        if !self.has_failed() {
            self.sessions.deliver();
            answers.into_iter().for_each(|answer| answer());
        }
    }

    /// Stores the ticks that have not been, and closes the game.
    pub fn close(mut self) -> Result<(), StoreError> {
        self.commit();
        self.ending.unwrap_or(Ok(()))
    }

    fn has_failed(&self) -> bool {
        matches!(self.ending, Some(Err(_)))
    }

    /// None follows one that has failed: it would lack that one's changes.
    fn commit(&mut self) {
        if !self.has_failed()
            && let Some(Err(error)) = self.store.as_mut().map(|store| store.commit(&mut self.game))
        {
            self.ending = Some(Err(error));
        }
        (self.commit_by, self.is_ahead) = (self.game.now().plus_seconds(IDLE_COMMIT_SECONDS), false);
    }

    /// Runs one step. Only a panic rolls it back.
    pub fn step<T>(&mut self, step: impl FnOnce(&mut Game, &mut Sessions) -> T) -> Result<T, StepError> {
        let (savepoint, outgoing) = (self.game.savepoint(), self.sessions.mark());
        self.game.cause = Cause::Server;
        self.game.underway.switch_to(crate::world::SessionId::default());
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
        self.store.iter_mut().for_each(|store| store.back_up(self.game.state.turn));
        match self.step(|game, _| update::run(game, &logged_in)) {
            Ok(()) => tracing::info!(turn = self.game.state.turn, took = ?started.elapsed(), "update"),
            Err(_) => drop(self.step(|game, _| clock::suspend_updates(game))),
        }
        self.sessions.wake_bots();
    }
}
