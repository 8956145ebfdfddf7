//! Bringing a saved game up to the present. Nothing that breaks down here keeps the game from opening.

use super::bulletins;
use crate::rules::clock::{self, Correction, Duty, Watcher, phases};
use crate::rules::core::mobility;
use crate::rules::{Game, settle};
use crate::world::Time;

/// What a start has found, for the deity.
pub struct Resumed {
    /// How many updates fell due while the server was down.
    pub skipped: i64,
    pub warnings: Vec<String>,
}

/// Follows the wall clock, finishes what was under way, and runs the ticks that were missed. The deity is mailed the
/// warnings too.
pub fn resume(game: &mut Game, wall_time: Time, watch: Watcher) -> Resumed {
    let mut resumed = Resumed { skipped: 0, warnings: Vec::new() };
    mobility::catch_up(game);
    if let Some(correction) = Correction::find(game, wall_time) {
        resumed.warnings.push(bulletins::clock_set(game.config, correction));
        game.attempt(|game| correction.apply(game));
    }
    phases::regulate_clock(game, |_| false);
    phases::follow_start_setting(game, wall_time);
    if phases::is_due_to_begin(game, wall_time) {
        phases::begin_on_time(game);
    }
    game.set_time(wall_time);
    resumed.warnings.extend(settle_saved(game));
    while !game.suspended.contains(&Duty::Calendar) {
        if let Some(skipped) = game.attempt(|game| clock::resume(game, watch)) {
            resumed.skipped = skipped;
            break;
        }
        let duty = clock::suspect(game);
        game.suspended.push(duty);
        resumed.warnings.push(bulletins::duty_suspended(duty));
    }
    for warning in &resumed.warnings {
        bulletins::warn_deity(game, warning);
    }
    resumed
}

/// Finishes what a saved game has under way: a load arrives, and planes land. Returns a warning for whatever is lost.
pub fn settle_saved(game: &mut Game) -> Vec<String> {
    mobility::catch_up(game);
    settle::settle_or_abandon(game).into_iter().map(|country| bulletins::unsettled(game, country)).collect()
}
