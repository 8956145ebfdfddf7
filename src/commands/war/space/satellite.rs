//! `satellite <PLANE> [sect|ship|land] [?CONDITION]`: what a satellite sees. Clients parse it.

use std::sync::Arc;

use crate::commands::maps;
use crate::commands::prelude::*;
use crate::config::UnitKind;
use crate::notices::{SECTOR_HEADING, unit_heading};
use crate::rules::war::air::recon::{Glimpse, PHOTOGRAPHED_ITEMS, Photograph, UnitPhotograph};
use crate::rules::war::space::pass::{CannotLook, Pass};
use crate::syntax::{Condition, choose, unit_number};
use crate::world::columns::{Column, SECT, unit_columns};
use crate::world::{Sector, Unit, UnitId};

/// The selectors of what the table of sectors shows. Any other would tell what the satellite cannot see.
const SECTOR_SELECTORS: &str = "owner xloc yloc des effic road rail dfense civil milit shell gun iron petrol food";
/// The selectors of what shows of a sector through cloud.
const GLIMPSE_SELECTORS: [&str; 4] = ["owner", "xloc", "yloc", "des"];
/// The selectors of what the tables of units show.
const UNIT_SELECTORS: &str = "uid owner xloc yloc type effic";

/// The part of the report that is wanted.
enum Part {
    Everything,
    Sectors(Arc<Condition<Sector>>),
    Units(UnitKind, Arc<Condition<Unit>>),
}

pub async fn satellite(ctx: &mut Context<'_>) -> Outcome {
    let Some(word) = ctx.given() else { usage!("Give the number of a satellite. `plane *` lists yours.") };
    let number = unit_number(&word, "satellite")?;
    let tables = [("sectors", None), ("ships", Some(UnitKind::Ship)), ("land units", Some(UnitKind::Land))];
    let part = match ctx.given().map(|word| choose(&word, &tables)).transpose()? {
        None => Part::Everything,
        Some(None) => Part::Sectors(condition(ctx, &SECT, SECTOR_SELECTORS).await?),
        Some(Some(kind)) => Part::Units(kind, condition(ctx, unit_columns(kind), UNIT_SELECTORS).await?),
    };
    ctx.finish(move |game, reply| {
        let pass = start_report(game, reply, UnitId { kind: UnitKind::Plane, number })?;
        report(game, reply, pass, &part)
    })
    .await
}

/// The line's condition, which may use only the selectors in `shown`.
async fn condition<R>(ctx: &mut Context<'_>, columns: &'static [Column<R>], shown: &str) -> Outcome<Arc<Condition<R>>> {
    let condition = ctx.condition(columns).await?;
    if let Some(hidden) = condition.selectors().find(|&name| shown.split(' ').all(|shown| shown != name)) {
        usage!("A satellite cannot see \"{hidden}\". This table has: {shown}.");
    }
    Ok(condition)
}

/// Checks that the plane is the player's satellite and is ready, and prints the report's title.
fn start_report(world: &World, reply: &mut Reply, id: UnitId) -> Outcome<Pass> {
    if !world.units.get(id).is_some_and(|plane| plane.is_alive() && reply.viewer.controls(plane.owner)) {
        fail!("You have no plane #{}. `plane *` lists those you have.", id.number);
    }
    let name = reply.reader(world).unit(id);
    let pass = match Pass::of(world, reply.country(), id) {
        Ok(pass) => pass,
        Err(CannotLook::NotInOrbit) => fail!("{name} is not in orbit. `launch` sends a satellite up."),
        Err(CannotLook::Mobility(needed)) => fail!("{name} is not ready: it reports once it has {needed} mobility."),
    };
    let place = reply.viewer.coord(pass.at);
    say!(reply, "Satellite {} Report:", if pass.is_spy { "Spy" } else { "Map" });
    say!(reply, "{name} at {place} efficiency {}%, max range {}", pass.efficiency, pass.range);
    if pass.efficiency < 100 {
        say!(reply, "It is damaged, and misses {} in 100 of the things below.", 100 - pass.efficiency);
    }
    if let Some((sectors, setback)) = pass.cloud(world) {
        let nearest = reply.reader(world).setback(setback);
        say!(reply, "Cloud covers {} in range. {nearest}", count(sectors, "sector"));
    }
    Ok(pass)
}

fn report(game: &mut Game, reply: &mut Reply, pass: Pass, part: &Part) -> Outcome {
    let places = pass.places(game);
    match part {
        Part::Sectors(_) | Part::Units(..) if !pass.is_spy => fail!("It has no tables: that takes a spy satellite."),
        Part::Sectors(condition) => sector_table(game, reply, pass, &places, condition),
        Part::Units(kind, condition) => {
            let mut units = pass.units(game, *kind);
            units.retain(|shown| condition.holds(&game.units[shown.unit.id], game, &reply.viewer));
            pass.note(game, *kind, &units, condition.is_empty());
            unit_table(game, reply, *kind, &units);
        }
        Part::Everything => {
            let ships = pass.units(game, UnitKind::Ship);
            let land_units = pass.units(game, UnitKind::Land);
            if pass.is_spy {
                sector_table(game, reply, pass, &places, &Condition::default());
                pass.note(game, UnitKind::Ship, &ships, true);
                pass.note(game, UnitKind::Land, &land_units, true);
                unit_table(game, reply, UnitKind::Ship, &ships);
                unit_table(game, reply, UnitKind::Land, &land_units);
            }
            say!(reply, "Satellite radar report");
            maps::print_picture(reply, &pass.map(game, &places, &[ships, land_units].concat()));
            say!(reply);
        }
    }
    Ok(())
}

fn sector_table(game: &mut Game, reply: &mut Reply, pass: Pass, places: &[Place], condition: &Condition<Sector>) {
    let mut photographs = pass.photograph(game, places);
    photographs.retain(|shown| condition.holds(&as_shown(shown), game, &reply.viewer));
    pass.chart(game, &photographs);
    let can_be_judged = condition.selectors().all(|name| GLIMPSE_SELECTORS.contains(&name));
    let mut glimpses = pass.glimpse(game, places);
    glimpses.retain(|&Glimpse { at, designation, owner }| {
        can_be_judged && condition.holds(&Sector { designation, owner, ..Sector::blank(at) }, game, &reply.viewer)
    });
    pass.chart_glimpses(game, &glimpses);
    let reader = reply.reader(game);
    heading!(reply, "{SECTOR_HEADING}");
    for shown in &photographs {
        row!(reply, "{}", reader.photograph(shown));
    }
    row!(reply, "  {}", reader.audience.count(photographs.len(), "sector"));
    for glimpse in glimpses {
        say!(reply, "{}", reader.glimpse(glimpse));
    }
}

/// A sector with a photograph's rounded figures, so that a condition cannot narrow down the true ones.
fn as_shown(shown: &Photograph) -> Sector {
    let mut sector = Sector { designation: shown.designation, owner: shown.owner, ..Sector::blank(shown.at) };
    let figures = [&mut sector.efficiency, &mut sector.road, &mut sector.rail, &mut sector.defense];
    for (figure, value) in figures.into_iter().zip(shown.efficiencies) {
        figure.set(value);
    }
    for (item, amount) in PHOTOGRAPHED_ITEMS.into_iter().zip(shown.items) {
        sector.stock[item].set(amount);
    }
    sector
}

fn unit_table(world: &World, reply: &mut Reply, kind: UnitKind, units: &[UnitPhotograph]) {
    let reader = reply.reader(world);
    heading!(reply, "{}", unit_heading(kind));
    for shown in units {
        row!(reply, "{}", reader.unit_photograph(shown));
    }
    row!(reply, "  {}", reader.audience.count(units.len(), if kind == UnitKind::Ship { "ship" } else { "unit" }));
}
