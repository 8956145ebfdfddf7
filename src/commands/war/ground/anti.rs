//! `anti <SECTS>`: sends each sector's military after its guerrillas.

use crate::commands::prelude::*;
use crate::notices::date;
use crate::rules::war::ground::anti::{self, Hunt};

pub async fn anti(ctx: &mut Context<'_>) -> Outcome {
    let sectors = ctx.sectors("Which sectors? ").await?;
    ctx.finish(move |game, reply| {
        let viewer = reply.viewer;
        let places = sectors.owned(game, &reply.viewer);
        say!(reply, "{}", date(game.config, game.now().stamp()));
        if places.is_empty() {
            fail!("{}: No sector(s)", sectors.typed);
        }
        heading!(reply, "GUERRILLA HUNT\n  sect    troops  result");
        for &at in &places {
            reply.place(viewer.coord(at), 4).number(anti::fighters(&game.sectors[at]), 7).spaces(2);
            match anti::hunt(game, at) {
                Hunt::NoMilitary => say!(reply, "no military to send"),
                Hunt::NoMobility => say!(reply, "too little mobility"),
                Hunt::SectorLost => say!(reply, "the last soldier fell, and the sector is lost"),
                Hunt::Fought { soldiers_killed: 0, guerrillas_killed: 0, .. } => say!(reply, "no guerrillas found"),
                Hunt::Fought { soldiers_killed, guerrillas_killed, some_remain } => say!(
                    reply,
                    "{} and {} died; {} remain",
                    count(soldiers_killed, "soldier"),
                    count(guerrillas_killed, "guerrilla"),
                    if some_remain { "guerrillas" } else { "no guerrillas" }
                ),
            }
        }
        say!(reply, "{}", count(places.len(), "sector"));
        Ok(())
    })
    .await
}
