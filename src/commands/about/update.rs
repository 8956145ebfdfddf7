//! `update`: when the next update comes.

use crate::commands::prelude::*;
use crate::config::{Config, Demand, UpdateMode};
use crate::notices::{self, date_without_year};
use crate::rules::clock;
use crate::rules::nation::politics::votes::Tally;
use crate::weather::calendar::{Date, Span};

pub async fn update(ctx: &mut Context<'_>) -> Outcome {
    ctx.finish(|game, reply| {
        // Clients parse these two lines.
        if let Some(next) = clock::coming_updates(game).next() {
            say!(reply, "The next update is at {}.", date_without_year(game.config, next.stamp()));
        }
        row!(reply, "The current time is   {}.", date_without_year(game.config, game.now().stamp()));
        game_date(reply, game);
        reply.say_if_any(&notices::phase(game).unwrap_or_default());
        if let Some(ticks) = clock::ticks_to_next_update(game).filter(|_| !game.state.updates_disabled) {
            say!(reply, "This turn ends in {}.", Span::new(ticks, &game.config.time));
        }
        schedule(reply, game);
        opening_hours(reply, game.config);
        Ok(())
    })
    .await
}

pub fn game_date(out: &mut Output, world: &World) {
    say!(out, "In the game it is {}, in turn {}.", Date::of(world.state.timeline.tick), world.state.turn);
}

/// Says what brings an update about, and whether any can run.
pub(super) fn schedule(out: &mut Output, world: &World) {
    let clock = &world.config.time;
    match clock.updates {
        UpdateMode::Interval => say!(out, "Updates come every {}.", Span::new(clock.ticks_per_update(), clock)),
        UpdateMode::Manual => say!(out, "Updates have no schedule: the deity starts each one."),
        UpdateMode::Schedule if world.state.timetable.coming.is_empty() => {
            say!(out, "The deity's schedule has no update to come.");
        }
        UpdateMode::Schedule if clock.update_window > 0 => {
            say!(out, "Updates follow the deity's schedule, up to {} late.", count(clock.update_window, "second"));
        }
        UpdateMode::Schedule => say!(out, "Updates follow the deity's schedule."),
    }
    demand(out, world);
    if clock.early_updates {
        say!(out, "An update comes early once everybody has said `done`.");
    }
    if clock.stop_when_empty {
        say!(out, "The clock stands still while nobody plays.");
    }
    if world.state.updates_disabled {
        say!(out, "Updates are disabled: none runs until the deity enables them again.");
    }
}

fn demand(out: &mut Output, world: &World) {
    let clock = &world.config.time;
    let tally = Tally::of(world);
    let needed = count(tally.needed, "vote");
    let hours = clock.update_demandtimes.to_string();
    match clock.demand() {
        Demand::Off => return,
        Demand::Confirms => say!(out, "An update that falls due runs only if it has {needed}."),
        Demand::Starts if hours.is_empty() => say!(out, "An extra update runs as soon as it has {needed}."),
        Demand::Starts => say!(out, "An extra update runs as soon as it has {needed}, during {hours}."),
    }
    say!(out, "Vote with `zdone`. So far it has {}.", tally.votes);
}

/// Prints the days and hours of play, or nothing if the game is always open.
pub(super) fn opening_hours(out: &mut Output, config: &Config) {
    for (noun, open) in
        [("days", config.players.game_days.to_string()), ("hours", config.players.game_hours.to_string())]
    {
        if !open.is_empty() {
            say!(out, "Game {noun}, by the server's clock: {open}");
        }
    }
}
