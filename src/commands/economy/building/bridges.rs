//! `build <bridge|tower> <SECTS> <direction>`

use super::build::explain_lack;
use crate::commands::maps::print_glimpse;
use crate::commands::prelude::*;
use crate::rules::economy::building::bridges::{self, Bridge, CannotBridge, OutOfReach};
use crate::syntax::SectorSelection;
use crate::world::Direction;

pub async fn build(ctx: &mut Context<'_>, bridge: Bridge) -> Outcome {
    ctx.step(move |game, reply| check_country(game, reply.country(), bridge)).await?;
    let sectors = ctx.sectors("Build from which sectors? ").await?;
    let Some(word) = ctx.given() else { return ask_and_build(ctx, bridge, sectors).await };
    let towards = parse_direction(&word)?;
    ctx.finish(move |game, reply| {
        check_country(game, reply.country(), bridge)?;
        let builders = sectors.owned(game, &reply.viewer).into_iter();
        let built = builders.filter(|&from| build_one(game, reply, bridge, from, towards)).count();
        conclude(game, bridge, built)
    })
    .await
}

async fn ask_and_build(ctx: &mut Context<'_>, bridge: Bridge, sectors: SectorSelection) -> Outcome {
    let all = sectors.clone();
    let mut built = 0;
    for from in ctx.step(move |game, reply| Ok(all.owned(game, &reply.viewer))).await? {
        let before = sectors.clone();
        let after = sectors.clone();
        let shown = ctx.step(move |game, reply| {
            Ok(before.recall(game, &reply.viewer, from).is_some() && show_site(game, reply, bridge, from))
        });
        if !shown.await? {
            continue;
        }
        let question = format!("Build from {} in which direction (y u g j b n)? ", ctx.viewer().coord(from));
        let answer = ctx.ask(&question).await?;
        let done = ctx.step(move |game, reply| {
            check_country(game, reply.country(), bridge)?;
            if answer.trim().is_empty() {
                return Ok(false);
            }
            if after.recall(game, &reply.viewer, from).is_none() {
                say!(reply, "That sector changed while you were answering, so it builds nothing.");
                return Ok(false);
            }
            match parse_direction(&answer) {
                Ok(towards) => return Ok(build_one(game, reply, bridge, from, towards)),
                Err(why) => say!(reply, "{why}"),
            }
            Ok(false)
        });
        built += usize::from(done.await?);
    }
    ctx.finish(move |game, _| conclude(game, bridge, built)).await
}

fn parse_direction(word: &str) -> Result<Direction, SyntaxError> {
    let direction = word.trim().parse().ok().and_then(Direction::from_letter);
    direction.ok_or_else(|| SyntaxError(format!("\"{word}\" is no direction. Use one of y u g j b n.")))
}

fn name(world: &World, bridge: Bridge) -> &'static str {
    &world.config.tables.sector(bridge.designation()).name
}

pub fn check_country(world: &World, country: CountryId, bridge: Bridge) -> Outcome {
    match bridge.check_country(world, country) {
        Ok(()) => Ok(()),
        Err(OutOfReach::TowersOff) => fail!("This game has no bridge towers: option BRIDGETOWERS is off."),
        Err(OutOfReach::Tech(tech)) => {
            fail!(
                "A {} takes tech {tech}, and you have {}.",
                name(world, bridge),
                world.countries[country].tech().trunc()
            )
        }
    }
}

/// Shows the sector among its neighbours, or else why it cannot build. Returns whether it can.
fn show_site(game: &mut Game, reply: &mut Reply, bridge: Bridge, from: Place) -> bool {
    let fitness = bridge.check_builder(game, reply.country(), from);
    match &fitness {
        Ok(()) => {
            let glimpse = bridges::survey(game, reply.country(), from);
            print_glimpse(reply, glimpse, "", "");
        }
        Err(why) => explain(game, reply, bridge, from, why),
    }
    fitness.is_ok()
}

fn build_one(game: &mut Game, reply: &mut Reply, bridge: Bridge, from: Place, towards: Direction) -> bool {
    let built = bridge.build(game, reply.country(), from, towards);
    // Clients parse these lines.
    match (built.as_ref().map(|&site| reply.viewer.coord(site)), bridge) {
        (Ok(site), Bridge::Span) => say!(reply, "Bridge span built over {site}"),
        (Ok(site), Bridge::Tower) => say!(reply, "Bridge tower built in {site}"),
        (Err(why), _) => explain(game, reply, bridge, from, why),
    }
    built.is_ok()
}

fn explain(world: &World, reply: &mut Reply, bridge: Bridge, from: Place, why: &CannotBridge) {
    // An area is mostly sectors that have nothing to do with bridges.
    if *why != CannotBridge::NoFooting {
        let (place, why) = (reply.viewer.coord(from), reason(world, bridge, from, why));
        say!(reply, "{place} cannot build {}: {why}.", with_article(name(world, bridge)));
    }
}

/// Words why a sector cannot build a bridge, to follow a colon.
pub fn reason(world: &World, bridge: Bridge, from: Place, why: &CannotBridge) -> String {
    match why {
        CannotBridge::NoFooting => format!("it takes {}", footing(world, bridge)),
        CannotBridge::Lacks(lack) => explain_lack(world, from, lack),
        CannotBridge::SiteNotSea => "there is no open sea that way".to_owned(),
        CannotBridge::NoSupport => "nothing next to that site would hold it up".to_owned(),
        CannotBridge::NearLand => "that site is next to land".to_owned(),
    }
}

fn footing(world: &World, bridge: Bridge) -> &'static str {
    match bridge {
        Bridge::Span if world.config.options.easy_bridges => "a sector of yours by the sea",
        Bridge::Span => "a bridge head or tower of yours",
        Bridge::Tower => "a bridge span of yours",
    }
}

fn conclude(world: &World, bridge: Bridge, built: usize) -> Outcome {
    if built > 0 {
        return Ok(());
    }
    let footing = footing(world, bridge);
    fail!("Nothing was built. A {} is built from {footing}: see `info Bridges`.", name(world, bridge))
}
