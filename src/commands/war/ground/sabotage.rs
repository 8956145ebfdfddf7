//! `sabotage <UNITS>`: spies blow up the sectors that they stand in.

use crate::commands::prelude::*;
use crate::commands::units::picking::require_owned;
use crate::config::UnitKind;
use crate::rules::war::ground::sabotage::{self, CannotSabotage, Sabotage};

pub async fn sabotage(ctx: &mut Context<'_>) -> Outcome {
    let units = ctx.units(UnitKind::Land, "Which spies? ").await?;
    ctx.finish_with(move |game, reply| {
        Ok(Task::each(game, require_owned(game, reply, &units)?, |game, reply, id| {
            // An earlier blast may have killed it.
            if !game.units[id].is_alive() {
                return Ok(());
            }
            let name = reply.reader(game).unit(id);
            let place = reply.viewer.coord(game.units[id].at);
            match sabotage::sabotage(game, id) {
                Ok(Sabotage::Shot) => say!(reply, "{name} is caught in the act and shot."),
                Ok(Sabotage::Explosion { hit, killed_spy }) => {
                    let fate = if killed_spy { "dies in the blast" } else { "gets away" };
                    say!(reply, "{name} does {hit} damage in {place}, and {fate}.");
                }
                Err(CannotSabotage::NoSpy) => say!(reply, "{name} is no spy."),
                Err(CannotSabotage::Loaded) => say!(reply, "{name} is aboard a carrier."),
                Err(CannotSabotage::NoShell) => say!(reply, "{name} needs a shell."),
            }
            reply.relate(game);
            Ok(())
        }))
    })
    .await
}
