//! `motd`, and the deity's `turn <on|off|motd>`, which sets that message and opens or closes the game.

use super::compose::compose;
use crate::commands::prelude::*;
use crate::world::State;

pub async fn motd(ctx: &mut Context<'_>) -> Outcome {
    ctx.finish(|game, reply| {
        match game.state.message_of_the_day.as_str() {
            "" => say!(reply, "There is no message of the day."),
            message => drop(reply.text(message)),
        }
        Ok(())
    })
    .await
}

pub async fn turn(ctx: &mut Context<'_>) -> Outcome {
    match ctx.word("Turn the game on or off, or set the motd? ").await?.as_str() {
        "on" => change(ctx, "The game is open.", |state| state.closed = None).await,
        "off" => {
            let notice = text(ctx, "what players are told while the game is closed").await?;
            change(ctx, "The game is closed until you type `turn on`.", |state| state.closed = Some(notice)).await
        }
        _ => {
            let message = text(ctx, "the message of the day, or nothing to remove it").await?;
            let done = if message.is_empty() { "There is now no message of the day." } else { "The message is set." };
            change(ctx, done, |state| state.message_of_the_day = message).await
        }
    }
}

async fn text(ctx: &mut Context<'_>, title: &str) -> Outcome<String> {
    compose(ctx, title).await?.ok_or_else(|| Stop::Failed("Nothing is changed.".to_owned()))
}

async fn change(ctx: &mut Context<'_>, done: &'static str, edit: impl FnOnce(&mut State) + Send + 'static) -> Outcome {
    ctx.finish(move |game, reply| {
        game.state.edit(edit);
        // The bots may have sat out an update while the game was closed.
        reply.sessions.wake_bots();
        say!(reply, "{done}");
        Ok(())
    })
    .await
}
