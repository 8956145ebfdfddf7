//! `bdes <SECTS> <character>`: writes notes on the bmap.

use crate::commands::prelude::*;
use crate::world::Layer;

pub async fn bdes(ctx: &mut Context<'_>) -> Outcome {
    let sectors = ctx.sectors("Which sectors? ").await?;
    if let Some(word) = ctx.given() {
        let note = parse_note(&word)?;
        return ctx
            .finish(move |game, reply| {
                let places = sectors.on_bmap(game, &reply.viewer);
                reply.confirm(format_args!(
                    "Your bmap now has '{}' in {}.",
                    char::from(note),
                    count(places.len(), "sector")
                ));
                game.bmaps.note(reply.country(), places.into_iter().map(|at| (at, note)));
                Ok(())
            })
            .await;
    }
    let questions = ctx.step(move |game, reply| {
        let seen = |at: Place| char::from(game.bmaps.get(reply.country(), Layer::Seen, at));
        Ok(sectors
            .on_bmap(game, &reply.viewer)
            .into_iter()
            .map(|at| (at, reply.viewer.coord(at), seen(at)))
            .collect::<Vec<_>>())
    });
    for (at, place, seen) in questions.await? {
        let answer = ctx.ask(&format!("{place} '{seen}'  desig? ")).await.map_err(Stop::abort_fails)?;
        if !answer.is_empty() {
            let note = parse_note(&answer)?;
            ctx.step(move |game, reply| {
                game.bmaps.note(reply.country(), [(at, note)]);
                Ok(())
            })
            .await?;
        }
    }
    Ok(())
}

fn parse_note(word: &str) -> Outcome<u8> {
    match word.bytes().next() {
        Some(note @ b' '..=b'~') => Ok(note),
        _ => usage!("A note is one printable character."),
    }
}
