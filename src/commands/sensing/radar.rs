//! `radar` and `lradar`: the picture from radar stations, ships or radar units. Clients parse it.

use super::lookout;
use crate::commands::maps;
use crate::commands::prelude::*;
use crate::commands::units::picking::require_owned;
use crate::config::{Ability, Designation, UnitKind};
use crate::rules::sensing::radar::Radar;
use crate::syntax::{Area, SectorSelection};
use crate::world::UnitId;

pub async fn radar(ctx: &mut Context<'_>) -> Outcome {
    let word = ctx.word("Radar from which sectors or units? ").await?;
    if word == "*" {
        usage!("Name radar stations by an area, or units by number or group.");
    }
    if Area::is_meant(&word) {
        let sectors = ctx.sectors_named(word).await?;
        return ctx.finish(move |game, reply| from_stations(game, reply, &sectors)).await;
    }
    let units = lookout::select_ships_or_land_units(ctx, word).await?;
    ctx.finish(move |game, reply| {
        let ids = require_owned(game, reply, &units)?;
        from_units(game, reply, &ids);
        Ok(())
    })
    .await
}

/// Prints the picture from each of the player's radar stations in a selection. Fails if there is none.
pub fn from_stations(game: &mut Game, reply: &mut Reply, sectors: &SectorSelection) -> Outcome {
    let mut stations = sectors.owned(game, &reply.viewer);
    stations.retain(|&at| game.sectors[at].designation == Designation::RADAR);
    if stations.is_empty() {
        fail!("{}: you have no radar station there. `designate` makes one with the type ).", sectors.typed);
    }
    for at in stations {
        let radar = Radar::of_station(game, at);
        print(game, reply, radar);
    }
    Ok(())
}

/// Prints the picture from each unit's radar, or why there is none.
pub fn from_units(game: &mut Game, reply: &mut Reply, ids: &[UnitId]) {
    for &id in ids {
        let unit = reply.reader(game).unit(id);
        if id.kind == UnitKind::Land && !game.can(id, Ability::Radar) {
            say!(reply, "{unit} has no radar.");
        } else if game.units[id].carrier.is_some() {
            say!(reply, "{unit} cannot use its radar aboard a carrier.");
        } else {
            let radar = Radar::of_unit(game, id);
            reply.text(&unit).text(" at ");
            print(game, reply, radar);
        }
    }
}

fn print(game: &mut Game, reply: &mut Reply, radar: Radar) {
    let picture = radar.scan(game, reply.country());
    let place = reply.viewer.coord(radar.at);
    say!(reply, "{place} efficiency {}%, max range {}", radar.efficiency, radar.range);
    maps::print_picture(reply, &picture);
    say!(reply);
}
