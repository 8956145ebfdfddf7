//! Putting land units and planes aboard a carrier, and setting them down again.

use super::LogisticsEvent;
use crate::config::{Ability, UnitKind};
use crate::rules::{Game, sectors, units};
use crate::world::{CountryId, UnitId, World};

/// Why a unit cannot go aboard a carrier.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CannotBoard {
    Itself,
    Elsewhere,
    Loaded,
    InOrbit,
    ForSale,
    /// A heavy land unit, or a plane that is not extra light.
    TooHeavy,
    CarriesUnits,
    Hardened,
    NoRoom,
}

/// How many of a kind a carrier holds when full.
pub fn places(world: &World, carrier: UnitId, kind: UnitKind) -> usize {
    let stats = &world.unit_type(carrier).stats;
    match kind {
        UnitKind::Land => stats.land_units.into(),
        UnitKind::Plane => stats.xlight_planes.into(),
        UnitKind::Ship | UnitKind::Nuke => 0,
    }
}

pub fn carried(world: &World, carrier: UnitId, kind: UnitKind) -> usize {
    world.units.aboard(carrier).filter(|unit| unit.id.kind == kind).count()
}

pub fn has_room(world: &World, carrier: UnitId, kind: UnitKind) -> bool {
    carried(world, carrier, kind) < places(world, carrier, kind)
}

fn can_board(world: &World, carrier: UnitId, id: UnitId) -> Result<(), CannotBoard> {
    let (unit, is_plane) = (&world.units[id], id.kind == UnitKind::Plane);
    let is_too_heavy = if is_plane { !world.can(id, Ability::ExtraLight) } else { world.can(id, Ability::Heavy) };
    Err(match () {
        () if id == carrier => CannotBoard::Itself,
        () if unit.at != world.units[carrier].at => CannotBoard::Elsewhere,
        () if unit.carrier.is_some() => CannotBoard::Loaded,
        () if unit.is_in_orbit() => CannotBoard::InOrbit,
        () if world.is_for_sale(id) => CannotBoard::ForSale,
        () if is_too_heavy => CannotBoard::TooHeavy,
        // This also keeps a carrier from ending up aboard its own passenger.
        () if carried(world, id, UnitKind::Land) > 0 => CannotBoard::CarriesUnits,
        () if is_plane && unit.fortification > 0 => CannotBoard::Hardened,
        () if !has_room(world, carrier, id.kind) => CannotBoard::NoRoom,
        () => return Ok(()),
    })
}

/// Whether loading these units, as many as can board, would give away all that holds the carrier's sector.
pub fn would_abandon(world: &World, by: CountryId, carrier: UnitId, ids: &[UnitId]) -> bool {
    let at = world.units[carrier].at;
    let room = places(world, carrier, UnitKind::Land).saturating_sub(carried(world, carrier, UnitKind::Land));
    let boarding: Vec<&UnitId> = ids.iter().filter(|&&id| can_board(world, carrier, id).is_ok()).take(room).collect();
    let mut garrison = world.units.at(UnitKind::Land, at).filter(|unit| unit.owner == by);
    world.sectors[at].owner == by
        && !world.sectors[at].is_peopled()
        && garrison.all(|unit| boarding.contains(&&unit.id))
}

/// The unit becomes the carrier's owner's.
pub fn board(game: &mut Game, by: CountryId, carrier: UnitId, id: UnitId) -> Result<(), CannotBoard> {
    can_board(game, carrier, id)?;
    units::change(game, id, |unit| unit.carrier = Some(carrier));
    give(game, by, id, game.units[carrier].owner);
    sectors::review(game, game.units[id].at);
    Ok(())
}

/// The unit becomes the sector's owner's.
pub fn set_down(game: &mut Game, by: CountryId, id: UnitId) {
    units::change(game, id, |unit| unit.carrier = None);
    give(game, by, id, game.sectors[game.units[id].at].owner);
}

/// What the unit carries is part of the gift. A deity moves things about without changing whose they are.
fn give(game: &mut Game, by: CountryId, id: UnitId, to: CountryId) {
    if game.units[id].owner == to || game.viewer(by).is_deity {
        return;
    }
    units::hand_over(game, id, to);
    if to != by {
        game.tell(to, LogisticsEvent::UnitGiven { by, unit: units::label(game, id), at: game.units[id].at });
    }
    units::cargo_of(game, id).into_iter().for_each(|cargo| give(game, by, cargo, to));
}
