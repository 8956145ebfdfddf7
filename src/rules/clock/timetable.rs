//! Updates by the deity's schedule: which times are planned, and when one has come.

use crate::config::Schedule;
use crate::rules::Game;
use crate::world::{Time, World};

/// How many of the coming updates are worked out ahead.
const PLANNED: usize = 100;
/// A time that is new to the schedule needs this much notice, in seconds.
pub const LEAST_NOTICE: f64 = 30.0;
/// An update that the server is this many seconds late for is dropped.
pub(super) const TOO_LATE: f64 = 60.0;
/// Turns that are shorter than this share of what their ETUs take by the tick leave players too few BTUs.
const LEAST_SHARE_OF_TURN: f64 = 0.25;
const MILLIS_PER_MINUTE: i64 = 60_000;

/// The time before which no update comes: now, or the beginning of a game that waits.
fn opening(world: &World) -> Time {
    world.now().plus_seconds(super::seconds_to_wait(world))
}

/// At a start of the server, a schedule without a time of its own counts from the next whole minute.
pub(super) fn start(game: &mut Game) {
    let anchor = Time((opening(game).0 + MILLIS_PER_MINUTE - 1) / MILLIS_PER_MINUTE * MILLIS_PER_MINUTE);
    game.state.edit(|state| state.timetable.anchor = anchor);
    plan(game);
}

/// Puts a schedule that has just been read in force.
pub fn adopt(game: &mut Game, schedule: Schedule) {
    game.schedule = schedule;
    plan(game);
}

/// Plans the updates again after the wall clock has been set. An anchor that the wrong clock gave is replaced.
pub(super) fn plan_afresh(game: &mut Game) {
    let now = game.now();
    game.state.edit(|state| state.timetable.coming.retain(|&time| time >= now));
    let anchor = game.state.timetable.anchor;
    if anchor > now || game.state.timetable.coming.is_empty() { start(game) } else { plan(game) }
}

/// The coming times that the schedule skips to no effect, which the deity cannot have meant.
pub fn idle_skips(game: &Game) -> Vec<Time> {
    let times = game.schedule.idle_skips(game.state.timetable.anchor.0 / 1000, game.now().0 / 1000);
    times.into_iter().map(|seconds| Time(seconds * 1000)).collect()
}

/// Something else about a schedule that the deity is unlikely to have meant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Oddity {
    /// At least this many of the coming year's updates fall when the game is closed.
    Dropped { first: Time, count: usize },
    /// Updates come about this many seconds apart, which is far less than the time that BTUs are earned over.
    TooQuickForTicks(f64),
}

pub fn oddities(game: &Game) -> Vec<Oddity> {
    let (config, timetable) = (game.config, &game.state.timetable);
    let (anchor, now) = (timetable.anchor.0 / 1000, game.now().0 / 1000);
    let mut oddities = Vec::new();

    let dropped = game.schedule.dropped(anchor, now, &config.players);
    oddities.extend(dropped.first().map(|first| Oddity::Dropped { first: Time(first * 1000), count: dropped.len() }));

    let mut gaps: Vec<f64> = timetable.coming.windows(2).map(|pair| pair[1].seconds_since(pair[0])).collect();
    gaps.sort_by(f64::total_cmp);
    let least_gap = LEAST_SHARE_OF_TURN * config.time.etu_seconds() * config.time.etus();
    let usual_gap = gaps.get(gaps.len() / 2).filter(|&&gap| gap < least_gap && !config.options.blitz);
    oddities.extend(usual_gap.map(|&gap| Oddity::TooQuickForTicks(gap)));
    oddities
}

/// Works out the coming updates, from the schedule and the settings that are in force.
pub fn plan(game: &mut Game) {
    let old = &game.state.timetable;
    let earliest = opening(game).plus_seconds(LEAST_NOTICE);
    let anchor = old.anchor.0 / 1000;
    let first = old.coming.first().copied();
    let from = first.map_or(earliest, |first| first.min(earliest));
    let times = game.schedule.times(anchor, from.0 / 1000, PLANNED, &game.config.players).into_iter();
    // Reading the schedule again just before an update does not call it off.
    let coming: Vec<Time> = times
        .map(|seconds| Time(seconds * 1000))
        .filter(|time| *time >= earliest || old.coming.contains(time))
        // It is still to come if the clock has been set back past it.
        .skip_while(|&time| time == game.state.timeline.last_timed_update)
        .collect();
    let window = game.config.time.update_window;
    let mut delay = old.delay;
    if coming.first().copied() != first || delay > window {
        delay = draw_delay(game);
    }
    game.state.edit(|state| {
        state.timetable.coming = coming;
        state.timetable.delay = delay;
    });
}

fn draw_delay(game: &mut Game) -> i32 {
    match game.config.time.update_window {
        0 => 0,
        window => game.dice.between(0, window),
    }
}

/// When the next update really runs. Players are told only its time in the schedule.
pub(super) fn next_due(world: &World) -> Option<Time> {
    let timetable = &world.state.timetable;
    Some(timetable.coming.first()?.plus_seconds(timetable.delay.into()))
}

/// Strikes off the next update, which runs now and not at its time.
pub(super) fn take_early(game: &mut Game) {
    game.state.edit(|state| {
        state.timetable.anchor = state.timetable.coming.remove(0);
        state.timeline.last_timed_update = state.timetable.anchor;
    });
    plan(game);
}

/// Strikes off the updates that have been due for `seconds` or more, and returns how many they were.
pub(super) fn strike_off(game: &mut Game, seconds: f64) -> i64 {
    let mut count = 0;
    while next_due(game).is_some_and(|due| game.now().seconds_since(due) >= seconds) {
        let delay = draw_delay(game);
        game.state.edit(|state| {
            let timetable = &mut state.timetable;
            timetable.anchor = timetable.coming.remove(0);
            timetable.delay = delay;
        });
        count += 1;
    }
    if count > 0 {
        plan(game);
    }
    count
}
