//! Putting land units and planes aboard a carrier, and setting them down again.

use std::collections::BTreeSet;

use super::LogisticsEvent;
use crate::config::{Ability, UnitKind};
use crate::rules::Game;
use crate::rules::core::{sectors, units};
use crate::world::{CountryId, UnitId, World};

/// So many spies fit into a submarine that is not built to carry troops.
const STOWAWAYS: usize = 2;

/// Why a unit cannot go aboard a carrier.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CannotBoard {
    Itself,
    Elsewhere,
    Loaded,
    InOrbit,
    ForSale,
    /// A heavy land unit, or a plane that is too big for a land unit.
    TooHeavy,
    NotLight,
    NoSpy,
    CarriesUnits,
    Hardened,
    NoRoom,
}

/// How many units of a kind a carrier holds when full.
pub fn places(world: &World, carrier: UnitId, kind: UnitKind) -> usize {
    let stats = &world.unit_type(carrier).stats;
    match kind {
        UnitKind::Land if takes_only_spies(world, carrier) => STOWAWAYS,
        UnitKind::Land => stats.land_units.into(),
        UnitKind::Plane if carrier.kind == UnitKind::Ship => {
            [stats.planes, stats.helicopters, stats.xlight_planes].into_iter().map(usize::from).sum()
        }
        UnitKind::Plane => stats.xlight_planes.into(),
        UnitKind::Ship | UnitKind::Nuke => 0,
    }
}

fn takes_only_spies(world: &World, carrier: UnitId) -> bool {
    world.can(carrier, Ability::Submarine) && world.unit_type(carrier).stats.land_units == 0
}

/// Whether a ship can bear a land unit. Only a supply ship that is no submarine takes one that is not light.
pub fn is_light_enough(world: &World, ship: UnitId, id: UnitId) -> bool {
    world.can(id, Ability::Light) || (world.can(ship, Ability::Supply) && !world.can(ship, Ability::Submarine))
}

/// Whether a ship has a place of the right sort for each plane that it carries, and for the `newcomers` as well.
pub fn can_stow(world: &World, ship: UnitId, newcomers: impl IntoIterator<Item = UnitId>) -> bool {
    let aboard = world.units.aboard(ship).map(|unit| unit.id).filter(|id| id.kind == UnitKind::Plane);
    let planes: BTreeSet<UnitId> = aboard.chain(newcomers).collect();
    let stats = &world.unit_type(ship).stats;
    let mut pads = stats.helicopters;
    let mut racks = stats.xlight_planes;
    let mut deck = stats.planes;
    let take = |places: &mut u16| places.checked_sub(1).map(|left| *places = left).is_some();
    let has_deck = world.can(ship, Ability::FlightDeck);
    let has_tubes = world.can(ship, Ability::MissileTubes);
    planes.into_iter().all(|plane| match |ability: Ability| world.can(plane, ability) {
        can if can(Ability::Helicopter) => take(&mut pads) || (has_deck && take(&mut deck)),
        can if can(Ability::ExtraLight) => take(&mut racks) || ((has_deck || has_tubes) && take(&mut deck)),
        can => can(Ability::Light) && (has_deck || (has_tubes && can(Ability::Missile))) && take(&mut deck),
    })
}

pub fn carried(world: &World, carrier: UnitId, kind: UnitKind) -> usize {
    world.units.aboard(carrier).filter(|unit| unit.id.kind == kind).count()
}

pub fn has_room(world: &World, carrier: UnitId, kind: UnitKind) -> bool {
    carried(world, carrier, kind) < places(world, carrier, kind)
}

/// Whether the carrier has a place for the unit, wherever that is now.
fn can_take(world: &World, carrier: UnitId, id: UnitId) -> Result<(), CannotBoard> {
    let by_sea = carrier.kind == UnitKind::Ship;
    let is_plane = id.kind == UnitKind::Plane;
    let is_too_heavy =
        if is_plane { !by_sea && !world.can(id, Ability::ExtraLight) } else { world.can(id, Ability::Heavy) };
    if world.is_for_sale(id) {
        return Err(CannotBoard::ForSale);
    }
    if is_too_heavy {
        return Err(CannotBoard::TooHeavy);
    }
    if by_sea && !is_plane && !is_light_enough(world, carrier, id) {
        return Err(CannotBoard::NotLight);
    }
    if !is_plane && takes_only_spies(world, carrier) && !world.can(id, Ability::Spy) {
        return Err(CannotBoard::NoSpy);
    }
    // This also keeps a carrier from ending up aboard its own passenger.
    if carried(world, id, UnitKind::Land) > 0 {
        return Err(CannotBoard::CarriesUnits);
    }
    if is_plane && world.units[id].fortification > 0 {
        return Err(CannotBoard::Hardened);
    }
    if !has_room(world, carrier, id.kind) {
        return Err(CannotBoard::NoRoom);
    }
    if by_sea && is_plane && !can_stow(world, carrier, [id]) {
        return Err(CannotBoard::NoRoom);
    }
    Ok(())
}

fn can_board(world: &World, carrier: UnitId, id: UnitId) -> Result<(), CannotBoard> {
    let unit = &world.units[id];
    if id == carrier {
        return Err(CannotBoard::Itself);
    }
    if unit.at != world.units[carrier].at {
        return Err(CannotBoard::Elsewhere);
    }
    if unit.carrier.is_some() {
        return Err(CannotBoard::Loaded);
    }
    if unit.is_in_orbit(world.config) {
        return Err(CannotBoard::InOrbit);
    }
    can_take(world, carrier, id)
}

/// Whether loading these units, as many as can board, would give away all that holds the carrier's sector.
pub fn would_abandon(world: &World, by: CountryId, carrier: UnitId, ids: &[UnitId]) -> bool {
    let at = world.units[carrier].at;
    if world.sectors[at].owner != by || world.units[carrier].owner == by || world.sectors[at].is_peopled() {
        return false;
    }
    let room = places(world, carrier, UnitKind::Land).saturating_sub(carried(world, carrier, UnitKind::Land));
    let boarding: Vec<&UnitId> = ids.iter().filter(|&&id| can_board(world, carrier, id).is_ok()).take(room).collect();
    let mut garrison = world.units.at(UnitKind::Land, at).filter(|unit| unit.owner == by);
    garrison.all(|unit| boarding.contains(&&unit.id))
}

/// Puts a unit aboard a carrier in its sector. The unit passes to the carrier's owner.
pub fn board(game: &mut Game, by: CountryId, carrier: UnitId, id: UnitId) -> Result<(), CannotBoard> {
    can_board(game, carrier, id)?;
    change_carrier(game, by, carrier, id)
}

/// Puts a unit aboard a carrier, as [`board`] does, although it may be aboard another in the sector.
pub(super) fn change_carrier(game: &mut Game, by: CountryId, carrier: UnitId, id: UnitId) -> Result<(), CannotBoard> {
    can_take(game, carrier, id)?;
    units::change(game, id, |unit| unit.carrier = Some(carrier));
    give(game, by, id, game.units[carrier].owner);
    sectors::review(game, game.units[id].at);
    Ok(())
}

/// Takes a unit off its carrier. The unit passes to the sector's owner, unless it is a spy slipping off a ship.
pub fn set_down(game: &mut Game, by: CountryId, id: UnitId) {
    let leaves_ship = game.units[id].carrier.is_some_and(|carrier| carrier.kind == UnitKind::Ship);
    units::change(game, id, |unit| unit.carrier = None);
    if !(leaves_ship && id.kind == UnitKind::Land && game.can(id, Ability::Spy)) {
        give(game, by, id, game.sectors[game.units[id].at].owner);
    }
}

/// Gives a unit, with what it carries, to a country. A deity moves things about without changing whose they are.
fn give(game: &mut Game, by: CountryId, id: UnitId, to: CountryId) {
    if game.units[id].owner == to || game.viewer(by).is_deity {
        return;
    }
    units::hand_over(game, id, to);
    if to != by {
        game.tell(to, LogisticsEvent::UnitGiven { by, unit: units::label(game, id), at: game.units[id].at });
    }
    for cargo in units::cargo_of(game, id) {
        give(game, by, cargo, to);
    }
}
