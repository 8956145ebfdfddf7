//! `transport <plane|nuke> <PLANES|NUKES> <PATH|DESTINATION>`: moves planes or nukes by road.

use super::follow::RouteFollower;
use super::{Next, ask_for_route, check_start};
use crate::commands::prelude::*;
use crate::commands::units::picking::require_owned;
use crate::config::{Item, UnitKind};
use crate::rules::movement::convoy::{self, Immovable};
use crate::syntax::{UnitSelection, choose_by_letter};
use crate::world::Purpose;

pub async fn transport(ctx: &mut Context<'_>) -> Outcome {
    let word = ctx.word("Transport what (plane or nuke)? ").await?;
    let kind = choose_by_letter(word.trim(), &[("plane", UnitKind::Plane), ("nuke", UnitKind::Nuke)])?;
    let units = ctx.which_units(kind).await?;
    let route = ctx.given().unwrap_or_default();
    let mut next = ctx.step(move |game, reply| set_out(game, reply, &units, &route)).await?;
    while let Next::Route { prompt, budget } = next {
        next = ask_for_route(ctx, &prompt, budget).await?;
    }
    Ok(())
}

fn set_out(game: &mut Game, reply: &mut Reply, units: &UnitSelection, route: &str) -> Outcome<Next> {
    let ids = require_owned(game, reply, units)?;
    let from = game.units[ids[0]].at;
    for &id in &ids {
        let why = match convoy::check_unit(game, id, from) {
            Ok(()) => continue,
            Err(Immovable::Loaded) if id.kind == UnitKind::Nuke => "it is on a plane. `disarm` takes it off",
            Err(Immovable::Loaded) => "it is aboard a carrier",
            Err(Immovable::Hardened) => "it is in a silo",
            Err(Immovable::Aloft) => "it is not on the ground",
            Err(Immovable::Elsewhere) => "all must start in one sector",
        };
        fail!("{} cannot be transported: {why}.", reply.reader(game).unit(id));
    }
    check_start(game, reply, Purpose::Transport, Item::default(), reply.viewer.coord(from))?;
    let budget = convoy::set_out(game, reply.country(), from, &ids);
    RouteFollower { budget, on_command_line: true }.follow(game, reply, route)
}
