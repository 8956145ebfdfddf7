//! `read [yes|no]`: shows the mailbox, and offers to empty it. A deity may name a country instead.

use crate::commands::prelude::*;
use crate::notices;
use crate::rules::mail::{self, Bookmark};
use crate::syntax::YesNo;
use crate::world::{Message, MessageKind};

pub async fn read(turn: &mut Turn<'_>) -> Outcome {
    let is_answer = |word: &str| "yes".starts_with(word) || "no".starts_with(word);
    if turn.viewer().is_deity && turn.peek().is_some_and(|word| !is_answer(word)) {
        let country = turn.country("Whose mail? ").await?;
        return turn
            .finish(move |game, reply| {
                show_mailbox(game, reply, country);
                Ok(())
            })
            .await;
    }
    let shown = turn.step(|game, reply| {
        mail::mark_read(game, reply.country());
        Ok(show_mailbox(game, reply, reply.country()))
    });
    let Some(bookmark) = shown.await? else { return Ok(()) };
    let answer = turn.given_or_asked("Delete all that? [yn] ").await.unwrap_or_default();
    turn.finish(move |game, _| {
        if YesNo::of(&answer) == YesNo(true) {
            mail::delete_up_to(game, bookmark);
        }
        Ok(())
    })
    .await
}

/// Returns how far it got, unless the mailbox is empty.
fn show_mailbox(world: &World, reply: &mut Reply, country: CountryId) -> Option<Bookmark> {
    let mut before = None;
    for (_, message) in world.mail.of(country) {
        if !before.replace(message).is_some_and(|before| message.continues(before)) {
            say!(reply, "\n> {}  dated {}", header(world, message), notices::date(message.sent));
        }
        reply.text(&message.text);
    }
    let bookmark = Bookmark::at_end(world, country);
    if bookmark.is_none() {
        say!(reply, "There is no mail.");
    }
    bookmark
}

/// Clients parse it, spaces and all.
fn header(world: &World, message: &Message) -> String {
    let sender = format!("{}, (#{})", world.countries[message.from].name, message.from);
    match message.kind {
        MessageKind::Telegram => format!("Telegram from {sender}"),
        MessageKind::Announcement => format!("Announcement from {sender}"),
        MessageKind::Bulletin => format!("BULLETIN from {sender}"),
        MessageKind::ProductionReport => "Production Report ".to_owned(),
    }
}
