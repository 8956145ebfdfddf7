//! `coastwatch <SECTS>`: the foreign ships that can be seen from land. Clients parse the rows.

use crate::commands::prelude::*;
use crate::rules::sensing::watch;

pub async fn coastwatch(ctx: &mut Context<'_>) -> Outcome {
    let sectors = ctx.sectors("Watch from which sectors? ").await?;
    ctx.finish(move |game, reply| {
        let country = reply.country();
        let reader = reply.reader(game);
        say!(reply, "- = [ Coastwatch report for {} ] = -", game.countries[country].name);
        row!(reply, "  Country            Ship          Location");
        for id in watch::coastwatch(game, country, &sectors.owned(game, &reply.viewer)) {
            let owner = game.units[id].owner;
            let place = reader.place(game.units[id].at);
            row!(reply, " {:>12.12} (#{owner:3}) {} @ {place}", game.countries[owner].name, reader.unit(id));
        }
        Ok(())
    })
    .await
}
