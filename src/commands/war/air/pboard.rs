//! `pboard <PLANES>`: seizes foreign planes that stand in the player's sectors.

use crate::commands::prelude::*;
use crate::commands::units::picking::owned_and_guests;
use crate::config::UnitKind;
use crate::rules::war::ground::conquest;
use crate::world::Relation;

pub async fn pboard(ctx: &mut Context<'_>) -> Outcome {
    let planes = ctx.units(UnitKind::Plane, "Seize which planes? ").await?;
    ctx.finish(move |game, reply| {
        let country = reply.country();
        let mut caught = owned_and_guests(game, &reply.viewer, &planes, Relation::AtWar);
        caught.retain(|&id| {
            let plane = &game.units[id];
            plane.owner != country && game.sectors[plane.at].owner == country && game.is_on_the_ground(plane)
        });
        if caught.is_empty() {
            fail!(
                "{}: no such foreign plane stands in your sectors. Use numbers, an area or *, without a condition.",
                planes.typed
            );
        }
        for id in caught {
            conquest::overrun(game, id, country);
        }
        Ok(())
    })
    .await
}
