//! `resign`, `resettle` and `endgame [<NATS>]`: leaving the contest, joining it again, and ending it.

use crate::commands::prelude::*;
use crate::rules::nation::{handover, victory};
use crate::syntax::YesNo;
use crate::world::{Phase, Status};

/// Makes sure of a step that cannot be taken back. A person is asked; a program must have spelt the command out.
async fn make_sure(ctx: &mut Context<'_>, question: &str) -> Outcome {
    if !ctx.terminal().is_person {
        if !ctx.is_spelt_out() {
            usage!("That cannot be taken back, so type `{}` in full.", ctx.name());
        }
    } else if YesNo::of(&ctx.ask(question).await?) != YesNo(true) {
        fail!("Nothing is changed.");
    }
    Ok(())
}

fn check_not_over(world: &World) -> Outcome {
    if world.phase() == Phase::Ended {
        fail!("The game is over. `standings` shows how it ended.");
    }
    Ok(())
}

pub async fn resign(ctx: &mut Context<'_>) -> Outcome {
    let check = |world: &World, id: CountryId| {
        if !handover::can_be_bot(&world.countries[id]) {
            fail!("Only a country that is active or in sanctuary can resign.");
        }
        check_not_over(world)
    };
    ctx.step(move |game, reply| check(game, reply.country())).await?;
    make_sure(ctx, "Give your country to the computer, for good? [yn] ").await?;
    ctx.finish(move |game, reply| {
        check(game, reply.country())?;
        reply.end_sessions_of(game, reply.country(), "A co-ruler has resigned the country.");
        victory::resign(game, reply.country());
        reply.relate(game);
        say!(reply, "You can log in again when the game is over, to see how it went.");
        Ok(())
    })
    .await?;
    ctx.leave();
    Ok(())
}

pub async fn resettle(ctx: &mut Context<'_>) -> Outcome {
    ctx.finish(|game, reply| {
        check_not_over(game)?;
        let id = reply.country();
        if !victory::may_resettle(game, id) {
            fail!("Only a country that has been defeated, or has no land in a new game, can take a free start.");
        }
        let Some(start) = game.countries.iter().find(|country| game.is_unclaimed(country)).map(|free| free.id) else {
            fail!("No start is free. The deity can make room for you.");
        };
        victory::resettle(game, id, start);
        say!(reply, "You have a new sanctuary, and your coordinates count from its capital. `census *` shows it.");
        Ok(())
    })
    .await
}

pub async fn endgame(ctx: &mut Context<'_>) -> Outcome {
    let named = if ctx.peek().is_some() { Some(ctx.countries("Who has won? ").await?) } else { None };
    let winners = ctx.step(move |game, reply| {
        check_not_over(game)?;
        let Some(named) = named else { return Ok(Vec::new()) };
        let mut winners = named.pick(game, &reply.viewer);
        winners.retain(|&id| matches!(game.countries[id].status, Status::Active | Status::Sanctuary));
        winners.sort();
        winners.dedup();
        if winners.is_empty() {
            fail!("None of those is active or in sanctuary. `endgame` alone ends the game without a winner.");
        }
        let names: Vec<String> = winners.iter().map(|&id| reply.reader(game).country(id)).collect();
        reply.confirm(format_args!("The {}: {}.", agree(names.len(), "winner", "winners"), names.join(", ")));
        Ok(winners)
    });
    let winners = winners.await?;
    let without = if winners.is_empty() { " without a winner" } else { "" };
    make_sure(ctx, &format!("End the game{without}, for good? [yn] ")).await?;
    ctx.finish(move |game, _| {
        check_not_over(game)?;
        crate::rules::settle::settle_everybody(game);
        victory::decree(game, winners);
        Ok(())
    })
    .await
}
