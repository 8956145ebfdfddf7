//! `telegram <NATS>...` and `pray`: letters to other countries, and to the deity.

use std::sync::Arc;

use super::compose::compose;
use crate::commands::prelude::*;
use crate::rules::core::contact::{self, Meeting};
use crate::rules::core::mail::{self, Undelivered};
use crate::syntax::{Condition, CountrySelection};
use crate::world::Country;
use crate::world::columns::NAT;

pub async fn telegram(ctx: &mut Context<'_>) -> Outcome {
    let mut words = vec![ctx.word("To which country? ").await?];
    words.extend(ctx.remaining());
    ctx.disclose_so_far();
    let condition = ctx.condition(&NAT).await?;
    let listed = ctx.step(move |game, reply| {
        let mut recipients = Vec::new();
        let mut words = words.iter().filter(|word| !word.is_empty());
        let refusal =
            words.try_for_each(|word| add_recipients(game, &reply.viewer, word, &condition, &mut recipients)).err();
        recipients.sort();
        recipients.dedup();
        match refusal {
            // With option HIDDEN, those before the first stranger get the letter.
            Some(why) if recipients.is_empty() || !game.hides_strangers_from(reply.country()) => Err(why.into()),
            None if recipients.is_empty() => usage!("That picks no country. `country *` lists them."),
            refusal => Ok((recipients, refusal)),
        }
    });
    let (recipients, refusal) = listed.await?;
    write_to(ctx, recipients, Letter::Telegram { refusal }).await
}

/// Adds the countries that a word picks, up to the first stranger. `*` leaves strangers out.
fn add_recipients(
    world: &World,
    viewer: &Viewer,
    word: &str,
    condition: &Arc<Condition<Country>>,
    recipients: &mut Vec<CountryId>,
) -> Result<(), SyntaxError> {
    let selection = CountrySelection::resolve(word, condition.clone(), world, viewer.country)?;
    for id in selection.pick(world, viewer) {
        match world.find_acquaintance(viewer.country, &id.to_string()) {
            Err(_) if selection.is_all() => {}
            found => recipients.push(found?),
        }
    }
    Ok(())
}

pub async fn pray(ctx: &mut Context<'_>) -> Outcome {
    write_to(ctx, vec![CountryId::DEITY], Letter::Prayer).await
}

enum Letter {
    /// `refusal` says why the list of its recipients was cut short.
    Telegram { refusal: Option<SyntaxError> },
    /// Unlike a telegram, it makes no contact.
    Prayer,
}

async fn write_to(ctx: &mut Context<'_>, recipients: Vec<CountryId>, letter: Letter) -> Outcome {
    // A full mailbox is found before the text is typed, so that no letter is written in vain.
    let addressed = ctx.step(move |game, reply| {
        let (open, full): (Vec<_>, Vec<_>) =
            recipients.into_iter().partition(|&to| mail::has_room_for_telegram(game, reply.country(), to));
        for to in full {
            explain(game, reply, to, Undelivered::Full);
        }
        match open[..] {
            [] => fail!(""),
            [only] => Ok((game.countries[only].name.clone(), open)),
            _ => Ok(("multiple recipients".to_owned(), open)),
        }
    });
    let (addressee, recipients) = addressed.await?;
    let Some(text) = compose(ctx, &format!("telegram for {addressee}")).await? else { fail!("Telegram aborted") };
    ctx.finish(move |game, reply| {
        for to in recipients {
            match mail::send_telegram(game, reply.country(), to, &text) {
                Ok(()) => {
                    if matches!(letter, Letter::Telegram { .. }) {
                        contact::make(game, to, reply.country(), Meeting::Passing);
                    }
                    say!(reply, "Sent to {}.", game.countries[to].name);
                }
                Err(why) => explain(game, reply, to, why),
            }
        }
        match letter {
            Letter::Telegram { refusal: Some(why) } => usage!("{why} Those named after it got nothing."),
            _ => Ok(()),
        }
    })
    .await
}

fn explain(world: &World, reply: &mut Reply, to: CountryId, why: Undelivered) {
    let name = &world.countries[to].name;
    match why {
        Undelivered::NoMailbox => say!(reply, "Not sent to {name}, which has no mailbox."),
        Undelivered::Rejected => say!(reply, "Not sent to {name}, which rejects your mail."),
        Undelivered::Full => say!(
            reply,
            "{name} already holds {} KB of your telegrams, and gets no more until it deletes them.",
            world.config.mail.telegram_kb
        ),
    }
}
