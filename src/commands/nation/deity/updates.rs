//! `force`, `disable` and `enable`: the deity starts an update, or holds updates back.

use crate::commands::prelude::*;
use crate::notices;

/// Runs an update now. The bots move both before and after it, so forced updates play the same game as regular ones.
pub async fn force(ctx: &mut Context<'_>) -> Outcome {
    ctx.services().bot_wait.finished().await;
    let is_stopping = ctx.services().controls.is_shutdown_pending();
    ctx.finish(move |game, reply| {
        if is_stopping {
            fail!("A shutdown is pending. `shutdown -1` cancels it.");
        }
        if let Some(state) = notices::phase(game) {
            fail!("{state} An update runs only in a game that is running.");
        }
        if game.state.updates_disabled {
            fail!("Updates are disabled. `enable` allows them again.");
        }
        reply.sessions.request_update();
        say!(reply, "Running the update that ends turn {}.", game.state.turn);
        Ok(())
    })
    .await?;
    ctx.services().bot_wait.finished().await;
    Ok(())
}

pub async fn disable(ctx: &mut Context<'_>) -> Outcome {
    set_disabled(ctx, true, "Updates are disabled. Those that fall due are dropped.").await
}

pub async fn enable(ctx: &mut Context<'_>) -> Outcome {
    set_disabled(ctx, false, "Updates are enabled.").await
}

async fn set_disabled(ctx: &mut Context<'_>, disabled: bool, confirmation: &'static str) -> Outcome {
    ctx.finish(move |game, reply| {
        game.state.edit(|state| state.updates_disabled = disabled);
        say!(reply, "{confirmation}");
        Ok(())
    })
    .await
}
