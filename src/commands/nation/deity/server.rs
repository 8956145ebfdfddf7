//! `reload` and `shutdown <minutes> <disable update?>`: the deity's orders to the server itself.

use crate::commands::Reload;
use crate::commands::prelude::*;
use crate::engine::{Shutdown, announce_shutdown};

pub async fn reload(ctx: &mut Context<'_>) -> Outcome {
    ctx.admit().await?;
    let reload = Reload::run(ctx.engine(), ctx.services()).await;
    for line in reload.done.iter().chain(&reload.warnings) {
        say!(ctx, "{line}");
    }
    if !reload.failures.is_empty() {
        fail!("{}", reload.failures.join("\n"));
    }
    Ok(())
}

pub async fn shutdown(ctx: &mut Context<'_>) -> Outcome {
    let minutes: i32 = ctx.arg("In how many minutes (0 for now, -1 to cancel)? ").await?;
    if minutes < 0 {
        return cancel_shutdown(ctx).await;
    }
    let disable = !ctx.step(|game, _| Ok(game.state.updates_disabled)).await?
        && !ctx.given_or_asked("Disable updates [y]? ").await?.trim_start().starts_with(['n', 'N']);
    let ordered = ctx.clock().now();
    let announced = ctx.step(move |game, reply| {
        if disable {
            game.state.edit(|state| state.updates_disabled = true);
        }
        if game.state.updates_disabled {
            say!(reply, "Updates are disabled, and stay so after a restart until you type `enable`.");
        }
        announce_shutdown(game, reply.sessions, Some(minutes));
        Ok(())
    });
    announced.await?;
    ctx.services().controls.order_shutdown(Some(Shutdown { ordered, minutes }));
    Ok(())
}

async fn cancel_shutdown(ctx: &mut Context<'_>) -> Outcome {
    ctx.admit().await?;
    if !ctx.services().controls.is_shutdown_pending() {
        say!(ctx, "No shutdown is pending.");
        return Ok(());
    }
    ctx.services().controls.order_shutdown(None);
    ctx.finish(|game, reply| {
        announce_shutdown(game, reply.sessions, None);
        if game.state.updates_disabled {
            say!(reply, "Updates are still disabled. `enable` allows them again.");
        }
        Ok(())
    })
    .await
}
