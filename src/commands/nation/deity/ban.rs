//! `kick <NAT> [<REASON>]`, `ban [<NAT|ADDRESS> [<REASON>]]` and `unban <NAT|ADDRESS>`.

use ipnet::IpNet;

use super::short_text;
use crate::accounts::bans;
use crate::commands::prelude::*;
use crate::notices;
use crate::world::Status;

#[derive(Clone, Copy)]
enum Target {
    Country(CountryId),
    Network(IpNet),
}

pub async fn kick(ctx: &mut Context<'_>) -> Outcome {
    let id = ctx.country("Which country? ").await?;
    let why = bans::with_reason("The deity has ended your session", &short_text(ctx, "reason")?);
    ctx.finish(move |game, reply| {
        let name = reply.reader(game).country(id);
        if game.countries[id].is_bot {
            fail!("The computer plays {name}. `bot {id} off` stops that.");
        }
        match reply.end_sessions_of(game, id, &why) {
            0 if id == reply.country() => fail!("{name} has no session but this one, which `quit` ends."),
            0 => fail!("{name} is not logged in. `ban {id}` would keep it out."),
            ended => say!(reply, "Ended {} of {name}, which may log in again.", count(ended, "session")),
        }
        Ok(())
    })
    .await
}

pub async fn ban(ctx: &mut Context<'_>) -> Outcome {
    if ctx.peek().is_none() {
        return ctx.finish(|game, reply| list(game, reply)).await;
    }
    let target = target(ctx).await?;
    let reason = short_text(ctx, "reason")?;
    ctx.finish(move |game, reply| match target {
        Target::Country(id) => ban_country(game, reply, id, reason),
        Target::Network(network) => ban_network(game, reply, network, reason),
    })
    .await
}

pub async fn unban(ctx: &mut Context<'_>) -> Outcome {
    let target = target(ctx).await?;
    ctx.finish(move |game, reply| {
        let (name, was_banned) = match target {
            Target::Country(id) => {
                (reply.reader(game).country(id), game.accounts.edit(id, |account| account.ban.take()).is_some())
            }
            Target::Network(network) => (network.to_string(), bans::lift(game, network)),
        };
        if !was_banned {
            fail!("There is no ban on exactly {name}. `ban` lists them.");
        }
        say!(reply, "The ban on {name} is lifted.");
        if let Target::Network(network) = target
            && let Some(other) = game.ban_on(network.addr())
        {
            say!(reply, "That on {} still holds.", other.network);
        }
        Ok(())
    })
    .await
}

async fn target(ctx: &mut Context<'_>) -> Outcome<Target> {
    let word = ctx.word("Which country, address or network? ").await?;
    match bans::parse_network(&word) {
        Some(network) => network.map(Target::Network).map_err(Stop::Usage),
        None => ctx.step(move |game, _| Ok(Target::Country(game.find_country(&word)?))).await,
    }
}

fn ban_country(game: &mut Game, reply: &mut Reply, id: CountryId, reason: String) -> Outcome {
    let name = reply.reader(game).country(id);
    if game.countries[id].status == Status::Deity {
        fail!("{name} is a deity, for whom no ban holds.");
    }
    let why = bans::with_reason(bans::ON_COUNTRY, &reason);
    game.accounts.edit(id, |account| {
        account.ban = Some(reason);
        account.web_tokens.clear();
    });
    say!(reply, "{name} is banned, until `unban {id}`.");
    let country = &game.countries[id];
    if !country.is_bot {
        if !country.address.is_empty() {
            say!(reply, "It was last played from {}.", country.address);
        }
        let ended = reply.end_sessions_of(game, id, &why);
        reply.say_ended(ended);
    }
    Ok(())
}

fn ban_network(game: &mut Game, reply: &mut Reply, network: IpNet, reason: String) -> Outcome {
    let why = bans::with_reason(bans::ON_ADDRESS, &reason);
    bans::add(game, network, reason).map_err(Stop::Failed)?;
    say!(reply, "{network} is banned, until `unban {network}`. A deity may still log in from there.");
    let ended = reply.end_sessions(game, &why, |world, session| {
        let country = &world.countries[session.key.country];
        network.contains(&session.address) && !country.is_bot && country.status != Status::Deity
    });
    reply.say_ended(ended);
    Ok(())
}

fn list(world: &World, reply: &mut Reply) -> Outcome {
    let reader = reply.reader(world);
    let countries = world.countries_in_use().filter_map(|country| {
        world.accounts[country.id].ban.as_ref().map(|reason| (reader.country(country.id), reason))
    });
    let networks = world.bans.iter().map(|(_, ban)| {
        (format!("{}, since {}", ban.network, notices::date_to_the_minute(world.config, ban.made)), &ban.reason)
    });
    let lines: Vec<String> = countries.chain(networks).map(|(who, reason)| bans::with_reason(&who, reason)).collect();
    for line in &lines {
        say!(reply, "{line}");
    }
    say!(reply, "{}", count(lines.len(), "ban"));
    Ok(())
}
