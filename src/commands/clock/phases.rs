//! `pause` and `resume`: the deity holds the game still, and lets it go on.

use crate::commands::prelude::*;
use crate::notices;
use crate::rules::clock::{self, phases};
use crate::world::Phase;

pub async fn pause(ctx: &mut Context<'_>) -> Outcome {
    // A bot that was cut off in its move would move again after the pause.
    ctx.services().bot_wait.finished().await;
    ctx.finish(|game, reply| {
        match game.phase() {
            Phase::Running => phases::pause(game),
            Phase::Paused => fail!("The game is paused already. `resume` lets it go on."),
            Phase::Waiting => fail!("The game has not begun. To put its beginning off, set game.start and `reload`."),
            Phase::Ended => fail!("The game is over."),
        }
        reply.relate(game);
        say!(reply, "No time passes, and players can give no orders, until you `resume`.");
        Ok(())
    })
    .await
}

/// Ends a pause, or begins a waiting game ahead of its time.
pub async fn resume(ctx: &mut Context<'_>) -> Outcome {
    ctx.finish(|game, reply| {
        match game.phase() {
            Phase::Paused => phases::resume(game),
            Phase::Waiting => phases::begin(game),
            Phase::Running => fail!("The game is not paused."),
            Phase::Ended => fail!("The game is over, for good. `empired restore` can rewind it to before an update."),
        }
        reply.relate(game);
        if let Some(next) = clock::coming_updates(game).next() {
            say!(reply, "The next update is at {}.", notices::date_without_year(game.config, next.stamp()));
        }
        Ok(())
    })
    .await
}
