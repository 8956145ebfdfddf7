//! `done [yes|no|check]` and `wait <HOURS>`: players bring game time on.

use crate::commands::about::game_date;
use crate::commands::prelude::*;
use crate::english::list;
use crate::notices;
use crate::rules::clock::pace;
use crate::rules::core::btu;
use crate::syntax::choose;
use crate::weather::calendar::TICKS_PER_HOUR;
use crate::world::{Phase, Status};

/// About five turns of the usual length.
const MOST_HOURS: i32 = 1000;
/// A wait stops after so many updates, however short the turns are.
const MOST_UPDATES: i32 = 10;
/// A longer list of those who are not done is cut short.
const MOST_NAMED: usize = 8;

pub async fn done(ctx: &mut Context<'_>) -> Outcome {
    let answers = [("yes", Some(true)), ("no", Some(false)), ("check", None)];
    let is_done = ctx.given().map_or(Ok(Some(true)), |word| choose(&word, &answers))?;
    ctx.services().bot_wait.finished().await;
    let step = ctx.step(move |game, reply| {
        if let Some(is_done) = is_done {
            check_allowed(game, reply)?;
            game.countries.edit(reply.country(), |country| country.is_done = is_done);
        }
        if !pace::is_everybody_done(game) {
            report_waiting(game, reply);
            reply.make_last();
        }
        Ok(pace::is_everybody_done(game).then_some(game.state.turn))
    });
    let Some(turn) = step.await? else { return Ok(()) };
    ctx.services().bot_wait.finished().await;
    ctx.finish(move |game, reply| {
        if game.state.turn == turn {
            say!(reply, "The turn's time has passed, but its update did not run. `read` says why.");
        }
        game_date(reply, game);
        Ok(())
    })
    .await
}

fn check_allowed(world: &World, reply: &Reply) -> Outcome {
    if !world.config.time.early_updates {
        fail!("This game has no early updates. `update` says when the next one is.");
    } else if reply.viewer.is_deity {
        fail!("Nobody waits for a deity. `force` runs an update now.");
    } else if let Some(state) = notices::phase(world) {
        fail!("{state} Time passes only while it is running.");
    }
    Ok(())
}

fn report_waiting(world: &World, reply: &mut Reply) {
    if !world.config.time.early_updates {
        return say!(reply, "This game has no early updates.");
    } else if let Some(state) = notices::phase(world) {
        return say!(reply, "{state}");
    }
    let own = reply.country();
    if world.countries[own].is_done {
        say!(reply, "You have finished this turn. You can still give orders, and `done no` takes it back.");
    } else if !reply.viewer.is_deity {
        say!(reply, "You have not finished this turn. `done` says that you have.");
    }
    let others = pace::people(world).filter(|country| !country.is_done && country.id != own);
    let mut names: Vec<String> = others.map(|country| country.name.clone()).collect();
    if names.len() > MOST_NAMED {
        let rest = names.split_off(MOST_NAMED - 1);
        names.push(count(rest.len(), "other"));
    }
    if !names.is_empty() {
        say!(reply, "The update waits for {}, or for its time.", list(names.iter().map(String::as_str)));
    }
    if world.state.updates_disabled {
        say!(reply, "The deity has disabled updates.");
    }
}

/// Skips ahead a turn at a time, so that the bots move after each update on the way.
pub async fn wait(ctx: &mut Context<'_>) -> Outcome {
    ctx.step(|game, reply| check_alone(game, reply)).await?;
    let hours: i32 = ctx.arg("For how many hours of game time? ").await?;
    if !(1..=MOST_HOURS).contains(&hours) {
        usage!("Wait for 1 to {MOST_HOURS} hours. `done` waits until the update.");
    }
    let hour = TICKS_PER_HOUR as f64 * ctx.config().time.tick_seconds * 1000.0;
    let (mut left, mut updates) = ((f64::from(hours) * hour).ceil() as i64, 0);
    while left > 0 {
        ctx.services().bot_wait.finished().await;
        let step = ctx.step(move |game, reply| {
            if updates > 0 && game.phase() == Phase::Ended {
                return Ok((left, false));
            }
            check_alone(game, reply)?;
            let rest = pace::rest_of_turn(game);
            if left < rest {
                return Ok((pace::skip(game, left), false));
            } else if game.state.updates_disabled {
                fail!("The turn would end meanwhile, and the deity has disabled updates. Wait for fewer hours.");
            } else if updates == MOST_UPDATES {
                fail!("A wait lasts for at most {MOST_UPDATES} updates, which have run.");
            }
            game.countries.edit(reply.country(), |country| country.is_done = true);
            Ok((rest, true))
        });
        let (skipped, ends_turn) = step.await?;
        left -= skipped;
        updates += i32::from(ends_turn);
    }
    ctx.services().bot_wait.finished().await;
    ctx.finish(|game, reply| {
        game_date(reply, game);
        if let (earned @ 1.., Phase::Running) = (btu::credit(game, reply.country()), game.phase()) {
            say!(reply, "You have earned {}.", count(earned, "BTU"));
        }
        Ok(())
    })
    .await
}

/// A person in sanctuary has a stake in the clock too.
fn check_alone(world: &World, reply: &Reply) -> Outcome {
    check_allowed(world, reply)?;
    let in_sanctuary = world.countries.iter().filter(|country| country.status == Status::Sanctuary && !country.is_bot);
    let mut people = pace::people(world).chain(in_sanctuary.filter(|country| !world.is_unclaimed(country)));
    if people.any(|country| country.id != reply.country()) {
        fail!("Only a person who is alone in a game can `wait`. `done` says that you have finished your turn.");
    }
    Ok(())
}
