//! `starvation [<SECTS>|l <UNITS>|s <SHIPS>]`: who will starve at the next update, and how much food would save them.

use crate::commands::prelude::*;
use crate::config::UnitKind;
use crate::notices;
use crate::rules::update::forecast::{self, Famine};
use crate::syntax::{SectorSelection, UnitSelection};

pub async fn starvation(ctx: &mut Context<'_>) -> Outcome {
    if ctx.config().options.nofood {
        ctx.admit().await?;
        say!(ctx, "Nobody can starve: this game needs no food.");
        return Ok(());
    }
    let (mut sectors, mut units) = (None, Vec::new());
    match ctx.given() {
        None => {
            sectors = Some(ctx.sectors_named("*".to_owned()).await?);
            for kind in [UnitKind::Ship, UnitKind::Land] {
                units.push(ctx.units_named(kind, "*".to_owned()).await?);
            }
        }
        Some(word) if word.starts_with(['s', 'l']) => {
            let kind = if word.starts_with('s') { UnitKind::Ship } else { UnitKind::Land };
            let which = ctx.given().unwrap_or_else(|| "*".to_owned());
            units.push(ctx.units_named(kind, which).await?);
        }
        Some(area) => sectors = Some(ctx.sectors_named(area).await?),
    }
    ctx.finish(move |game, reply| {
        say!(reply, "{}", notices::date(game.config, game.now().stamp()));
        if let Some(sectors) = &sectors {
            list_sectors(game, reply, sectors);
        }
        for units in &units {
            list_units(game, reply, units);
        }
        Ok(())
    })
    .await
}

fn list_sectors(world: &World, reply: &mut Reply, selection: &SectorSelection) {
    let viewer = reply.viewer;
    let letter = |designation| world.config.tables.sector(designation).letter;
    let rows = selection.owned(world, &viewer).into_iter().filter_map(|at| {
        let (sector, Coord { x, y }) = (&world.sectors[at], viewer.coord(at));
        let famine = forecast::famine_in(world.config, sector)?;
        let occupied = if sector.is_occupied() { '*' } else { ' ' };
        let planned = if sector.new_designation == sector.designation { ' ' } else { letter(sector.new_designation) };
        let name = format!("{x:4},{y:<4} {} {occupied}{planned}{:4}%", letter(sector.designation), sector.efficiency);
        Some((sector.owner, name, famine))
    });
    table(reply, &selection.typed, "sector", "  sect         eff ", rows.collect());
}

fn list_units(world: &World, reply: &mut Reply, selection: &UnitSelection) {
    let rows = selection.owned(world, &reply.viewer).into_iter().filter_map(|id| {
        let unit = &world.units[id];
        let famine = forecast::famine_aboard(world.config, &unit.cargo)?;
        Some((unit.owner, format!("{:5} {:<16.16} ", id.number, world.unit_type(id).name), famine))
    });
    let (noun, heading) = match selection.kind {
        UnitKind::Ship => ("ship", " shp#     ship type"),
        _ => ("unit", " lnd#     unit type"),
    };
    table(reply, &selection.typed, noun, heading, rows.collect());
}

/// Prints a table of famines. Each row has an owner, the columns that name the sector or unit, and its famine.
fn table(reply: &mut Reply, typed: &str, noun: &str, heading: &str, rows: Vec<(CountryId, String, Famine)>) {
    if rows.is_empty() {
        return say!(reply, "{typed}: No {noun}(s)");
    }
    let is_deity = reply.viewer.is_deity;
    let (indent, own) = if is_deity { ("    ", "own ") } else { ("", "") };
    heading!(reply, "{indent}Starvation\n{own}{heading}");
    for (owner, name, Famine { victims, shortfall }) in &rows {
        if is_deity {
            reply.number(owner.0, 3).letter(' ');
        }
        say!(
            reply,
            "{name} will starve {victims} {}. {shortfall} more food needed",
            agree(victims, "person", "people")
        );
    }
    say!(reply, "{}", count(rows.len(), noun));
}
