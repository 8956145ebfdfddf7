//! `origin <SECT|COUNTRY|~>`: moves the place that the country calls 0,0.

use crate::commands::prelude::*;
use crate::world::Relation;

pub async fn origin(ctx: &mut Context<'_>) -> Outcome {
    let word = ctx.word("New origin (a sector or a country)? ").await?;
    ctx.finish(move |game, reply| {
        let viewer = reply.viewer;
        let origin = if word == "~" {
            if !viewer.is_deity {
                fail!("Only a deity can use the world's own origin.");
            }
            Place::default()
        } else if word.contains(',') && !word.starts_with(|first: char| first.is_ascii_alphabetic()) {
            viewer.place(Coord::parse(&word, game.config)?)
        } else {
            let other = game.find_acquaintance(viewer.country, &word)?;
            if !viewer.is_deity && game.relation(other, viewer.country) != Relation::Allied {
                fail!("{} is not allied with you, so its origin is its secret.", game.countries[other].name);
            }
            game.countries[other].origin
        };
        game.countries.edit(viewer.country, |country| country.origin = origin);
        reply.tell_co_rulers(|who| format!("{who} has moved the origin: {} is now 0,0.", viewer.coord(origin)));
        say!(reply, "Origin at {} (old system) is now at 0,0 (new system).", viewer.coord(origin));
        Ok(())
    })
    .await
}
