//! The world actor: the one thread that owns the game.
//!
//! Its round is to bring time up to date, run every waiting step, commit them together, and only then answer.

mod queue;
mod time;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use tokio::sync::{mpsc, oneshot, watch};

use super::clock::Reading;
use super::feeds::Feeds;
use super::outbox::Outbox;
use super::{Clock, Sessions, Signal, StepError, bulletins};
use crate::config::Config;
use crate::history::History;
use crate::journal::{self, Journal, Kind};
use crate::notices;
use crate::rules::clock::{self, pace, phases};
use crate::rules::nation::{handover, succession};
use crate::rules::{Cause, Game, Milestone};
use crate::store::{Store, StoreError};
use crate::world::{Phase, SessionId, Time, World};
use queue::Queue;

/// Ticks alone are stored only this often. They can be worked out again after a crash, so an idle game leaves the disk alone.
const IDLE_COMMIT_SECONDS: f64 = 300.0;
/// The actor looks at the wall clock at least this often, in case it has been set or the machine has slept.
const LONGEST_NAP_SECONDS: f64 = 60.0;
/// A round ends once its steps have done this much work, so that neither their answers nor their output pile up.
const ROUND_EFFORT: usize = 1_000_000;

/// Hands a step's result to its caller.
pub type Answer = Box<dyn FnOnce() + Send>;

pub type Work = Box<dyn FnOnce(&mut Actor) -> Answer + Send>;

/// When a step's caller gets its result.
#[derive(Clone, Copy, PartialEq)]
pub enum Wait {
    UntilStored,
    /// The caller tells nobody of it until a later step has been stored, so orders that were sent ahead share a commit.
    UntilRun,
}

pub enum Job {
    /// Runs a step, and returns what to do when the wait is over.
    Order(Wait, Work),
    /// Runs a step that only reads, for the server's own use. It causes no commit.
    Look(Work),
    /// Runs a step that only reads, for a public page. It causes a commit only if orders are not yet stored, and so none for ticks.
    Show(Work),
    /// Asks for the steady time of the next tick or scheduled update.
    Tick(oneshot::Sender<Time>),
    Stop,
}

pub struct Actor {
    game: Game,
    /// The game's settings, for those outside the actor.
    pub config: watch::Sender<&'static Config>,
    sessions: Sessions,
    /// It comes before the store, so that it has finished before the game's folder is unlocked.
    pub journal: journal::Writer,
    /// A simulation has no store.
    store: Option<Store>,
    outbox: Outbox,
    pub(super) feeds: Feeds,
    clock: Clock,
    /// The clock as the present round found it.
    reading: Reading,
    /// The steady time at which everything is stored, even if nobody waits for that.
    commit_by: Time,
    /// The steady time up to which unplayed starts have been counted.
    unplayed_counted: Time,
    /// Whether steps have been run since the last commit.
    pub(super) is_ahead: bool,
    /// Why a commit failed. Memory is then ahead of the disk, so nobody is answered again.
    failure: Option<StoreError>,
}

impl Actor {
    pub fn new(game: Game, store: Option<Store>, outbox: Outbox, clock: Clock) -> Actor {
        let reading = clock.read();
        let commit_by = reading.steady.plus_seconds(IDLE_COMMIT_SECONDS);
        let journal =
            if store.is_some() { journal::Writer::start(game.config) } else { journal::Writer(Journal::default()) };
        let config = watch::Sender::new(game.config);
        Actor {
            game,
            config,
            journal,
            sessions: Sessions::default(),
            store,
            outbox,
            feeds: Feeds::default(),
            clock,
            reading,
            commit_by,
            unplayed_counted: reading.steady,
            is_ahead: false,
            failure: None,
        }
    }

    /// Runs jobs until told to stop, or until a commit fails.
    pub fn serve(mut self, queue: mpsc::Receiver<Job>) -> Result<(), StoreError> {
        let (mut queue, mut jobs) = (Queue::new(queue), Vec::new());
        self.sessions.record_event(&self.game, Kind::Server, "The server has started.");
        // This publishes what the start has proclaimed.
        let _ = self.step(|_, _| ());
        while self.failure.is_none() && queue.receive(&mut jobs) {
            let is_last_round = jobs.iter().any(|job| matches!(job, Job::Stop));
            let mut waiting = jobs.drain(..);
            while self.failure.is_none() && waiting.len() > 0 {
                self.work(&mut waiting);
            }
            if is_last_round {
                break;
            }
        }
        self.sessions.record_event(&self.game, Kind::Server, "The server has stopped.");
        // Ticks may have run since the last commit.
        self.commit_everything();
        self.failure.map_or(Ok(()), Err)
    }

    /// Runs the jobs, or as many as make a round, and commits them together. If the commit fails, nobody is answered.
    fn work(&mut self, jobs: &mut impl Iterator<Item = Job>) {
        self.keep_time();
        if let Some(warning) = self.journal.0.take_new_trouble() {
            let _ = self.step(|game, _| bulletins::warn_deity(game, &warning));
        }
        self.outbox.remind(&self.game);
        let mut answers = Vec::new();
        let (mut is_commit_awaited, effort_before) = (false, self.game.effort());
        for job in jobs {
            match job {
                Job::Order(wait, order) => {
                    answers.push(order(self));
                    is_commit_awaited |= wait == Wait::UntilStored;
                    self.is_ahead = true;
                }
                Job::Look(look) => answers.push(look(self)),
                Job::Show(show) => {
                    answers.push(show(self));
                    is_commit_awaited |= self.is_ahead;
                }
                Job::Tick(answer) => drop(answer.send(self.next_alarm())),
                Job::Stop => {}
            }
            if self.sessions.take_update_request() {
                self.update();
            } else if pace::is_everybody_done(&self.game) {
                self.update_early();
            }
            if self.game.effort().wrapping_sub(effort_before) >= ROUND_EFFORT {
                break;
            }
        }
        // The clock's own entries have no order to be stored with.
        is_commit_awaited |= !self.is_ahead && !self.sessions.entries.is_empty();
        if self.reading.steady >= self.commit_by {
            self.commit_everything();
        } else if is_commit_awaited || self.sessions.has_outgoing() || self.outbox.is_holding() {
            self.commit();
        }
        if self.failure.is_none() {
            if !std::ptr::eq(*self.config.borrow(), self.game.config) {
                self.config.send_replace(self.game.config);
                self.feeds.trackers.restart();
            }
            self.sessions.deliver();
            for answer in answers {
                answer();
            }
            self.feeds.wake();
        }
    }

    /// No commit follows a failed one, since it would lack that one's changes.
    fn commit(&mut self) {
        if self.failure.is_none()
            && let Some(store) = &mut self.store
        {
            let started = Instant::now();
            self.failure = store.commit(&mut self.game).err();
            self.sessions.totals.commits += 1;
            self.sessions.totals.commit_seconds += started.elapsed().as_secs_f64();
            if self.failure.is_none() {
                self.outbox.release();
            }
        }
        if self.failure.is_none() {
            self.journal.0.record(self.game.config, self.game.now(), &mut self.sessions.entries);
            self.feeds.note_commit();
        }
        self.is_ahead = false;
    }

    /// Commits the facilities' meters too, which a large game leaves out of the commits of orders.
    fn commit_everything(&mut self) {
        self.game.facilities.release_meters();
        self.commit();
        self.commit_by = self.reading.steady.plus_seconds(IDLE_COMMIT_SECONDS);
    }

    fn next_alarm(&self) -> Time {
        let seconds = clock::next_alarm(&self.game).seconds_since(self.reading.wall);
        self.reading.steady.plus_seconds(seconds.min(LONGEST_NAP_SECONDS))
    }

    /// Runs one step. Only a panic rolls it back.
    pub fn step<T>(&mut self, step: impl FnOnce(&mut Game, &mut Sessions) -> T) -> Result<T, StepError> {
        let (mut step, mut result) = (Some(step), None);
        self.run_step(&mut |game, sessions| result = step.take().map(|step| step(game, sessions)))?;
        result.ok_or(StepError::Panicked)
    }

    /// The step has lost its type, so that this is compiled once.
    fn run_step(&mut self, step: &mut dyn FnMut(&mut Game, &mut Sessions)) -> Result<(), StepError> {
        let (savepoint, mark) = (self.game.savepoint(), self.sessions.mark());
        self.game.cause = Cause::Server;
        self.game.underway.switch_to(SessionId::default());
        let result = catch_unwind(AssertUnwindSafe(|| {
            step(&mut self.game, &mut self.sessions);
            let alerts = self.feeds.alerts(&self.game);
            notices::file(&mut self.game);
            phases::regulate_clock(&mut self.game, |world| self.sessions.has_player(world));
            self.record();
            self.feeds.trackers.note_changes(&self.game);
            for (country, alert) in alerts {
                self.feeds.trackers.alert(country, &alert);
            }
        }));
        if result.is_err() {
            self.sessions.broken_steps += 1;
            tracing::error!(cause = ?self.game.cause, so_far = self.sessions.broken_steps, "a step panicked and was rolled back");
            self.game.roll_back(savepoint);
            self.game.events.clear();
            self.game.milestones.clear();
            self.sessions.roll_back(mark);
            self.sessions.record_event(&self.game, Kind::Server, "The last step ran into a bug, and was undone.");
        }
        for milestone in std::mem::take(&mut self.game.milestones) {
            self.publish(&milestone);
        }
        if std::mem::take(&mut self.game.has_called_steward) {
            self.sessions.wake_bots();
        }
        self.sessions.inform(&self.game);
        self.game.keep_changes();
        result.map_err(|_| StepError::Panicked)
    }

    /// Reads the world for the feeds. `None` if that panics.
    pub(super) fn with_feeds<T>(&mut self, read: impl FnOnce(&mut Feeds, &World) -> T) -> Option<T> {
        catch_unwind(AssertUnwindSafe(|| read(&mut self.feeds, &self.game))).ok()
    }

    /// Puts the public events of the step that has just run into the history, and holds them for the webhook.
    fn record(&mut self) {
        let Some(recorder) = self.store.as_mut().and_then(Store::recorder) else { return };
        for milestone in recorder.record(&self.game, &self.game.milestones) {
            if milestone.reaches_outsiders(&self.game) {
                self.outbox.hold(&self.game, notices::milestone(&self.game, milestone));
            }
        }
    }

    /// The history so far, and whether the game has ended.
    pub fn history(&self) -> (History, bool) {
        (self.store.as_ref().map(Store::history).unwrap_or_default(), self.game.phase() == Phase::Ended)
    }

    /// Passes on a public event of the step that has just run.
    fn publish(&mut self, milestone: &Milestone) {
        let text = notices::milestone(&self.game, milestone);
        let kind = if matches!(milestone, Milestone::Updated(_)) { Kind::Update } else { Kind::Event };
        self.sessions.record_event(&self.game, kind, &text);
        match milestone {
            Milestone::Updated(_) => return,
            Milestone::WarDeclared { .. } | Milestone::CapitalSacked { .. } => return tracing::debug!("{text}"),
            Milestone::Began | Milestone::Resumed => self.sessions.wake_bots(),
            Milestone::Ended { .. } => self.sessions.end_alarm().notify_one(),
            _ => {}
        }
        tracing::info!("{text}");
        let is_told = |&country: &_| self.game.actor() != Some(country) && milestone.reaches(&self.game, country);
        for country in self.sessions.countries().into_iter().filter(is_told) {
            self.sessions.signal(country, Signal::Flash(format!("[{text}]")));
        }
    }

    /// Puts a new world in the place of the ended game. Until it is stored, nothing is changed.
    pub fn replace_game(&mut self, mut next: Game) -> Result<(), StoreError> {
        next.config = self.game.config;
        succession::carry_over(&self.game, &mut next);
        handover::start_bots(&mut next);
        phases::open(&mut next);
        self.commit_everything();
        if let (Some(store), None) = (&mut self.store, &self.failure) {
            let staged = store.stage(&mut next, &History::default())?;
            self.failure = store.switch_to(staged, &next).err();
        }
        self.sessions.dismiss_all(&self.game, super::handle::NEW_GAME);
        self.game = next;
        self.feeds.trackers.restart();
        self.sessions.record_event(&self.game, Kind::Server, "A new world has taken the place of the ended game.");
        self.sessions.wake_bots();
        let _ = self.step(|_, _| ());
        tracing::info!("a new world has taken the place of the ended game");
        Ok(())
    }
}
