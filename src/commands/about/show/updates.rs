//! `show updates [<NUM>]`.

use crate::commands::about::update;
use crate::commands::prelude::*;
use crate::notices;
use crate::rules::clock;
use crate::world::Time;

const USUALLY_LISTED: i32 = 8;
const MOST_LISTED: i32 = 100;

pub async fn coming(ctx: &mut Context<'_>) -> Outcome {
    let wanted = ctx.optional()?.unwrap_or(USUALLY_LISTED);
    if wanted < 0 {
        usage!("The number of updates to list cannot be negative.");
    }
    ctx.finish(move |game, reply| {
        let date = |time: Time| notices::local(game.config, time.stamp()).format("%a, %d %b %Y %H:%M:%S %z");
        row!(reply, "{}  now, in turn {}", date(game.now()), game.state.turn);
        for (due, number) in clock::coming_updates(game).zip(game.state.turn..).take(wanted.min(MOST_LISTED) as usize) {
            row!(reply, "{}  the update that ends turn {number}", date(due));
        }
        update::schedule(reply, game);
        Ok(())
    })
    .await
}
