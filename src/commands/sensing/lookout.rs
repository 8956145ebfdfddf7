//! `lookout` and `llookout`: what units see around them. Clients parse the lines.

use crate::commands::prelude::*;
use crate::commands::units::picking::require_owned;
use crate::config::{Designation, UnitKind};
use crate::rules::sensing::lookout::{self, Lookout, Sighting};
use crate::syntax::{UnitSelection, Which};
use crate::world::UnitId;

pub async fn lookout(ctx: &mut Context<'_>) -> Outcome {
    let word = ctx.word("Look out from which units? ").await?;
    let units = select_ships_or_land_units(ctx, word).await?;
    ctx.finish_with(move |game, reply| {
        let stations = stations_meant(game, &reply.viewer, &units);
        if stations.is_empty() {
            return Ok(from_units(game, reply, require_owned(game, reply, &units)?));
        }
        let mut lookout = Lookout::new(reply.country());
        Ok(Task::each(game, stations, move |game, reply, at| {
            let sightings = lookout.surroundings(game, at);
            print(game, reply, sightings);
            Ok(())
        }))
    })
    .await
}

/// The radar stations that a selection means: those in its area, if the player has none of its units there.
fn stations_meant(world: &World, viewer: &Viewer, units: &UnitSelection) -> Vec<Place> {
    let Which::In(area) = units.which else { return Vec::new() };
    let mut places = if units.owned(world, viewer).is_empty() {
        area.locate(world, viewer).owned(world, viewer)
    } else {
        Vec::new()
    };
    places.retain(|&at| world.sectors[at].designation == Designation::RADAR);
    places
}

/// Selects the units that are to look. `lradar` and `llookout` mean land units. `radar` and `lookout` mean ships,
/// unless only land units fit the word.
pub async fn select_ships_or_land_units(ctx: &mut Context<'_>, word: String) -> Outcome<UnitSelection> {
    let mut kind = UnitKind::Land;
    if matches!(ctx.name(), "radar" | "lookout") {
        let ships = UnitSelection::plain(UnitKind::Ship, &word, ctx.config())?;
        let land_units = UnitSelection { kind, ..ships.clone() };
        let means_ships = ctx.step(move |game, reply| {
            Ok(!ships.owned(game, &reply.viewer).is_empty() || land_units.owned(game, &reply.viewer).is_empty())
        });
        if means_ships.await? {
            kind = UnitKind::Ship;
        }
    }
    ctx.units_named(kind, word).await
}

/// The task of having each unit look out, and printing what it sees.
pub fn from_units(world: &World, reply: &Reply, ids: Vec<UnitId>) -> Task {
    let mut lookout = Lookout::new(reply.country());
    Task::each(world, ids, move |game, reply, id| {
        if lookout::can_look(game, id) {
            let sightings = lookout.by_unit(game, id);
            print(game, reply, sightings);
        } else {
            let unit = reply.reader(game).unit(id);
            say!(reply, "{unit} sees nothing: it has no military, or is aboard a carrier.");
        }
        Ok(())
    })
}

fn print(world: &World, reply: &mut Reply, sightings: Vec<Sighting>) {
    let reader = reply.reader(world);
    for sighting in sightings {
        say!(reply, "{}", reader.sighting(sighting));
    }
}
