//! `read <TAG> [yes|no]`: marks as read, and may delete, the mail that a page has shown, and none that came later.

use std::fmt;

use super::listing::confirm_deleting;
use crate::commands::prelude::*;
use crate::commands::tag;
use crate::rules::core::mail::{self, Bookmark};

const PREFIX: &str = "shown-";

/// Stands for the first so many messages of a mailbox, while they are the same ones.
#[derive(PartialEq)]
pub struct Tag {
    messages: usize,
    contents: String,
}

impl Tag {
    /// The tag of a mailbox's first messages, up to this many.
    pub fn of(world: &World, owner: CountryId, most: usize) -> Tag {
        let messages = world.mail.of(owner).take(most).map(|(_, it)| (it.from.0, it.sent.0, &it.text));
        let messages: Vec<_> = messages.collect();
        Tag { messages: messages.len(), contents: tag::of(messages) }
    }

    pub fn parse(word: &str) -> Option<Tag> {
        let (messages, contents) = word.strip_prefix(PREFIX)?.split_once('-')?;
        Some(Tag { messages: messages.parse().ok()?, contents: contents.to_owned() })
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{PREFIX}{}-{}", self.messages, self.contents)
    }
}

pub async fn put_away(ctx: &mut Context<'_>, tag: Tag) -> Outcome {
    let deletes = confirm_deleting(ctx, "Delete the mail that you were shown? [yn] ").await;
    ctx.finish(move |game, reply| {
        let id = reply.country();
        let last = game.mail.of(id).take(tag.messages).last().map(|(key, message)| (key, message.sent));
        let Some((last, date)) = last.filter(|_| Tag::of(game, id, tag.messages) == tag) else {
            fail!("The mailbox has changed since you saw it, so nothing is done. `read` shows it afresh.");
        };
        let next = game.mail.of(id).nth(tag.messages).map(|(_, message)| message.sent);
        match next {
            None => mail::mark_read(game, id),
            // Mail is read up to a date, which must leave the next message unread.
            Some(next) if next > date => game.countries.edit(id, |it| it.mail_read = it.mail_read.max(date)),
            Some(_) => {}
        }
        if deletes {
            let bookmark = Bookmark::after(game, id, last);
            mail::delete_up_to(game, bookmark);
        }
        let newer = if next.is_some() { " Newer mail has come, which is kept." } else { "" };
        say!(reply, "{}.{newer}", if deletes { "Deleted" } else { "Marked as read" });
        Ok(())
    })
    .await
}
