//! `upgrade <land|ship|plane> <THINGS>`: raises units to the player's tech.

use super::build::explain_lack;
use crate::commands::prelude::*;
use crate::commands::units::picking::{no_such_units, owned_and_guests};
use crate::rules::core::sectors::WORKING_EFFICIENCY;
use crate::rules::economy::building::upgrade::{self, CannotUpgrade, LEAST_EFFICIENCY, LEAST_RELATION};

pub async fn upgrade(ctx: &mut Context<'_>) -> Outcome {
    let kind = super::read_kind(ctx, "Upgrade", super::MOBILE_KINDS).await?;
    let units = ctx.which_units(kind).await?;
    ctx.finish(move |game, reply| {
        let ids = owned_and_guests(game, &reply.viewer, &units, LEAST_RELATION);
        let mut in_yards = 0;
        for &id in &ids {
            let unit = reply.reader(game).unit(id);
            let result = upgrade::upgrade(game, reply.country(), id);
            let efficiency = game.units[id].efficiency;
            let tech = game.units[id].tech;
            let why = match result {
                Ok(()) => None,
                Err(CannotUpgrade::NoYard) => continue,
                Err(CannotUpgrade::Worn) => Some(format!("it must be at least {LEAST_EFFICIENCY}% efficient")),
                Err(CannotUpgrade::UpToDate) => Some("it is as modern as you can make it".to_owned()),
                Err(CannotUpgrade::Lacks(lack)) => {
                    let at = game.units[id].at;
                    Some(format!("in {}, {}", reply.viewer.coord(at), explain_lack(game, at, &lack)))
                }
            };
            match why {
                None => say!(reply, "{unit} is upgraded to tech {tech}, and is now {efficiency}% efficient."),
                Some(why) => say!(reply, "{unit} is not upgraded: {why}."),
            }
            in_yards += 1;
        }
        if ids.is_empty() {
            return Err(no_such_units(&units));
        }
        if in_yards == 0 {
            let noun = kind.noun();
            let yard = super::yard_name(game, kind);
            fail!("A {noun} is upgraded only in your own {yard} of {WORKING_EFFICIENCY}% or more.");
        }
        Ok(())
    })
    .await
}
