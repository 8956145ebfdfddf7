//! `coastwatch <SECTS>`: the foreign ships that can be seen from land. Clients parse the rows.

use crate::commands::framework::Worklist;
use crate::commands::prelude::*;
use crate::config::UnitKind;
use crate::rules::core::storms::{self, Effect};
use crate::rules::sensing::watch::{self, Horizon, Watch};
use crate::syntax::SectorSelection;

pub async fn coastwatch(ctx: &mut Context<'_>) -> Outcome {
    let sectors = ctx.sectors("Watch from which sectors? ").await?;
    let horizon = scan_horizon(ctx, sectors, UnitKind::Ship).await?;
    ctx.finish(move |game, reply| {
        let country = reply.country();
        let ships = watch::coastwatch(game, country, &horizon);
        let reader = reply.reader(game);
        if let Some(setback) = horizon.watch.benighted.and_then(|at| storms::check(game, Effect::ShortSight, at).err())
        {
            say!(reply, "{}", reader.setback(setback));
        }
        say!(reply, "- = [ Coastwatch report for {} ] = -", game.countries[country].name);
        heading!(reply, "  Country            Ship          Location");
        for id in ships {
            let owner = game.units[id].owner;
            let place = reader.place(game.units[id].at);
            row!(reply, " {:>12.12} (#{owner:3}) {} @ {place}", game.countries[owner].name, reader.unit(id));
        }
        Ok(())
    })
    .await
}

/// Works out what the player's sectors in a selection see of a kind of unit, between them.
pub async fn scan_horizon(ctx: &mut Context<'_>, sectors: SectorSelection, kind: UnitKind) -> Outcome<Horizon> {
    let begin = move |game: &mut Game, reply: &mut Reply| {
        let horizon = Horizon::new(sectors.region(game, &reply.viewer).rectangle, Watch::for_kind(game, kind));
        Ok((horizon, Worklist::new(game, sectors.owned(game, &reply.viewer))))
    };
    let scanned = ctx.in_steps(begin, |(horizon, posts), game, reply| {
        while let Some(post) = posts.next(game, reply) {
            horizon.add_post(game, post);
        }
        Ok(posts.progress())
    });
    Ok(scanned.await?.0)
}
