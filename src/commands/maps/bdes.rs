//! `bdes <SECTS> <character>`: writes notes on the bmap.

use crate::commands::prelude::*;
use crate::syntax::{Region, SectorSelection};
use crate::world::Layer;

pub async fn bdes(ctx: &mut Context<'_>) -> Outcome {
    let sectors = ctx.sectors("Which sectors? ").await?;
    if let Some(word) = ctx.given() {
        let note = parse_note(&word)?;
        return ctx
            .finish_with(move |game, reply| {
                let rows = sectors.region(game, &reply.viewer).rows();
                let write = move |game: &mut Game, reply: &mut Reply, row| {
                    let places = sectors.on_bmap(game, &reply.viewer, row);
                    game.bmaps.note(reply.country(), places.iter().map(|&at| (at, note)));
                    Ok(places.len())
                };
                Ok(Task::summing(rows, write, move |_, reply, noted| {
                    reply.confirm(format_args!(
                        "Your bmap now has '{}' in {}.",
                        char::from(note),
                        count(noted, "sector")
                    ));
                    Ok(())
                }))
            })
            .await;
    }
    let area = sectors.area;
    for row in ctx.step(move |game, reply| Ok(area.locate(game, &reply.viewer))).await?.rows() {
        ask_about_row(ctx, sectors.clone(), row).await?;
    }
    Ok(())
}

async fn ask_about_row(ctx: &mut Context<'_>, sectors: SectorSelection, row: Region) -> Outcome {
    let questions = ctx.step(move |game, reply| {
        let seen = |at: Place| char::from(game.bmaps.get(reply.country(), Layer::Seen, at));
        let places = sectors.on_bmap(game, &reply.viewer, row).into_iter();
        Ok(places.map(|at| (at, reply.viewer.coord(at), seen(at))).collect::<Vec<_>>())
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
