//! `force`, `disable` and `enable`: the deity's hand on the updates.

use crate::commands::prelude::*;

/// The bots move both before and after it, so a run of these plays the game that as many regular updates would.
pub async fn force(turn: &mut Turn<'_>) -> Outcome {
    turn.services().bot_rounds.finished().await;
    let is_stopping = turn.services().controls.is_shutdown_pending();
    turn.finish(move |game, reply| {
        if is_stopping {
            fail!("A shutdown is pending. `shutdown -1` cancels it.");
        }
        if game.state.updates_disabled {
            fail!("Updates are disabled. `enable` allows them again.");
        }
        reply.sessions.request_update();
        say!(reply, "Running the update that ends turn {}.", game.state.turn);
        Ok(())
    })
    .await?;
    turn.services().bot_rounds.finished().await;
    Ok(())
}

pub async fn disable(turn: &mut Turn<'_>) -> Outcome {
    set_disabled(turn, true, "Updates are disabled. Those that fall due are dropped.").await
}

pub async fn enable(turn: &mut Turn<'_>) -> Outcome {
    set_disabled(turn, false, "Updates are enabled.").await
}

async fn set_disabled(turn: &mut Turn<'_>, disabled: bool, confirmation: &'static str) -> Outcome {
    turn.finish(move |game, reply| {
        game.state.edit(|state| state.updates_disabled = disabled);
        say!(reply, "{confirmation}");
        Ok(())
    })
    .await
}
