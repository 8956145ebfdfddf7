//! Hardening a missile's silo against nuclear blasts.

use crate::config::{Ability, Item};
use crate::rules::Game;
use crate::rules::core::bill;
use crate::world::{CountryId, UnitId};

const DOLLARS_PER_POINT: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CannotHarden {
    NoMissile,
    Loaded,
    ForeignSector,
    Finished,
    /// The points would cost this many dollars.
    TooDear(i32),
    NoHcm,
}

/// Adds up to `wanted` points to a missile's silo, each of which takes one hcm from the sector. Returns how many were
/// added.
pub fn harden(game: &mut Game, by: CountryId, id: UnitId, wanted: i32) -> Result<i32, CannotHarden> {
    let missile = &game.units[id];
    let owner = missile.owner;
    let at = missile.at;
    let points = wanted.min(missile.fortification.room());
    let hcm = game.sectors[at].stock[Item::Hcm].get();
    let dollars = points * DOLLARS_PER_POINT;
    if !game.can(id, Ability::Missile) {
        return Err(CannotHarden::NoMissile);
    }
    if missile.carrier.is_some() {
        return Err(CannotHarden::Loaded);
    }
    if game.sectors[at].owner != owner {
        return Err(CannotHarden::ForeignSector);
    }
    if points == 0 {
        return Err(CannotHarden::Finished);
    }
    if bill::money_left(game, by) < f64::from(dollars) {
        return Err(CannotHarden::TooDear(dollars));
    }
    if hcm == 0 {
        return Err(CannotHarden::NoHcm);
    }
    let points = points.min(hcm);
    game.sectors.edit(at, |sector| sector.stock[Item::Hcm] -= points);
    game.units.edit(id, |missile| missile.fortification += points);
    bill::spend(game, by, f64::from(points * DOLLARS_PER_POINT));
    Ok(points)
}
