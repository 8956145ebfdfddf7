//! `bot [<NAT> <on|off|LEVEL>]`: hands a country to the computer or takes it back. Alone, it lists the computer's.

use crate::commands::prelude::*;
use crate::config::{BotLevel, Symbol};
use crate::rules::nation::{absence, bots, handover};
use crate::syntax::choose;

#[derive(Clone, Copy)]
enum Wish {
    On(Option<BotLevel>),
    Off,
}

pub async fn bot(ctx: &mut Context<'_>) -> Outcome {
    if ctx.peek().is_none() {
        return ctx.finish(|game, reply| list(game, reply)).await;
    }
    let id = ctx.country("Which country? ").await?;
    let levels = BotLevel::ALL.iter().map(|&level| (level.name(), Wish::On(Some(level))));
    let wishes: Vec<_> = [("on", Wish::On(None)), ("off", Wish::Off)].into_iter().chain(levels).collect();
    let wish = choose(&ctx.word("Should the computer play it (on or off)? ").await?, &wishes)?;
    ctx.finish(move |game, reply| match wish {
        Wish::On(level) => hand_over(game, reply, id, level),
        Wish::Off => take_back(game, reply, id),
    })
    .await
}

fn list(world: &World, reply: &mut Reply) -> Outcome {
    let reader = reply.reader(world);
    let bots: Vec<CountryId> = world.countries.iter().filter(|country| country.is_bot).map(|bot| bot.id).collect();
    for &id in &bots {
        let role = if world.countries[id].is_computers() { "" } else { ", until its player returns" };
        say!(reply, "{}, {}{role}", reader.country(id), bots::level(world, id).name());
    }
    say!(reply, "{}", count(bots.len(), "bot"));
    Ok(())
}

fn hand_over(game: &mut Game, reply: &mut Reply, id: CountryId, level: Option<BotLevel>) -> Outcome {
    let country = &game.countries[id];
    let name = reply.reader(game).country(id);
    if country.is_computers() {
        let Some(level) = level else {
            fail!("The computer plays {name} already. `bot {id} easy`, `normal` or `hard` says how well.");
        };
        bots::set_level(game, id, level);
        say!(reply, "The computer plays {name} at the level {} from its next move.", level.name());
        return Ok(());
    } else if !handover::can_be_bot(country) {
        fail!("{name} has the status {}. A bot needs a country that is active or in sanctuary.", country.status.name());
    } else if reply.sessions.is_logged_in(id) && !country.is_bot {
        fail!("{name} is logged in. Try again when it has left.");
    }
    handover::hand_over(game, id);
    if let Some(level) = level {
        bots::set_level(game, id, level);
    }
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
