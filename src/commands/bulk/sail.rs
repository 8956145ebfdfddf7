//! `sail`: `navigate` after `navigate`, along a coast or into the unknown.

use super::job::{self, Job};
use crate::advice::bulk::Plan;
use crate::advice::bulk::sailing::{Course, Cruise};
use crate::commands::prelude::*;
use crate::commands::units::picking::require_remembered;
use crate::config::UnitKind;
use crate::notices;
use crate::syntax::{Picked, choose};
use crate::view::Voyage;
use crate::world::{UnitId, UnitRef};

/// A ship looks this many sectors away for a coast, for the unknown, or for a way round.
pub const CHART_RADIUS: i32 = 60;
const COURSES: [(&str, Course); 4] =
    [("coast", Course::Right), ("left", Course::Left), ("right", Course::Right), ("unknown", Course::Unknown)];

#[derive(Clone)]
struct Sailing {
    ship: UnitRef,
    cruise: Cruise,
}

/// `sail <SHIP> <coast|left|right|unknown> [<NUM>]`
pub async fn sail(ctx: &mut Context<'_>) -> Outcome {
    let ship = one_ship(ctx).await?;
    let course = choose(ctx.word("Along the coast, or into the unknown? (coast/unknown) ").await?.trim(), &COURSES)?;
    let most_steps = ctx.optional()?.unwrap_or(i32::MAX);
    if most_steps < 1 {
        usage!("The number of steps must be 1 or more.");
    }
    job::run(ctx, Sailing { ship, cruise: Cruise::new(course, most_steps as usize) }).await
}

/// The next argument as one of the player's ships.
pub async fn one_ship(ctx: &mut Context<'_>) -> Outcome<UnitRef> {
    let ships = ctx.units(UnitKind::Ship, "Which ship? ").await?;
    ctx.step(move |game, reply| match require_remembered(game, reply, &ships)?[..] {
        [ship] => Ok(ship),
        ref several => usage!("\"{}\" picks {} ships. Name one, by its number.", ships.typed, several.len()),
    })
    .await
}

/// The ship's id, if it is still the viewer's.
pub fn still_owned(world: &World, viewer: &Viewer, ship: UnitRef) -> Outcome<UnitId> {
    let lost = || Stop::Refused(format!("Ship #{} is lost.", ship.id().number));
    UnitId::if_still_owned(ship, world, viewer).ok_or_else(lost)
}

/// Where a ship is, and its mobility, and any gale that a plan has taken it through.
pub fn whereabouts(voyage: &Voyage, viewer: &Viewer) -> String {
    let ship = &voyage.ship;
    let name = notices::unit_name(viewer.config, ship);
    let gale = voyage.gale.map(|gale| format!(" {}", notices::storms::setback(viewer.config, viewer.frame, gale)));
    format!("{name} is at {}, with {} mobility.{}", viewer.coord(ship.at), ship.mobility, gale.unwrap_or_default())
}

impl Job for Sailing {
    type View = Voyage;

    fn look(&self, world: &World, viewer: &Viewer) -> Outcome<Voyage> {
        Ok(Voyage::of(world, viewer, still_owned(world, viewer, self.ship)?, CHART_RADIUS))
    }

    fn plan(&mut self, voyage: &mut Voyage) -> Plan {
        self.cruise.plan(voyage)
    }

    fn describe(&self, voyage: &Voyage, viewer: &Viewer, _: bool) -> String {
        whereabouts(voyage, viewer)
    }
}
