//! `add <NAT> <NAME> <REP> <STATUS>`: makes, replaces or deletes a country.

use crate::accounts::names;
use crate::commands::prelude::*;
use crate::config::Symbol;
use crate::rules::nation::countries;
use crate::syntax::choose_by_letter;
use crate::world::Status;

const STATUSES: [(&str, Status); 4] =
    [("player", Status::New), ("visitor", Status::Visitor), ("god", Status::Deity), ("delete", Status::Unused)];

pub async fn add(ctx: &mut Context<'_>) -> Outcome {
    ctx.refuse_words_after(4, "A name or password cannot have a space.")?;
    let number: i32 = ctx.arg("Country number? ").await?;
    let limit = ctx.config().world.max_countries;
    if !(1..limit).contains(&number) {
        fail!("A country's number is from 1 to {}.", limit - 1);
    }
    let id = CountryId(number as u16);
    let name = ctx.word("Country name? ").await?;
    let wanted = name.clone();
    ctx.step(move |game, _| names::check(game, id, &wanted).map_err(Stop::Failed)).await?;
    let password_hash = ctx.new_password("Representative (the password)? ").await?;
    let status = choose_by_letter(&ctx.word("Status (player, visitor, god or delete)? ").await?, &STATUSES)?;
    ctx.note(format!("#{id} is to be {name}, with the status {}", status.name()));

    let present = ctx.step(move |game, reply| present_holder(game, reply, id)).await?;
    let (old_name, old_status) = &present;
    let (verb, needs_asking) = match status {
        Status::Unused => ("Delete", *old_status >= Status::Sanctuary),
        _ => ("Replace", *old_status != Status::Unused),
    };
    if needs_asking && !ctx.confirm(&format!("{verb} {old_name} (#{id}, {})? [yn] ", old_status.name())).await? {
        fail!("{old_name} stays as it is.");
    }
    ctx.finish(move |game, reply| {
        if present_holder(game, reply, id)? != present {
            fail!("Country #{id} changed while you were answering, so it is left alone.");
        }
        names::check(game, id, &name).map_err(Stop::Failed)?;
        match status {
            Status::Unused => say!(reply, "Country #{id} is deleted."),
            Status::New => say!(reply, "{name} is country #{id}. Give it land with `newcap {id} X,Y`."),
            _ => say!(reply, "{name} is country #{id}, a {}.", status.name()),
        }
        countries::add(game, id, name, password_hash, status);
        Ok(())
    })
    .await
}

/// The name and status of the country that has a number now. Fails if it is logged in.
fn present_holder(world: &World, reply: &Reply, id: CountryId) -> Outcome<(String, Status)> {
    let country = &world.countries[id];
    if reply.sessions.is_logged_in(id) {
        fail!("{} is logged in. Try again when it has left.", country.name);
    }
    Ok((country.name.clone(), country.status))
}
