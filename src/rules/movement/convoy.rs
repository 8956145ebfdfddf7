//! Planes and nukes that travel by road, as `transport` sends them. A convoy makes a [`trip`] like any load.
//!
//! A convoy's units stay in their sector until it arrives, so at no time are they nowhere.

use super::trip::{self, Budget, TripEvent};
use crate::config::{Item, UnitKind};
use crate::rules::Game;
use crate::rules::core::{damage, sectors, units};
use crate::world::{CountryId, Load, MissionKind, Place, Purpose, Unit, UnitId, World};

/// Why a unit cannot go by road.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Immovable {
    /// The unit is on a carrier, or is a nuke on a plane.
    Loaded,
    Hardened,
    Aloft,
    /// The unit is not in the sector that the convoy starts from.
    Elsewhere,
}

pub fn check_unit(world: &World, id: UnitId, from: Place) -> Result<(), Immovable> {
    let unit = &world.units[id];
    if unit.carrier.is_some() {
        return Err(Immovable::Loaded);
    }
    if !world.is_on_the_ground(unit) {
        return Err(Immovable::Aloft);
    }
    if unit.fortification > 0 {
        return Err(Immovable::Hardened);
    }
    if unit.at != from {
        return Err(Immovable::Elsewhere);
    }
    Ok(())
}

/// What a unit weighs on the road. A plane weighs what it is built from.
fn weight(world: &World, id: UnitId) -> f64 {
    let unit_type = world.unit_type(id);
    if id.kind == UnitKind::Nuke {
        return unit_type.stats.weight.into();
    }
    Item::all().map(|item| f64::from(unit_type.materials[item]) * world.config.tables.item(item).weight.real()).sum()
}

/// Starts the trip of [checked](check_unit) units. Only planes meet mines and interdiction.
pub fn set_out(game: &mut Game, country: CountryId, from: Place, ids: &[UnitId]) -> Budget {
    let weight = ids.iter().map(|&id| weight(game, id)).sum();
    let exposed = ids.iter().any(|id| id.kind == UnitKind::Plane);
    let convoy = ids.iter().map(|&id| game.units[id].reference()).collect();
    game.underway.edit(country, |underway| underway.convoy = convoy);
    trip::begin(game, country, Load { weight, exposed, ..Load::empty(Purpose::Transport, from) })
}

/// Moves the units that still can go to where the convoy has got, and shares its damage among them.
pub(super) fn arrive(game: &mut Game, country: CountryId, load: &Load) {
    let convoy = game.underway.edit(country, |underway| std::mem::take(&mut underway.convoy));
    let viewer = game.viewer(country);
    let is_along = |unit: &&Unit| viewer.controls(unit.owner) && check_unit(game, unit.id, load.from).is_ok();
    let ids: Vec<UnitId> =
        convoy.iter().filter_map(|&unit| game.units.find(unit)).filter(is_along).map(|unit| unit.id).collect();
    let sector = &game.sectors[load.at];
    let is_open = viewer.is_deity || (sector.owner == country && sectors::goods_cost(game.config, sector).is_some());
    let at = if is_open { load.at } else { load.from };
    if !is_open && load.has_moved {
        game.tell(country, TripEvent::ConvoyTurnedBack { from: load.at, to: load.from });
    }
    for id in ids {
        if load.has_moved {
            units::change(game, id, |unit| {
                unit.at = at;
                unit.mission.kind = MissionKind::None;
            });
            game.tell(country, TripEvent::Delivered { unit: units::label(game, id), at });
        }
        damage::hit_unit(game, id, load.damage / convoy.len() as i32);
    }
}
