//! `bot [<NAT> <on|off>]`: hands a country to the computer or takes it back. Alone, it lists the computer's.

use crate::commands::prelude::*;
use crate::config::Symbol;
use crate::rules::nation::{absence, handover};
use crate::syntax::choose;

pub async fn bot(ctx: &mut Context<'_>) -> Outcome {
    if ctx.peek().is_none() {
        return ctx.finish(|game, reply| list(game, reply)).await;
    }
    let id = ctx.country("Which country? ").await?;
    let is_on = choose(&ctx.word("Should the computer play it (on or off)? ").await?, &[("on", true), ("off", false)])?;
    ctx.finish(move |game, reply| if is_on { hand_over(game, reply, id) } else { take_back(game, reply, id) }).await
}

fn list(world: &World, reply: &mut Reply) -> Outcome {
    let reader = reply.reader(world);
    let bots: Vec<CountryId> = world.countries.iter().filter(|country| country.is_bot).map(|bot| bot.id).collect();
    for &id in &bots {
        let role = if world.countries[id].is_computers() { "" } else { ", until its player returns" };
        say!(reply, "{}{role}", reader.country(id));
    }
    say!(reply, "{}", count(bots.len(), "bot"));
    Ok(())
}

fn hand_over(game: &mut Game, reply: &mut Reply, id: CountryId) -> Outcome {
    let country = &game.countries[id];
    let name = reply.reader(game).country(id);
    if country.is_computers() {
        fail!("The computer plays {name} already.");
    } else if !handover::can_be_bot(country) {
        fail!("{name} has the status {}. A bot needs a country that is active or in sanctuary.", country.status.name());
    } else if reply.sessions.is_logged_in(id) && !country.is_bot {
        fail!("{name} is logged in. Try again when it has left.");
    }
    handover::hand_over(game, id);
    reply.sessions.wake_bots();
    let name = reply.reader(game).country(id);
    say!(reply, "The computer now plays {name}, and makes its first move at once.");
    Ok(())
}

fn take_back(game: &mut Game, reply: &mut Reply, id: CountryId) -> Outcome {
    let name = reply.reader(game).country(id);
    if !game.countries[id].is_bot {
        fail!("The computer does not play {name}. `bot` alone lists those that it does.");
    }
    reply.end_sessions_of(game, id, "The deity has taken this country back.");
    absence::end(game, id);
    // The bots forget the country, in case it is handed over again before the next update.
    reply.sessions.wake_bots();
    say!(reply, "The computer no longer plays {name}.");
    if !handover::has_password(game, id) {
        say!(reply, "It has no password. To give it one: edit country {id} r PASSWORD");
    }
    Ok(())
}
