//! `swapsector <SECT> <SECT>`: two sectors change places.

use crate::commands::economy::sector_orders::listing;
use crate::commands::prelude::*;
use crate::rules::nation::deity;
use crate::syntax::YesNo;

pub async fn swapsector(ctx: &mut Context<'_>) -> Outcome {
    let coords: [Coord; 2] = [ctx.arg("First sector? ").await?, ctx.arg("Second sector? ").await?];
    let shown = ctx.step(move |game, reply| {
        let places = coords.map(|coord| reply.viewer.place(coord));
        if places[0] == places[1] {
            usage!("Those are the same sector.");
        }
        show(game, reply, places);
        Ok(places)
    });
    let [one, other] = shown.await?;
    if !YesNo::of(ctx.ask("Swap these two? [yn] ").await?.trim_start()).0 {
        fail!("They stay where they are.");
    }
    ctx.finish(move |game, _| {
        deity::swap_sectors(game, one, other);
        Ok(())
    })
    .await
}

fn show(world: &World, reply: &mut Reply, places: [Place; 2]) {
    let viewer = reply.viewer;
    row!(reply, "own   sect        eff  min gold fert  oil uran river facilities");
    for at in places {
        let sector = &world.sectors[at];
        listing::identify(reply, &viewer, sector);
        for &resource in &sector.resources.0 {
            reply.number(resource, 5);
        }
        reply.number(sector.river, 6).number(world.facilities.at(at).count() as i64, 11).end_line();
    }
}
