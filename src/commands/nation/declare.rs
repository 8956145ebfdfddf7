//! `declare <RELATION> <NATS>`: sets the country's relation towards others. A deity also says whose relation it is.

use crate::commands::prelude::*;
use crate::rules::nation::countries::{self, CountryEvent};
use crate::rules::nation::relations;
use crate::syntax::choose_by_letter;
use crate::world::Relation;

pub const RELATIONS: [(&str, Relation); 5] = [
    ("alliance", Relation::Allied),
    ("friendly", Relation::Friendly),
    ("neutrality", Relation::Neutral),
    ("hostility", Relation::Hostile),
    ("war", Relation::AtWar),
];

pub async fn declare(ctx: &mut Context<'_>) -> Outcome {
    let relation =
        choose_by_letter(&ctx.word("Alliance, friendly, neutrality, hostility or war? ").await?, &RELATIONS)?;
    let others = ctx.countries("Towards which countries? ").await?;
    let of =
        if ctx.viewer().is_deity { ctx.country("On behalf of which country? ").await? } else { ctx.viewer().country };
    ctx.finish(move |game, reply| {
        if !reply.viewer.controls(of) {
            fail!("Only a deity can speak for another country.");
        }
        let mut others = others.pick(game, &reply.viewer);
        others.retain(|&towards| towards != of);
        if others.is_empty() {
            say!(reply, "That names no other country, so nothing changes.");
        }
        let has_government = reply.viewer.is_deity || countries::has_capital(game, of);
        for towards in others {
            if !game.knows(reply.country(), towards) {
                say!(reply, "Nothing changes towards country #{towards}, which you have not met.");
            } else if !has_government && (relation != Relation::AtWar || !relations::is_provoked(game, of, towards)) {
                let name = &game.countries[towards].name;
                say!(
                    reply,
                    "Nothing changes towards {name}: without a capital you can only declare war on an attacker."
                );
            } else if !relations::set(game, of, towards, relation) {
                say!(reply, "Nothing changes towards {}.", game.countries[towards].name);
            } else if ![of, towards].contains(&reply.country()) {
                game.tell_actor(CountryEvent::RelationChanged { of, towards, relation });
            }
            reply.relate(game);
        }
        Ok(())
    })
    .await
}
