//! Putting a nuke on a plane, and taking it off again.

use super::NukeEvent;
use crate::config::{Ability, UnitKind};
use crate::rules::Game;
use crate::rules::core::units;
use crate::rules::war::air::bases;
use crate::world::{CountryId, MissionKind, PlaneFlag, UnitId, World};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CannotArm {
    NoBombBay,
    PlaneForSale,
    Aloft,
    NoSuchNuke,
    TooHeavy {
        weight: u16,
        load: u16,
    },
    Elsewhere,
    OnAnotherPlane,
    /// The plane cannot be disarmed, since its sector is no allied base.
    NowhereToPutIt,
}

pub fn nuke_on(world: &World, plane: UnitId) -> Option<UnitId> {
    world.units.aboard(plane).map(|cargo| cargo.id).find(|id| id.kind == UnitKind::Nuke)
}

fn check_at_hand(world: &World, plane: UnitId) -> Result<(), CannotArm> {
    if world.is_for_sale(plane) {
        return Err(CannotArm::PlaneForSale);
    }
    if world.is_aloft(plane) {
        return Err(CannotArm::Aloft);
    }
    Ok(())
}

pub fn check_plane(world: &World, plane: UnitId) -> Result<(), CannotArm> {
    let can = |ability: Ability| world.can(plane, ability);
    let has_bay = (can(Ability::Bomber) || can(Ability::Tactical) || can(Ability::Cargo)) && !can(Ability::AntiShip);
    if has_bay { check_at_hand(world, plane) } else { Err(CannotArm::NoBombBay) }
}

/// The nuke that a plane has, or else the country's with this number, if the plane can lift it.
pub fn pick_nuke(world: &World, country: CountryId, plane: UnitId, number: Option<u32>) -> Result<UnitId, CannotArm> {
    let named = || {
        let nuke = world.units.get(UnitId { kind: UnitKind::Nuke, number: number? })?;
        (nuke.is_alive() && world.viewer(country).controls(nuke.owner)).then_some(nuke.id)
    };
    let nuke = nuke_on(world, plane).or_else(named).ok_or(CannotArm::NoSuchNuke)?;
    let weight = world.stats(nuke).weight;
    let load = world.stats(plane).load;
    if weight <= load { Ok(nuke) } else { Err(CannotArm::TooHeavy { weight, load }) }
}

/// Arms a [checked](check_plane) plane with the nuke [picked](pick_nuke) for it, or sets its burst anew.
pub fn arm(game: &mut Game, by: CountryId, plane: UnitId, nuke: UnitId, is_airburst: bool) -> Result<(), CannotArm> {
    match game.units[nuke].carrier {
        Some(carrier) if carrier == plane => {}
        _ if game.units[nuke].at != game.units[plane].at => return Err(CannotArm::Elsewhere),
        Some(_) => return Err(CannotArm::OnAnotherPlane),
        None => {}
    }
    units::change(game, nuke, |nuke| nuke.carrier = Some(plane));
    let owner = game.units.edit(plane, |plane| {
        plane.mission.kind = MissionKind::None;
        plane.plane_flags.set(PlaneFlag::Airburst, is_airburst);
        plane.owner
    });
    give(game, by, nuke, owner);
    Ok(())
}

/// Puts the nuke that is on a plane down in the sector, whose owner gets it.
pub fn disarm(game: &mut Game, by: CountryId, plane: UnitId, nuke: UnitId) -> Result<(), CannotArm> {
    check_at_hand(game, plane)?;
    let host = game.sectors[game.units[plane].at].owner;
    if !bases::welcomes(game, host, game.units[plane].owner) {
        return Err(CannotArm::NowhereToPutIt);
    }
    units::change(game, nuke, |nuke| nuke.carrier = None);
    game.units.edit(plane, |plane| plane.plane_flags.set(PlaneFlag::Airburst, false));
    give(game, by, nuke, host);
    Ok(())
}

fn give(game: &mut Game, by: CountryId, nuke: UnitId, to: CountryId) {
    if game.units[nuke].owner != to {
        units::hand_over(game, nuke, to);
        game.tell(to, NukeEvent::Given { by, nuke: units::label(game, nuke), at: game.units[nuke].at });
    }
}
