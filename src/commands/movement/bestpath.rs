//! `bestpath <SECTS> <SECTS>`: the cheapest way for goods between each pair of sectors.

use std::sync::Arc;

use crate::commands::prelude::*;
use crate::rules::core::paths;

/// How many ends one search serves. Their paths are printed in the same step.
const ENDS_PER_SEARCH: usize = 2048;
/// The most pairs in one command: more lines than anybody reads, and a limit to what a free command costs the server.
const MOST_PAIRS: usize = 100_000;

pub async fn bestpath(ctx: &mut Context<'_>) -> Outcome {
    let from = ctx.sectors("From which sectors? ").await?;
    let to = ctx.sectors("To which sectors? ").await?;
    ctx.finish_with(move |game, reply| {
        let [starts, ends] = [&from, &to].map(|sectors| sectors.owned(game, &reply.viewer));
        match starts.len().saturating_mul(ends.len()) {
            0 => fail!("{}: No sector(s)", if starts.is_empty() { &from.typed } else { &to.typed }),
            pairs if pairs > MOST_PAIRS => fail!("That is {pairs} paths, and the most is {MOST_PAIRS}. Ask for fewer."),
            _ => {}
        }
        let batches: Vec<Arc<[Place]>> = ends.chunks(ENDS_PER_SEARCH).map(Arc::from).collect();
        let searches =
            starts.into_iter().flat_map(move |start| batches.clone().into_iter().map(move |ends| (start, ends)));
        Ok(Task::over(searches, |game, reply, (start, ends)| {
            print_paths(game, reply, start, &ends);
            Ok(())
        }))
    })
    .await
}

fn print_paths(game: &Game, reply: &mut Reply, start: Place, ends: &[Place]) {
    let (viewer, owner) = (reply.viewer, game.sectors[start].owner);
    // The start may have been lost since an earlier step.
    let found = if viewer.controls(owner) { paths::best_paths(game, owner, start, ends) } else { Default::default() };
    let from = viewer.coord(start);
    for end in ends {
        let to = viewer.coord(*end);
        match found.get(end) {
            Some(path) => say!(reply, "{from} to {to}: {}h, cost {:.3}", path.letters(), path.cost),
            None => say!(reply, "{from} to {to}: no path through your own sectors"),
        }
    }
}
