//! `radar` and `lradar`: the picture from radar stations, ships or radar units. Clients parse it.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::lookout;
use crate::commands::maps;
use crate::commands::prelude::*;
use crate::commands::units::picking::require_owned;
use crate::config::{Ability, Designation, UnitKind};
use crate::rules::sensing::radar::Radar;
use crate::rules::sensing::stations::Mains;
use crate::syntax::{Area, SectorSelection};
use crate::world::UnitId;

pub async fn radar(ctx: &mut Context<'_>) -> Outcome {
    let word = ctx.word("Radar from which sectors or units? ").await?;
    if word == "*" {
        usage!("Name radar stations by an area, or units by number or group.");
    }
    if Area::is_meant(&word) {
        let sectors = ctx.sectors_named(word).await?;
        return ctx.finish_with(move |game, reply| from_stations(game, reply, &sectors)).await;
    }
    let units = lookout::select_ships_or_land_units(ctx, word).await?;
    ctx.finish_with(move |game, reply| Ok(from_units(game, require_owned(game, reply, &units)?))).await
}

/// The task of printing the picture from each of the player's radar stations in a selection. Fails if there is none.
pub fn from_stations(world: &World, reply: &Reply, sectors: &SectorSelection) -> Outcome<Task> {
    let mut stations = sectors.owned(world, &reply.viewer);
    stations.retain(|&at| world.sectors.ground(at).designation == Designation::RADAR);
    if stations.is_empty() {
        fail!("{}: you have no radar station there. `designate` makes one with the type ).", sectors.typed);
    }
    let (mut mains, mut is_first) = (Mains::default(), true);
    Ok(Task::each(world, stations, move |game, reply, at| {
        if game.sectors[at].designation == Designation::RADAR {
            let supply = mains.supply(game, game.sectors[at].owner).filter(|_| std::mem::take(&mut is_first));
            if let Some((share, factor)) = supply {
                let (share, factor) = (100.0 * share, 100.0 * factor);
                say!(
                    reply,
                    "The grid is meeting {share:.0}% of its demand, so stations have {factor:.0}% of their range."
                );
            }
            let radar = Radar::of_station(game, at, &mut mains);
            print(game, reply, radar);
        }
        Ok(())
    }))
}

/// The task of printing the picture from each unit's radar, or why there is none. No picture is printed twice.
pub fn from_units(world: &World, ids: Vec<UnitId>) -> Task {
    let mut shown = BTreeMap::new();
    Task::each(world, ids, move |game, reply, id| {
        let unit = reply.reader(game).unit(id);
        let radar = Radar::of_unit(game, id);
        match shown.entry(radar.vantage()) {
            _ if id.kind == UnitKind::Land && !game.can(id, Ability::Radar) => say!(reply, "{unit} has no radar."),
            _ if game.units[id].carrier.is_some() => say!(reply, "{unit} cannot use its radar aboard a carrier."),
            Entry::Occupied(first) => {
                radar.chart(game, reply.country());
                say!(reply, "{unit} sees the same as {}.", first.get());
            }
            Entry::Vacant(place) => {
                reply.text(place.insert(unit)).text(" at ");
                print(game, reply, radar);
            }
        }
        Ok(())
    })
}

fn print(game: &mut Game, reply: &mut Reply, radar: Radar) {
    let picture = radar.scan(game, reply.country());
    let place = reply.viewer.coord(radar.at);
    say!(reply, "{place} efficiency {}%, max range {}", radar.efficiency, radar.range);
    maps::print_picture(reply, &picture);
    say!(reply);
}
