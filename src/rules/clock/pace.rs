//! Early updates: when everybody has finished their turn, game time jumps to its end.

use super::{next_due, timetable};
use crate::config::UpdateMode;
use crate::rules::Game;
use crate::rules::nation::politics::votes;
use crate::world::{Country, Phase, Status, World};

/// The active countries that people play, whom an early update waits for. One that is banned cannot answer.
pub fn people(world: &World) -> impl Iterator<Item = &Country> {
    let can_play =
        |country: &Country| !country.is_bot && !country.is_defeated && world.accounts[country.id].ban.is_none();
    world.countries.iter().filter(move |country| country.status == Status::Active && can_play(country))
}

/// Whether an early update is due. If no person is left in the game, one who is defeated may still ask for it.
pub fn is_everybody_done(world: &World) -> bool {
    let is_running = world.phase() == Phase::Running && world.state.timeline.stopped_at.is_none();
    world.config.time.early_updates
        && is_running
        && !world.state.updates_disabled
        && people(world).all(|country| country.is_done)
        && world.countries.iter().any(|country| country.is_done && !country.is_bot)
}

/// Whether the schedule's next update is still to be had early. Only one is, so that a burst of early updates cannot
/// leave the coming weeks without any.
fn can_take_scheduled_update(world: &World) -> bool {
    !world.state.timetable.coming.is_empty() && world.state.timeline.last_timed_update <= world.now()
}

/// The milliseconds of game time that this turn has left.
pub fn rest_of_turn(world: &World) -> i64 {
    let (timeline, now) = (&world.state.timeline, world.now());
    let rest = match world.state.timetable.coming.first().filter(|_| can_take_scheduled_update(world)) {
        Some(due) => {
            // Time that has been skipped in this turn counts as passed.
            let passed = now.0 - timeline.time_of(timeline.last_update_due).0;
            due.0 - now.0.max(timeline.last_timed_update.0 + passed)
        }
        None => timeline.time_of(next_due(world)).0 - now.0,
    };
    rest.max(0)
}

/// Moves game time on by up to so many milliseconds, and returns by how many. It goes no further than the ticks that
/// the clock makes up at once.
pub fn skip(game: &mut Game, milliseconds: i64) -> i64 {
    let time = &game.config.time;
    let skipped = milliseconds.min((time.etu_seconds() * time.etus() * 1000.0).ceil() as i64);
    game.state.edit(|state| state.timeline.clock_offset += skipped);
    skipped
}

/// Begins an early update, and returns the milliseconds to [`skip`].
pub fn start_early_update(game: &mut Game) -> i64 {
    votes::forget_done(game);
    rest_of_turn(game)
}

/// Returns whether an update is still to be run, once the rest of the turn has been skipped. By an interval, the clock
/// has run it.
pub fn finish_early_update(game: &mut Game) -> bool {
    if game.config.time.updates == UpdateMode::Schedule {
        if can_take_scheduled_update(game) {
            timetable::take_early(game);
        }
        game.state.edit(|state| state.timeline.last_update_due = state.timeline.tick);
    }
    game.config.time.updates != UpdateMode::Interval
}
