//! `sharebmap <COUNTRY> <SECTS> [<type>]`: copies part of the bmap into a friend's.

use crate::commands::prelude::*;
use crate::config::Designation;
use crate::rules::nation::politics::shared_maps;
use crate::world::Relation;

pub async fn sharebmap(ctx: &mut Context<'_>) -> Outcome {
    let to = ctx.country("With which country? ").await?;
    ctx.step(move |game, reply| check_accepts_maps(game, reply.country(), to)).await?;
    let sectors = ctx.sectors("Which sectors? ").await?;
    let revealed: Option<Designation> = ctx.optional()?;
    ctx.finish_with(move |game, reply| {
        let from = reply.country();
        let name = game.countries[to].name.clone();
        check_accepts_maps(game, from, to)?;
        if !game.bmaps.overlap(from, to) {
            fail!("You and {name} have seen no sector in common, so your maps cannot be lined up.");
        }
        let rows = sectors.region(game, &reply.viewer).rows();
        let share = move |game: &mut Game, reply: &mut Reply, row| {
            check_accepts_maps(game, from, to)?;
            let places = sectors.on_bmap(game, &reply.viewer, row);
            Ok(shared_maps::share(game, from, to, places, revealed))
        };
        Ok(Task::summing(rows, share, move |_, reply, sent| {
            say!(reply, "Sent {} of your bmap to {name}.", count(sent, "sector"));
            Ok(())
        }))
    })
    .await
}

fn check_accepts_maps(world: &World, from: CountryId, to: CountryId) -> Outcome {
    if from == to {
        fail!("You have your own bmap already. Name another country.");
    }
    if world.relation(to, from) < Relation::Friendly {
        fail!("{} takes maps only once it has declared itself friendly or allied to you.", world.countries[to].name);
    }
    Ok(())
}
