//! The tick loop: keeping game time in step with real time, and knowing when an update is due.

mod correction;
pub mod etus;
pub mod pace;
pub mod phases;
pub mod timetable;

pub use correction::Correction;

use super::Game;
use super::economy::{electricity, market};
use super::nation::politics::votes::{self, Tally};
use crate::config::UpdateMode;
use crate::weather::calendar;
use crate::world::{Phase, Tick, Time, Timeline, World};

/// A clock that stands still is looked at this often, in case it has been started.
const STOPPED_NAP_SECONDS: f64 = 1.0;

#[derive(Clone, Debug, PartialEq)]
pub enum ClockEvent {
    /// This many updates fell due while the server was not running.
    UpdatesSkipped(i64),
    /// An update fell due while the deity had updates disabled.
    UpdateDisabled,
    /// An update fell due, and too few countries wanted it.
    UpdateUnwanted(Tally),
    /// The deity's command that runs before each update failed.
    UpdateCalledOff,
    /// To the deity: why that command failed.
    HookFailed(String),
    /// The schedule could not be read again, for this reason.
    BadSchedule(String),
    /// An update broke down and was undone, and no more will run until the deity says so.
    UpdatesSuspended,
}

/// A part of keeping time that the rest can go on without, should it break down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Duty {
    Auctions,
    Electricity,
    /// Counting the ticks, and so the updates that they bring.
    Calendar,
}

/// Is told how far a long run of ticks has come: how many are done, of how many.
pub type Watcher<'a> = &'a dyn Fn(usize, usize);

/// Starts a new game's calendar.
pub fn begin(game: &mut Game) {
    let timeline = Timeline {
        tick: calendar::START,
        anchor_tick: calendar::START,
        anchor_time: game.game_time(),
        tick_seconds: game.config.time.tick_seconds,
        last_update_due: calendar::START,
        ..Timeline::default()
    };
    game.state.edit(|state| (state.turn, state.timeline) = (1, timeline));
    timetable::start(game);
}

/// Brings a saved game's calendar up to date, and returns how many updates were missed. None of them runs.
pub fn resume(game: &mut Game, watch: Watcher) -> i64 {
    let present = present_tick(game);
    let skipped = skip_updates_until(game, present) + skip_scheduled_updates(game, 0.0);
    timetable::start(game);
    run_ticks_until(game, present, watch);
    let now = game.game_time();
    let tick_seconds = game.config.time.tick_seconds;
    if game.state.timeline.tick_seconds != tick_seconds {
        let timeline = Timeline { anchor_tick: present, anchor_time: now, tick_seconds, ..game.state.timeline };
        game.state.edit(|state| state.timeline = timeline);
    }
    skipped
}

/// The tick that real time has reached. A clock that is set back does not take it back.
fn present_tick(world: &World) -> Tick {
    world.state.timeline.tick_at(world.now()).max(world.state.timeline.tick)
}

/// Whether an auction has closed. They do so by the second, and do not wait for a tick.
pub fn has_sales_due(game: &Game) -> bool {
    market::has_sales_due(game) && !game.suspended.contains(&Duty::Auctions)
}

/// Whether there is anything for [`advance`] to do.
pub fn is_behind(game: &Game) -> bool {
    let is_update_due = timetable::next_due(game).is_some_and(|due| due <= game.now());
    (present_tick(game) > game.state.timeline.tick || is_update_due) && !game.suspended.contains(&Duty::Calendar)
}

/// When the clock has to be looked at again.
pub fn next_alarm(world: &World) -> Time {
    let next_tick = world.state.timeline.time_of(present_tick(world) + 1);
    if world.phase() == Phase::Waiting {
        return world.state.life.begins.min(world.now().plus_seconds(STOPPED_NAP_SECONDS));
    } else if world.state.timeline.stopped_at.is_some() {
        return world.now().plus_seconds(STOPPED_NAP_SECONDS);
    }
    if world.config.time.updates != UpdateMode::Schedule {
        return next_tick;
    }
    // A schedule that is read in the meantime can bring no update sooner than this.
    let latest = next_tick.min(world.now().plus_seconds(timetable::LEAST_NOTICE));
    timetable::next_due(world).filter(|&due| due > world.now()).map_or(latest, |due| due.min(latest))
}

/// Runs the ticks that have come, stopping at one on which an update is to run. Returns whether it did.
pub fn advance(game: &mut Game) -> bool {
    let is_due = match game.config.time.updates {
        UpdateMode::Schedule => advance_by_schedule(game),
        mode => advance_by_interval(game) && mode == UpdateMode::Interval,
    };
    if !is_due || game.state.timeline.stopped_at.is_some() {
        return false;
    }
    let disabled = game.state.updates_disabled.then_some(ClockEvent::UpdateDisabled);
    let Some(why_not) = disabled.or_else(|| votes::shortfall(game).map(ClockEvent::UpdateUnwanted)) else {
        return true;
    };
    game.tell_everybody(why_not);
    false
}

fn advance_by_interval(game: &mut Game) -> bool {
    let present = present_tick(game);
    // After the machine has slept, only the latest update runs.
    skip_updates_until(game, present - game.config.time.ticks_per_update());
    let due = next_due(game);
    run_ticks_until(game, present.min(due), &|_, _| ());
    if due <= present {
        game.state.edit(|state| {
            state.timeline.last_update_due = due;
            state.timeline.last_timed_update = state.timeline.time_of(due);
        });
    }
    due <= present
}

fn advance_by_schedule(game: &mut Game) -> bool {
    let present = present_tick(game);
    skip_scheduled_updates(game, timetable::TOO_LATE);
    run_ticks_until(game, present, &|_, _| ());
    let is_due = timetable::strike_off(game, 0.0) > 0;
    if is_due {
        game.state.edit(|state| {
            state.timeline.last_update_due = present;
            state.timeline.last_timed_update = state.timetable.anchor;
        });
    }
    is_due
}

fn next_due(world: &World) -> Tick {
    world.state.timeline.last_update_due + world.config.time.ticks_per_update()
}

/// When the coming updates fall due by the wall clock, whether or not updates are disabled. Manual updates have no
/// times, and nor have those of a game that is paused or over.
pub fn coming_updates(world: &World) -> impl Iterator<Item = Time> + use<> {
    let first = (world.config.time.updates == UpdateMode::Interval).then(|| next_due(world));
    let (period, timeline, wait) = (world.config.time.ticks_per_update(), world.state.timeline, seconds_to_wait(world));
    let by_interval = std::iter::successors(first, move |tick| Some(tick + period));
    let times = by_interval.map(move |tick| timeline.time_of(tick).plus_seconds(wait));
    let are_coming = matches!(world.phase(), Phase::Waiting | Phase::Running);
    times.chain(world.state.timetable.coming.clone()).take_while(move |_| are_coming)
}

/// How long it is until the game begins. 0 if it has.
fn seconds_to_wait(world: &World) -> f64 {
    if world.phase() == Phase::Waiting { world.state.life.begins.seconds_since(world.now()).max(0.0) } else { 0.0 }
}

pub fn ticks_to_next_update(world: &World) -> Option<i64> {
    let timeline = &world.state.timeline;
    Some(timeline.tick_at(coming_updates(world).next()?.plus_seconds(-seconds_to_wait(world))) - timeline.tick)
}

fn skip_updates_until(game: &mut Game, tick: Tick) -> i64 {
    let period = game.config.time.ticks_per_update();
    let passed = (tick - game.state.timeline.last_update_due) / period;
    if passed <= 0 {
        return 0;
    }
    game.state.edit(|state| state.timeline.last_update_due += passed * period);
    report_skipped(game, passed, UpdateMode::Interval)
}

fn skip_scheduled_updates(game: &mut Game, seconds_late: f64) -> i64 {
    let passed = timetable::strike_off(game, seconds_late);
    report_skipped(game, passed, UpdateMode::Schedule)
}

/// Returns how many of the updates that `mode` passed over would have run.
fn report_skipped(game: &mut Game, passed: i64, mode: UpdateMode) -> i64 {
    let would_have_run = !game.state.updates_disabled && game.state.timeline.stopped_at.is_none();
    if passed == 0 || game.config.time.updates != mode || !would_have_run {
        return 0;
    }
    game.tell_everybody(ClockEvent::UpdatesSkipped(passed));
    passed
}

/// Runs the ticks up to `last`. Those that lie more than an update's worth before the present are passed over.
fn run_ticks_until(game: &mut Game, last: Tick, watch: Watcher) {
    if last > game.state.timeline.tick {
        let done = game.state.timeline.tick.max(present_tick(game) - game.config.time.ticks_per_update());
        if !game.suspended.contains(&Duty::Electricity) {
            electricity::run_ticks(game, done + 1..=last, watch);
        }
        game.state.edit(|state| state.timeline.tick = last);
    }
}

/// The duty to suspend when ticks have broken down: electricity first, and the calendar if that did not help.
pub fn suspect(game: &Game) -> Duty {
    if game.suspended.contains(&Duty::Electricity) { Duty::Calendar } else { Duty::Electricity }
}

pub fn suspend_updates(game: &mut Game) {
    game.state.edit(|state| state.updates_disabled = true);
    game.tell_deity(ClockEvent::UpdatesSuspended);
}

/// Tells everybody that an update will not run. Only the deity learns why.
pub fn call_off_update(game: &mut Game, why: String) {
    game.tell_everybody(ClockEvent::UpdateCalledOff);
    game.tell_deity(ClockEvent::HookFailed(why));
}
