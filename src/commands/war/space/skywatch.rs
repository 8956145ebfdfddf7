//! `skywatch <SECTS>`: lists the satellites that can be seen from some sectors.

use crate::commands::prelude::*;
use crate::commands::sensing::coastwatch::scan_horizon;
use crate::config::UnitKind;
use crate::rules::war::space;

pub async fn skywatch(ctx: &mut Context<'_>) -> Outcome {
    let sectors = ctx.sectors("Watch from which sectors? ").await?;
    let typed = sectors.typed.clone();
    let horizon = scan_horizon(ctx, sectors, UnitKind::Plane).await?;
    ctx.finish(move |game, reply| {
        if !horizon.has_posts() {
            fail!("{typed}: No sector(s)");
        }
        let satellites = space::skywatch(game, reply.country(), &horizon);
        let reader = reply.reader(game);
        if satellites.is_empty() {
            say!(reply, "No satellite is in view.");
        } else {
            heading!(reply, "  Country            Satellite     Location");
        }
        for id in satellites {
            let owner = &game.countries[game.units[id].owner];
            let place = reader.place(game.units[id].at);
            row!(reply, " {:>12.12} (#{:3}) {} @ {place}", owner.name, owner.id.0, reader.unit(id));
        }
        Ok(())
    })
    .await
}
