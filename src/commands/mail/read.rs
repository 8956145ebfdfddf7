//! `read [yes|no|all]`: shows the mailbox, and offers to empty it. A deity may name a country instead.

use super::listing::{Listing, confirm_deleting, names_with_digits};
use super::shown;
use crate::commands::prelude::*;
use crate::rules::core::mail::{self, Bookmark};
use crate::syntax::YesNo;

pub async fn read(ctx: &mut Context<'_>) -> Outcome {
    if let Some(tag) = ctx.peek().and_then(shown::Tag::parse) {
        ctx.given();
        return shown::put_away(ctx, tag).await;
    }
    let is_answer = |word: &str| "yes".starts_with(word) || "no".starts_with(word);
    let is_person = ctx.terminal().is_person;
    let wants_all = is_person && ctx.peek() == Some("all");
    if wants_all {
        ctx.given();
    }
    let is_inspection = ctx.viewer().is_deity && ctx.peek().is_some_and(|word| !is_answer(word));
    let owner = if is_inspection { ctx.country("Whose mail? ").await? } else { ctx.viewer().country };
    // What is to be deleted unasked is shown whole, since there will be no other chance.
    let folds =
        is_person && !wants_all && !is_inspection && ctx.peek().is_none_or(|word| YesNo::of(word) != YesNo(true));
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
        Ok(Some((Listing::of(game, game.mail.of(owner)), bookmark, names_with_digits(game))))
    });
    let Some((mut listing, bookmark, names)) = copied.await? else { return Ok(()) };
    if folds {
        listing = ctx.services().compute(move || listing.folded(&names)).await?;
    }
    listing.print(ctx).await;
    if listing.is_folded {
        say!(ctx, "\nWhat is repeated has been folded. Keep the mail, and `read all` shows every line.");
    }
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
