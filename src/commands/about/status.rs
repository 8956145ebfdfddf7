//! `status`: how the game stands, and for a deity how its server does.

use crate::commands::prelude::*;
use crate::engine::status;

pub async fn status(ctx: &mut Context<'_>) -> Outcome {
    let started = ctx.engine().started;
    let read = ctx.step(move |game, reply| {
        let mut items = status::of_game(game);
        if reply.viewer.is_deity {
            items.extend(status::of_players(game, Some(&reply.sessions.countries())));
            items.push(status::uptime(game.config, started, game.now().stamp()));
        }
        Ok((items, reply.viewer.is_deity))
    });
    let (mut items, is_deity) = read.await?;
    if is_deity {
        let config = ctx.config();
        items.extend(ctx.services().compute(|| status::of_files(config)).await?);
        items.extend(ctx.engine().journal.trouble().map(|trouble| ("Journal", trouble)));
    }
    ctx.finish(move |_, reply| {
        for (label, text) in &items {
            reply.hanging(&format!("{label:13}"), text);
        }
        Ok(())
    })
    .await
}
