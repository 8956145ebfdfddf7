//! `reload` and `shutdown <minutes> <disable update?>`: the deity's orders to the server itself.

use crate::commands::prelude::*;
use crate::config::UpdateMode;
use crate::engine::{Shutdown, announce_shutdown, schedule_warnings};
use crate::notices;
use crate::rules::clock::{self, timetable};

pub async fn reload(ctx: &mut Context<'_>) -> Outcome {
    ctx.admit().await?;
    let certificate = ctx.services().controls.reload_certificate().await;
    if certificate == Some(Ok(())) {
        say!(ctx, "The certificate for TLS is read, and serves new connections.");
    }
    let schedule = reload_schedule(ctx).await;
    match (certificate, schedule) {
        (Some(Err(why)), Err(stop)) => fail!("{why}\n{}", stop.reason()),
        (Some(Err(why)), Ok(())) => fail!("{why}"),
        (_, schedule) => schedule,
    }
}

async fn reload_schedule(ctx: &mut Context<'_>) -> Outcome {
    if ctx.config().time.updates != UpdateMode::Schedule {
        say!(ctx, "This game has no schedule file to read again. Other settings take effect at a restart.");
        return Ok(());
    }
    let schedule = match ctx.config().read_schedule() {
        Ok(schedule) => schedule,
        Err(error) => fail!("{error}\nThe old schedule stays in force."),
    };
    ctx.step(move |game, reply| {
        timetable::adopt(game, schedule);
        match clock::coming_updates(game).next() {
            Some(next) => {
                say!(reply, "The schedule is read. The next update is at {}.", notices::date(game.config, next.stamp()))
            }
            None => say!(reply, "The schedule is read. It has no update to come."),
        }
        for skipped in timetable::idle_skips(game) {
            let date = notices::date(game.config, skipped.stamp());
            say!(reply, "It skips {date}, but no earlier line puts an update then.");
        }
        for warning in schedule_warnings(game) {
            say!(reply, "{warning}");
        }
        Ok(())
    })
    .await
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
