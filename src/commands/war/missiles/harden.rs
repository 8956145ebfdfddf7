//! `harden <PLANES> <POINTS>`: builds silos for missiles.

use crate::commands::prelude::*;
use crate::commands::units::picking::require_owned;
use crate::config::UnitKind;
use crate::rules::war::missiles::silos::{self, CannotHarden};

pub async fn harden(ctx: &mut Context<'_>) -> Outcome {
    let missiles = ctx.units(UnitKind::Plane, "Harden which missiles? ").await?;
    let wanted: i32 = ctx.arg("By how many points? ").await?;
    if wanted <= 0 {
        usage!("The points must be 1 or more: a silo cannot be taken down.");
    }
    ctx.finish(move |game, reply| {
        for id in require_owned(game, reply, &missiles)? {
            let name = reply.reader(game).unit(id);
            let place = reply.viewer.coord(game.units[id].at);
            let why = match silos::harden(game, reply.country(), id, wanted) {
                Ok(points) => {
                    say!(reply, "{name} is hardened by {points}, to {}.", game.units[id].fortification);
                    continue;
                }
                Err(CannotHarden::NoMissile) => "it is no missile".to_owned(),
                Err(CannotHarden::Loaded) => "it is aboard a carrier".to_owned(),
                Err(CannotHarden::ForeignSector) => format!("{place} is not yours"),
                Err(CannotHarden::Finished) => "its silo is as hard as can be".to_owned(),
                Err(CannotHarden::TooDear(dollars)) => format!("that takes ${dollars}"),
                Err(CannotHarden::NoHcm) => format!("{place} has no hcm"),
            };
            say!(reply, "{name} is not hardened: {why}.");
        }
        Ok(())
    })
    .await
}
