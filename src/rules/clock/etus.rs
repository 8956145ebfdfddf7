//! The turn's clock of option MOB_ACCESS, which spreads a turn's ETUs over the time until its update.

use crate::rules::Game;
use crate::rules::core::mobility;
use crate::world::{Phase, Status, Time, TurnClock, World};

/// Starts the clock once play has begun and an update is scheduled, and stops it while none is. A pause stops game time,
/// and with that this clock too.
pub fn regulate(game: &mut Game) {
    if !game.config.options.mob_access || game.phase() != Phase::Running {
        return;
    }
    let clock = game.state.turn_clock;
    let has_begun = || game.state.turn > 1 || game.countries.iter().any(|country| country.status == Status::Active);
    let should_run = super::coming_updates(game).next().is_some() && (clock.rose.is_some() || has_begun());
    if should_run != clock.rose.is_some() {
        let rose = should_run.then(|| game.game_time());
        game.set_turn_clock(TurnClock { rose, ..clock });
    }
}

/// The clock as it should be by now, if another ETU has passed.
pub fn due(world: &World) -> Option<TurnClock> {
    let clock = world.state.turn_clock;
    let rose = clock.rose.filter(|_| world.config.options.mob_access)?;
    let left = i64::from(world.config.time.etus_per_update) - i64::from(clock.etus);
    let update = world.state.timeline.game_time(super::coming_updates(world).next()?);
    let (span, passed) = (update.0.saturating_sub(rose.0).max(1), world.game_time().0.saturating_sub(rose.0));
    let etus = (passed.saturating_mul(left) / span).min(left);
    (left > 0 && etus > 0).then(|| TurnClock {
        etus: clock.etus + etus as u16,
        rose: Some(Time(rose.0 + span.saturating_mul(etus) / left)),
    })
}

/// Counts the ETUs that have passed, and gives their mobility.
pub fn advance(game: &mut Game) {
    if let Some(clock) = due(game) {
        game.set_turn_clock(clock);
        mobility::catch_up(game);
    }
}
