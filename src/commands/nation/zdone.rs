//! `zdone <yes|no|check>`: votes for an update. A deity also says whose vote it is.

use chrono::Timelike;

use crate::commands::prelude::*;
use crate::config::Demand;
use crate::notices;
use crate::rules::nation::countries;
use crate::rules::nation::politics::votes::{self, Tally};

pub async fn zdone(ctx: &mut Context<'_>) -> Outcome {
    if ctx.config().time.demand() == Demand::Off {
        fail!("This game has no votes for an update. `update` says when the next one is.");
    }
    let vote = match ctx.word("Do you want an update? [yes, no or check] ").await?.chars().next() {
        Some('y' | 'Y') => Some(true),
        Some('n' | 'N') => Some(false),
        _ => None,
    };
    let voter = if ctx.viewer().is_deity { ctx.country("For which country? ").await? } else { ctx.viewer().country };
    if vote == Some(true) {
        ctx.services().bot_wait.finished().await;
    }
    ctx.finish(move |game, reply| {
        if !reply.viewer.controls(voter) {
            fail!("Only a deity can vote for another country.");
        }
        if vote == Some(true) && !countries::has_capital(game, voter) {
            fail!("A country without a capital cannot ask for an update. Name one with `capital`.");
        }
        if let Some(vote) = vote {
            game.countries.edit(voter, |country| country.wants_update = vote);
        }
        let country = &game.countries[voter];
        let tally = Tally::of(game);
        say!(reply, "{} {} an update.", country.name, if country.wants_update { "wants" } else { "is not asking for" });
        say!(reply, "Yes votes: {} of {}. An update takes {}.", tally.votes, tally.voters, tally.needed);
        if vote == Some(true) && votes::call_for_extra_update(game) {
            start_update(game, reply);
        }
        Ok(())
    })
    .await
}

fn start_update(world: &World, reply: &mut Reply) {
    let hours = &world.config.time.update_demandtimes;
    if world.state.updates_disabled {
        say!(reply, "That is enough, but the deity has disabled updates.");
    } else if !hours.include(notices::local(world.config, world.now().stamp()).num_seconds_from_midnight() / 60) {
        say!(reply, "That is enough, but votes start an update only during {hours}. Vote again then.");
    } else {
        reply.sessions.request_update();
        say!(reply, "That is enough: the update runs now.");
    }
}
