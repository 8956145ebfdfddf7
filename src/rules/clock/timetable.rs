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
const MILLIS_PER_MINUTE: i64 = 60_000;

/// At a start of the server, a schedule without a time of its own counts from the next whole minute.
pub(super) fn start(game: &mut Game) {
    let anchor = Time((game.now().0 + MILLIS_PER_MINUTE - 1) / MILLIS_PER_MINUTE * MILLIS_PER_MINUTE);
    game.state.edit(|state| state.timetable.anchor = anchor);
    plan(game);
}

/// Puts a schedule that has just been read in force.
pub fn adopt(game: &mut Game, schedule: Schedule) {
    game.schedule = schedule;
    plan(game);
}

/// The coming times that the schedule skips to no effect, which the deity cannot have meant.
pub fn idle_skips(game: &Game) -> Vec<Time> {
    let times = game.schedule.idle_skips(game.state.timetable.anchor.0 / 1000, game.now().0 / 1000);
    times.into_iter().map(|seconds| Time(seconds * 1000)).collect()
}

fn plan(game: &mut Game) {
    let old = &game.state.timetable;
    let earliest = game.now().plus_seconds(LEAST_NOTICE);
    let anchor = old.anchor.0 / 1000;
    let first = old.coming.first().copied();
    let from = first.map_or(earliest, |first| first.min(earliest));
    let times = game.schedule.times(anchor, from.0 / 1000, PLANNED, &game.config.players).into_iter();
    // Reading the schedule again just before an update does not call it off.
    let coming: Vec<Time> = times
        .map(|seconds| Time(seconds * 1000))
        .filter(|time| *time >= earliest || old.coming.contains(time))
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
