//! `advise do [<NUMBER>]`: carries out all the advice, or one item of it.

use super::shown::{TAG, tag_of};
use super::{Errand, Halt, show};
use crate::advice::Limits;
use crate::commands::prelude::*;
use crate::notices;
use crate::rules::nation::steward;

pub async fn carry_out(ctx: &mut Context<'_>) -> Outcome {
    ctx.refuse_words_after(1, "It does all the items, or one.")?;
    if ctx.has_condition() {
        usage!("`advise do` takes no condition, so nothing is done.");
    }
    let reserves = ctx.step(|game, reply| match notices::phase(game) {
        Some(state) => Err(Stop::Refused(format!("{state} `advise do` works only while it is running."))),
        None => Ok(steward::reserves(game, reply.country())),
    });
    let mut errand = Errand::new(reserves.await?, Limits::default());
    let halt = match ctx.given().map(|word| shown_item(ctx, &word)).transpose()? {
        Some((item, tag)) => match errand.run_one(ctx, &tag).await? {
            Some(halt) => halt,
            None => {
                fail!("{item} has been done or has changed since you saw it. `advise` shows the advice afresh.")
            }
        },
        None => {
            let (halt, rest) = errand.run(ctx).await?;
            if !errand.given.is_empty() {
                say!(ctx, "\nThe advice is now:");
            }
            show(ctx, &rest).await;
            halt
        }
    };
    let why = errand.explain(halt);
    match halt {
        Halt::Finished if errand.given.is_empty() => say!(ctx, "The adviser has no orders for you."),
        Halt::Finished => say!(ctx, "Done: {}.", errand.tally()),
        Halt::Stuck | Halt::Interrupted if errand.failures() > 0 => fail!("Stopped after {}. {why}", errand.tally()),
        _ => say!(ctx, "Stopped after {}. {why}", errand.tally()),
    }
    Ok(())
}

/// What to call the item that a word names, and its tag. A number goes by what the player was last shown.
fn shown_item(ctx: &mut Context<'_>, word: &str) -> Outcome<(String, String)> {
    if word.starts_with(TAG) {
        return Ok(("That item".to_owned(), word.to_owned()));
    }
    let Some(number) = word.trim_end_matches('.').parse::<usize>().ok().filter(|&number| number > 0) else {
        usage!("\"{word}\" is not the number of an item. `advise do` alone does them all.");
    };
    let Some(shown) = ctx.shown_advice() else { fail!("Type `advise` first, to see what the numbers stand for.") };
    match shown.get(number - 1) {
        None => fail!("There is no item {number}: you were shown {}.", count(shown.len(), "item")),
        Some(lines) if lines.is_empty() => fail!("Item {number} has no order to carry out."),
        Some(lines) => Ok((format!("Item {number}"), tag_of(lines))),
    }
}
