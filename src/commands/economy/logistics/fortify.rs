//! `fortify <UNITS> <MOB>`: land units turn mobility into fortification.

use crate::commands::prelude::*;
use crate::commands::units::picking::require_owned;
use crate::config::UnitKind;
use crate::rules::economy::logistics::fortify::{self, CannotFortify};

pub async fn fortify(ctx: &mut Context<'_>) -> Outcome {
    let units = ctx.units(UnitKind::Land, "Which units? ").await?;
    let mobility: i32 = ctx.arg("Spend how much mobility (or -N to keep N)? ").await?;
    ctx.finish(move |game, reply| {
        for id in require_owned(game, reply, &units)? {
            let unit = reply.reader(game).unit(id);
            let why = match fortify::fortify(game, id, mobility) {
                Ok(spent) => {
                    say!(reply, "{unit} is fortified to {}, for {spent} mobility.", game.units[id].fortification);
                    continue;
                }
                Err(CannotFortify::Loaded) => "it is aboard a carrier",
                Err(CannotFortify::NoMobility) => "it has no mobility to spare",
                Err(CannotFortify::AtLimit) => "it is fully fortified",
            };
            say!(reply, "{unit} does not dig in: {why}.");
        }
        Ok(())
    })
    .await
}
