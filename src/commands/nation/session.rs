//! `echo`, `execute` and `quit`: commands about the session rather than the game.

use crate::commands::framework::Prompt;
use crate::commands::prelude::*;

/// `echo [<string>]`
pub async fn echo(ctx: &mut Context<'_>) -> Outcome {
    let word = ctx.given().unwrap_or_default();
    let word = ctx.visible(&word);
    ctx.finish(move |_, reply| {
        say!(reply, "{word}");
        Ok(())
    })
    .await
}

/// `execute <INPUT FILE>`: the client sends the file's lines, and they run without prompts.
pub async fn execute(ctx: &mut Context<'_>) -> Outcome {
    ctx.admit().await?;
    let is_named = ctx.peek().is_some();
    let file = match ctx.rest().filter(|_| is_named) {
        Some(file) => file,
        None if ctx.terminal().is_person => "-".to_owned(),
        None => ctx.read(Prompt::Question("Which file? ")).await?,
    };
    if file.trim().is_empty() {
        usage!("Name a file on your own machine.");
    }
    let ending = if ctx.run_batch(&file).await { "terminated" } else { "aborted" };
    say!(ctx, "Execute : {ending}");
    Ok(())
}

pub async fn quit(ctx: &mut Context<'_>) -> Outcome {
    ctx.leave();
    Ok(())
}
