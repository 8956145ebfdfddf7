//! `telegram <NATS>...` and `pray`: letters to other countries, and to the deity.

use super::compose::compose;
use crate::commands::prelude::*;
use crate::rules::core::mail::{self, Undelivered};
use crate::syntax::CountrySelection;
use crate::world::columns::NAT;

pub async fn telegram(ctx: &mut Context<'_>) -> Outcome {
    let mut words = vec![ctx.word("To which country? ").await?];
    words.extend(ctx.remaining());
    ctx.disclose_so_far();
    let condition = ctx.condition(&NAT).await?;
    let recipients = ctx.step(move |game, reply| {
        let mut recipients = Vec::new();
        for word in words.iter().filter(|word| !word.is_empty()) {
            recipients.extend(CountrySelection::resolve(word, condition.clone(), game)?.pick(game, &reply.viewer));
        }
        recipients.sort();
        recipients.dedup();
        if recipients.is_empty() {
            usage!("That picks no country. `country *` lists them.");
        }
        Ok(recipients)
    });
    let recipients = recipients.await?;
    write_to(ctx, recipients).await
}

pub async fn pray(ctx: &mut Context<'_>) -> Outcome {
    write_to(ctx, vec![CountryId::DEITY]).await
}

async fn write_to(ctx: &mut Context<'_>, recipients: Vec<CountryId>) -> Outcome {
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
                Ok(()) => say!(reply, "Sent to {}.", game.countries[to].name),
                Err(why) => explain(game, reply, to, why),
            }
        }
        Ok(())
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
