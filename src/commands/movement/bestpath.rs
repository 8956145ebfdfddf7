//! `bestpath <SECTS> <SECTS>`: the cheapest way for goods between each pair of sectors.

use crate::commands::prelude::*;
use crate::rules::core::paths;

/// How many pairs of sectors one step handles. Each takes a search, and other players' steps must not wait long.
const PAIRS_PER_STEP: usize = 16;
/// The most pairs in one command: more lines than anybody reads, and a limit to what a free command costs the server.
const MOST_PAIRS: usize = 100_000;

pub async fn bestpath(ctx: &mut Context<'_>) -> Outcome {
    let from = ctx.sectors("From which sectors? ").await?;
    let to = ctx.sectors("To which sectors? ").await?;
    let picked = ctx.step(move |game, reply| {
        let [starts, ends] = [&from, &to].map(|sectors| sectors.owned(game, &reply.viewer));
        match starts.len().saturating_mul(ends.len()) {
            0 => fail!("{}: No sector(s)", if starts.is_empty() { &from.typed } else { &to.typed }),
            pairs if pairs > MOST_PAIRS => fail!("That is {pairs} paths, and the most is {MOST_PAIRS}. Ask for fewer."),
            _ => Ok((starts, ends)),
        }
    });
    let (starts, ends) = picked.await?;
    for start in starts {
        for ends in ends.chunks(PAIRS_PER_STEP).map(<[Place]>::to_vec) {
            let mut out = ctx.output();
            let printed = ctx.step(move |game, reply| {
                for end in ends {
                    print_path(&mut out, game, &reply.viewer, start, end);
                }
                Ok(out)
            });
            let mut out = printed.await?;
            ctx.print(&mut out).await;
        }
    }
    Ok(())
}

fn print_path(out: &mut Output, game: &Game, viewer: &Viewer, start: Place, end: Place) {
    let owner = game.sectors[start].owner;
    let from = viewer.coord(start);
    let to = viewer.coord(end);
    // The start may have been lost since an earlier step.
    match viewer.controls(owner).then(|| paths::best_path(game, owner, start, end)).flatten() {
        Some(path) => say!(out, "{from} to {to}: {}h, cost {:.3}", path.letters(), path.cost),
        None => say!(out, "{from} to {to}: no path through your own sectors"),
    }
}
