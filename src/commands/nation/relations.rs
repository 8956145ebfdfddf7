//! `relations`, `accept` and `reject`: how countries stand towards each other.

use crate::commands::prelude::*;
use crate::config::Symbol;
use crate::notices;
use crate::rules::core::mail;
use crate::rules::nation::relations;
use crate::syntax::choose_by_letter;
use crate::world::{Country, Rejection, Relation, Status};

const REJECTIONS: [(&str, Rejection); 4] = [
    ("mail", Rejection::Telegrams),
    ("telegrams", Rejection::Telegrams),
    ("announcements", Rejection::Announcements),
    ("loans", Rejection::Loans),
];

/// `relations [as-COUNTRY]`. Clients parse the title and the rows.
pub async fn relations(ctx: &mut Context<'_>) -> Outcome {
    let named = ctx.given();
    ctx.finish(move |game, reply| {
        let subject = named.map_or(Ok(reply.country()), |word| game.find_acquaintance(reply.country(), &word))?;
        let whose = print_title(game, reply, subject, "Diplomatic Relations");
        heading!(reply, "  Formal Relations         {whose}      theirs");
        for other in others(game, reply.country(), subject) {
            let [ours, theirs] = [game.relation(subject, other.id), game.relation(other.id, subject)].map(title);
            row!(reply, "{:3}) {:20}  {ours:10} {theirs}", other.id, other.name);
        }
        Ok(())
    })
    .await
}

/// The countries with which one has relations, as far as the reader may see those.
pub fn others(world: &World, reader: CountryId, subject: CountryId) -> impl Iterator<Item = &Country> {
    let is_other = move |other: &&Country| {
        ![subject, CountryId::DEITY].contains(&other.id) && world.shows_relation(reader, subject, other.id)
    };
    world.countries.iter().filter(|other| other.status >= Status::Sanctuary).filter(is_other)
}

pub fn title(relation: Relation) -> &'static str {
    match relation {
        Relation::AtWar => "At War",
        Relation::Hostile => "Hostile",
        Relation::Neutral => "Neutral",
        Relation::Friendly => "Friendly",
        Relation::Allied => "Allied",
    }
}

/// `accept [as-COUNTRY]`
pub async fn accept(ctx: &mut Context<'_>) -> Outcome {
    let named = ctx.given();
    ctx.finish(move |game, reply| {
        let subject = named.map_or(Ok(reply.country()), |word| game.find_anybody(reply.country(), &word))?;
        let whose = print_title(game, reply, subject, "Acceptance Status");
        heading!(reply, "  Acceptance status       {whose}           theirs");
        heading!(reply, "                       tel anno loan   tel anno loan");
        let answers = |reader, sender| -> String {
            let answer = |&what| if mail::accepts(game, reader, sender, what) { "  YES" } else { "   NO" };
            Rejection::ALL.iter().map(answer).collect()
        };
        for other in game.countries_in_use().filter(|other| other.id != subject) {
            let ours = answers(subject, other.id);
            let theirs = answers(other.id, subject);
            row!(reply, "{:3}) {:16.16}{ours} {theirs}", other.id, other.name);
        }
        Ok(())
    })
    .await
}

/// Prints the title, and returns the heading of the subject's column.
fn print_title(world: &World, reply: &mut Reply, subject: CountryId, topic: &str) -> &'static str {
    row!(
        reply,
        "\t{} {topic} Report\t{}\n",
        world.countries[subject].name,
        notices::date(world.config, world.now().stamp())
    );
    if subject == reply.country() { "yours" } else { "  his" }
}

/// `reject <reject|accept> <mail|announcements|loans> <NATS>`
pub async fn reject(ctx: &mut Context<'_>) -> Outcome {
    let rejects = choose_by_letter(&ctx.word("Reject or accept? ").await?, &[("reject", true), ("accept", false)])?;
    let what = choose_by_letter(&ctx.word("Mail, announcements or loans? ").await?, &REJECTIONS)?;
    let others = ctx.countries("From which countries? ").await?;
    ctx.finish(move |game, reply| {
        let verb = if rejects { "reject" } else { "accept" };
        let others = others.pick(game, &reply.viewer);
        if others.is_empty() {
            say!(reply, "That names no country, so nothing changes.");
        }
        for other in others {
            let name = reply.reader(game).country(other);
            if relations::set_rejection(game, reply.country(), other, what, rejects) {
                say!(reply, "You now {verb} {} from {name}.", what.name());
            } else {
                say!(reply, "{name} is a deity, whom nobody can reject.");
            }
        }
        Ok(())
    })
    .await
}
