//! `announce` and `wire [yes|no|<days>]`: writing on the board that everybody shares, and reading it.

use super::compose::compose;
use super::listing::{Listing, confirm_deleting};
use crate::commands::news::period::{self, Days};
use crate::commands::prelude::*;
use crate::rules::nation::politics::announcements;
use crate::syntax::leading_number;

pub async fn announce(ctx: &mut Context<'_>) -> Outcome {
    ctx.step(|game, reply| check_room(game, reply.country())).await?;
    let Some(text) = compose(ctx, "announcement").await? else { fail!("Announcement aborted") };
    ctx.finish(move |game, reply| {
        check_room(game, reply.country())?;
        if text.is_empty() {
            say!(reply, "There was no text, so nothing is announced.");
        } else {
            announcements::post(game, reply.country(), text);
            say!(reply, "Announced.");
        }
        Ok(())
    })
    .await
}

fn check_room(world: &World, sender: CountryId) -> Outcome {
    let limits = &world.config.mail;
    if !announcements::has_room(world, sender) {
        let remedy = match limits.anno_keep_days {
            days @ 0.. => format!("Updates remove those more than {} old.", count(days, "day")),
            _ => "Only the deity can raise that limit.".to_owned(),
        };
        fail!("The board already holds {} KB of your announcements.\n{remedy}", limits.announcement_kb);
    }
    Ok(())
}

pub async fn wire(ctx: &mut Context<'_>) -> Outcome {
    let days: Option<Days> = if ctx.peek().and_then(leading_number).is_some() { ctx.optional()? } else { None };
    let copied = ctx.step(move |game, reply| {
        let id = reply.country();
        game.countries.edit(id, |country| country.unread_announcements = 0);
        let country = &game.countries[id];
        let start = period::start(game, days, country.announcements_read);
        let wanted = announcements::accepted_by(game, id).filter(|&(number, announcement)| match days {
            Some(_) => announcement.sent >= start,
            None => number >= country.first_announcement,
        });
        let listing = Listing::of(game, wanted);
        let none = if listing.is_empty() { ": none" } else { "" };
        say!(reply, "Announcements since {}{none}", period::describe_start(game.config, start));
        Ok((listing, game.state.announcements_posted, game.now().stamp()))
    });
    let (listing, next, shown_at) = copied.await?;
    listing.print(ctx).await;
    if days.is_some() || listing.is_empty() || !confirm_deleting(ctx, "Leave those out from now on? [yn] ").await {
        return Ok(());
    }
    ctx.finish(move |game, reply| {
        game.countries.edit(reply.country(), |country| {
            // Another of the country's sessions may have left out more meanwhile.
            country.first_announcement = country.first_announcement.max(next);
            country.announcements_read = shown_at;
        });
        reply.confirm(format_args!("From now on, only newer ones are shown."));
        Ok(())
    })
    .await
}
