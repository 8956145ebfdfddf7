//! `steward log [<NUMBER>]`: the commands that the steward gave in the last turns in which it gave any.

use crate::commands::prelude::*;
use crate::notices;
use crate::world::StewardRound;

pub async fn log(ctx: &mut Context<'_>) -> Outcome {
    let wanted: i32 = ctx.optional()?.unwrap_or(1);
    if wanted < 1 {
        usage!("Ask for 1 turn or more.");
    }
    ctx.refuse_words_after(0, "It takes only a number of turns.")?;
    let copied = ctx.step(move |game, reply| Ok(last_turns(game, reply.country(), wanted as usize)));
    let ((rounds, earlier), mut out) = (copied.await?, ctx.output());
    if rounds.is_empty() {
        say!(ctx, "Your steward has given no commands.");
    }
    for round in rounds {
        say!(out, "\nTurn {}, {}:", round.turn, notices::date(ctx.config(), round.date));
        for line in round.text.lines() {
            row!(out, "{line}");
        }
        ctx.print(&mut out).await;
    }
    if earlier > 0 {
        say!(ctx, "`steward log {}` shows all the turns that are kept.", earlier + wanted as usize);
    }
    Ok(())
}

/// The rounds of the last so many turns that had any, and how many earlier turns are kept.
pub fn last_turns(world: &World, id: CountryId, wanted: usize) -> (Vec<StewardRound>, usize) {
    let all: Vec<&StewardRound> = world.steward_rounds.of(id).map(|(_, round)| round).collect();
    let turns: Vec<_> = all.chunk_by(|one, next| one.turn == next.turn).collect();
    let earlier = turns.len().saturating_sub(wanted);
    (turns[earlier..].concat().into_iter().cloned().collect(), earlier)
}
