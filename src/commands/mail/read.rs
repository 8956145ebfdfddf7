//! `read [yes|no]`: shows the mailbox, and offers to empty it. A deity may name a country instead.

use super::listing::{Listing, confirm_deleting};
use crate::commands::prelude::*;
use crate::rules::core::mail::{self, Bookmark};

pub async fn read(ctx: &mut Context<'_>) -> Outcome {
    let is_answer = |word: &str| "yes".starts_with(word) || "no".starts_with(word);
    let is_inspection = ctx.viewer().is_deity && ctx.peek().is_some_and(|word| !is_answer(word));
    let owner = if is_inspection { ctx.country("Whose mail? ").await? } else { ctx.viewer().country };
    let copied = ctx.step(move |game, reply| {
        if !reply.viewer.controls(owner) {
            fail!("Only a deity can read another country's mail.");
        }
        if !is_inspection {
            mail::mark_read(game, owner);
        }
        let Some(bookmark) = Bookmark::at_end(game, owner) else {
            say!(reply, "There is no mail.");
            reply.make_last();
            return Ok(None);
        };
        Ok(Some((Listing::of(game, game.mail.of(owner)), bookmark)))
    });
    let Some((listing, bookmark)) = copied.await? else { return Ok(()) };
    listing.print(ctx).await;
    if bookmark.dropped > 0 {
        let dropped = count(bookmark.dropped, "older message");
        say!(ctx, "\nThe mailbox overflowed: {dropped} from the game made way for newer ones.");
    }
    if is_inspection || !confirm_deleting(ctx, "Delete all that? [yn] ").await {
        return Ok(());
    }
    ctx.finish(move |game, reply| {
        mail::delete_up_to(game, bookmark);
        reply.confirm(format_args!("Deleted."));
        Ok(())
    })
    .await
}
