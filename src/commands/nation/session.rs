//! `echo`, `execute` and `quit`: commands about the session rather than the game.

use crate::commands::framework::Prompt;
use crate::commands::prelude::*;

/// `echo [<string>]`
pub async fn echo(turn: &mut Turn<'_>) -> Outcome {
    let word = turn.given().unwrap_or_default();
    turn.finish(move |_, reply| {
        say!(reply, "{word}");
        Ok(())
    })
    .await
}

/// `execute <INPUT FILE>`: the client sends the file's lines, and they run without prompts.
pub async fn execute(turn: &mut Turn<'_>) -> Outcome {
    turn.admit().await?;
    let file = match turn.rest().filter(|_| turn.peek().is_some()) {
        Some(file) => file.to_owned(),
        None if turn.terminal().is_person => "-".to_owned(),
        None => turn.read(Prompt::Question("Which file? ")).await?,
    };
    if file.trim().is_empty() {
        usage!("Name a file on your own machine.");
    }
    let ending = if turn.run_batch(&file).await { "terminated" } else { "aborted" };
    say!(turn, "Execute : {ending}");
    Ok(())
}

pub async fn quit(turn: &mut Turn<'_>) -> Outcome {
    turn.leave();
    Ok(())
}
