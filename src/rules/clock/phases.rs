//! A game's beginning and its pauses, and whether its clock runs.

use super::timetable;
use crate::rules::nation::handover;
use crate::rules::{Game, Milestone, settle};
use crate::world::{Phase, Time, World};

const SECONDS_PER_MINUTE: f64 = 60.0;

fn configured_start(world: &World) -> Time {
    Time(world.config.start_time().unwrap_or(0) * 1000)
}

/// Has a game that is served for the first time wait for its players, or begin.
pub fn open(game: &mut Game) {
    let (now, start) = (game.now(), configured_start(game));
    if game.state.turn > 1 || game.state.life.begins != Time::default() || game.phase() != Phase::Running {
        return;
    }
    let signup_ends = now.plus_seconds(f64::from(game.config.game.signup_time) * SECONDS_PER_MINUTE);
    let begins = if start > now { start } else { signup_ends };
    game.state.edit(|state| {
        state.life.configured_start = start;
        state.life.begins = begins;
    });
    if begins > now {
        wait_until(game, begins);
    } else {
        fill_starts(game);
        game.proclaim(Milestone::Began);
    }
}

/// Moves the beginning if `game.start` has been changed by this time of the wall clock, unless an update has run.
pub fn follow_start_setting(game: &mut Game, wall_time: Time) {
    let start = configured_start(game);
    if start == game.state.life.configured_start {
        return;
    }
    game.state.edit(|state| state.life.configured_start = start);
    let can_still_wait = game.phase() == Phase::Running && game.state.turn == 1 && start > wall_time;
    if game.phase() == Phase::Waiting || can_still_wait {
        wait_until(game, start.max(wall_time));
    }
}

/// Whether `game.start` names a time to come that the game does not wait for.
pub fn is_start_ignored(world: &World) -> bool {
    configured_start(world) > world.now() && world.state.turn > 1
}

fn wait_until(game: &mut Game, begins: Time) {
    game.state.edit(|state| {
        state.life.phase = Phase::Waiting;
        state.life.begins = begins;
    });
    stop_clock(game);
    count_updates_from_now(game);
}

/// Whether a waiting game's time has come by this time of the wall clock.
pub fn is_due_to_begin(world: &World, wall_time: Time) -> bool {
    world.phase() == Phase::Waiting && world.state.life.begins <= wall_time
}

/// Begins a waiting game as of its time, however late the server is for that.
pub fn begin_on_time(game: &mut Game) {
    let begins = game.state.life.begins;
    game.set_time(begins);
    begin(game);
}

/// Begins a waiting game now.
pub fn begin(game: &mut Game) {
    let now = game.now();
    game.state.edit(|state| {
        state.life.phase = Phase::Running;
        state.life.begins = now;
        state.timeline.stopped_at = None;
    });
    count_updates_from_now(game);
    fill_starts(game);
    game.announce(Milestone::Began);
}

/// Makes the first turn a whole one.
fn count_updates_from_now(game: &mut Game) {
    let (game_time, begins) = (game.game_time(), game.state.life.begins);
    game.state.edit(|state| {
        state.timeline.anchor_tick = state.timeline.tick;
        state.timeline.anchor_time = game_time;
        state.timeline.last_update_due = state.timeline.tick;
        state.timeline.last_timed_update = begins;
        state.timetable.coming.clear();
    });
    timetable::start(game);
}

fn fill_starts(game: &mut Game) {
    while game.config.game.bots_fill_starts
        && let Some(id) = game.countries.iter().find(|country| game.is_unclaimed(country)).map(|country| country.id)
    {
        handover::hand_over(game, id);
    }
}

/// Pauses a running game. What is under way ends as an abort would, so that nothing changes afterwards.
pub fn pause(game: &mut Game) {
    settle::settle_everybody(game);
    game.state.edit(|state| state.life.phase = Phase::Paused);
    game.announce(Milestone::Paused);
}

pub fn resume(game: &mut Game) {
    game.state.edit(|state| state.life.phase = Phase::Running);
    game.announce(Milestone::Resumed);
}

/// Stops or starts game time, as the phase and `time.stop_when_empty` have it.
pub fn regulate_clock(game: &mut Game, is_anybody_playing: impl FnOnce(&World) -> bool) {
    let should_run = game.phase() == Phase::Running && (!game.config.time.stop_when_empty || is_anybody_playing(game));
    match (should_run, game.state.timeline.stopped_at) {
        (true, Some(_)) => game.state.edit(|state| state.timeline.stopped_at = None),
        (false, None) => stop_clock(game),
        _ => {}
    }
    super::etus::regulate(game);
}

fn stop_clock(game: &mut Game) {
    let game_time = game.game_time();
    game.state.edit(|state| state.timeline.stopped_at = Some(game_time));
}

/// When an ended game makes way for the next one's sign-up, if it does.
pub fn next_world_due(world: &World) -> Option<Time> {
    let settings = &world.config.game;
    let minutes = f64::from((settings.restart_after - settings.signup_time).max(0));
    (world.phase() == Phase::Ended && settings.restart_after > 0)
        .then(|| world.state.life.ended.plus_seconds(minutes * SECONDS_PER_MINUTE))
}
