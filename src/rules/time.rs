//! The tick loop: keeping game time in step with real time, and knowing when an update is due.

use super::politics::votes::{self, Tally};
use super::{Game, calendar, market, power};
use crate::config::UpdateMode;
use crate::world::{CountryId, Tick, Timeline, World};

#[derive(Clone, Debug, PartialEq)]
pub enum TimeEvent {
    /// They fell due while the server was not running.
    UpdatesSkipped(i64),
    /// One fell due while the deity had updates disabled.
    UpdateDisabled,
    /// One fell due, and too few countries wanted it.
    UpdateUnwanted(Tally),
    /// One broke down and was undone, and no more will run until the deity says so.
    UpdatesSuspended,
}

/// Starts a new game's calendar.
pub fn begin(game: &mut Game) {
    let timeline = Timeline {
        tick: calendar::START,
        anchor_tick: calendar::START,
        anchor_time: game.now(),
        tick_seconds: game.config.time.tick_seconds,
        last_update_due: calendar::START,
    };
    game.state.edit(|state| (state.turn, state.timeline) = (1, timeline));
}

/// Brings a saved game's calendar up to date, and returns how many updates were missed. None of them runs.
pub fn resume(game: &mut Game) -> i64 {
    let present = present_tick(game);
    let skipped = skip_updates_until(game, present);
    run_ticks_until(game, present);
    let (now, tick_seconds) = (game.now(), game.config.time.tick_seconds);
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

/// Whether there is anything for [`advance`] to do. Auctions close by the second, and do not wait for a tick.
pub fn is_behind(world: &World) -> bool {
    present_tick(world) > world.state.timeline.tick || market::has_sales_due(world)
}

/// Runs the ticks that have come, stopping at one on which an update is to run. Returns whether it did.
pub fn advance(game: &mut Game) -> bool {
    market::settle_sales(game);
    let present = present_tick(game);
    // After the machine has slept, only the latest update runs.
    skip_updates_until(game, present - game.config.time.ticks_per_update());
    let due = next_due(game);
    run_ticks_until(game, present.min(due));
    if due > present {
        return false;
    }
    game.state.edit(|state| state.timeline.last_update_due = due);
    if game.config.time.updates == UpdateMode::Manual {
        return false;
    }
    let disabled = game.state.updates_disabled.then_some(TimeEvent::UpdateDisabled);
    let Some(why_not) = disabled.or_else(|| votes::shortfall(game).map(TimeEvent::UpdateUnwanted)) else { return true };
    tell_everybody(game, &why_not);
    false
}

fn tell_everybody(game: &mut Game, event: &TimeEvent) {
    let everybody: Vec<CountryId> = game.countries_in_use().map(|country| country.id).collect();
    game.events.extend(everybody.into_iter().map(|country| (country, event.clone().into())));
}

fn next_due(world: &World) -> Tick {
    world.state.timeline.last_update_due + world.config.time.ticks_per_update()
}

fn are_updates_automatic(world: &World) -> bool {
    world.config.time.updates == UpdateMode::Interval && !world.state.updates_disabled
}

/// The ticks on which the coming updates fall due, whether or not updates are disabled. None if they are manual.
pub fn coming_updates(world: &World) -> impl Iterator<Item = Tick> + use<> {
    let first = (world.config.time.updates == UpdateMode::Interval).then(|| next_due(world));
    let period = world.config.time.ticks_per_update();
    std::iter::successors(first, move |tick| Some(tick + period))
}

fn skip_updates_until(game: &mut Game, tick: Tick) -> i64 {
    let period = game.config.time.ticks_per_update();
    let passed = (tick - game.state.timeline.last_update_due) / period;
    if passed <= 0 {
        return 0;
    }
    game.state.edit(|state| state.timeline.last_update_due += passed * period);
    if !are_updates_automatic(game) {
        return 0;
    }
    tell_everybody(game, &TimeEvent::UpdatesSkipped(passed));
    passed
}

/// Those that lie more than an update's worth before the present are passed over.
fn run_ticks_until(game: &mut Game, last: Tick) {
    if last > game.state.timeline.tick {
        let done = game.state.timeline.tick.max(present_tick(game) - game.config.time.ticks_per_update());
        power::run_ticks(game, done + 1..=last);
        game.state.edit(|state| state.timeline.tick = last);
    }
}

pub fn suspend_updates(game: &mut Game) {
    game.state.edit(|state| state.updates_disabled = true);
    game.tell_deity(TimeEvent::UpdatesSuspended);
}
