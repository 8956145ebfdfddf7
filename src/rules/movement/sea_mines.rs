//! Sea mines, which belong to nobody and go off under anybody.

use super::party::TravelEvent;
use crate::config::{Ability, Item};
use crate::rules::Game;
use crate::rules::core::damage;
use crate::rules::core::news::{self, Action};
use crate::rules::core::units::{self, is_at_sea};
use crate::world::{CountryId, MissionKind, UnitId, World};

/// How a minefield shows on the bmap.
pub const MARK: u8 = b'X';
/// With this many mines, a ship has an even chance of hitting one.
const EVEN_ODDS: f64 = 20.0;
const BLAST: (i32, i32) = (22, 42);
const TRIES_PER_SWEEP: i32 = 5;
const SWEEP_CHANCE: f64 = 0.66;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CannotLay {
    NoMinelayer,
    NotAtSea,
    NoShells,
}

/// The mines that threaten a ship where it is. Mines under a bridge span are inert.
fn live_mines(world: &World, id: UnitId) -> i32 {
    if is_at_sea(world, id) { world.sectors[world.units[id].at].mines.get() } else { 0 }
}

/// Adds mines to the ship's sector, or takes them away, and marks it on the owner's bmap.
fn change_field(game: &mut Game, id: UnitId, by: i32) {
    let (at, owner) = (game.units[id].at, game.units[id].owner);
    game.sectors.edit(at, |sector| sector.mines += by);
    game.bmaps.observe(owner, [(at, MARK)]);
}

/// Turns a ship's shells into mines, and returns how many.
pub fn lay(game: &mut Game, id: UnitId, wanted: i32) -> Result<i32, CannotLay> {
    let laid = wanted.min(game.units[id].cargo[Item::Shells].get());
    if !game.can(id, Ability::LayMines) {
        return Err(CannotLay::NoMinelayer);
    } else if !is_at_sea(game, id) {
        return Err(CannotLay::NotAtSea);
    } else if laid == 0 {
        return Err(CannotLay::NoShells);
    }
    game.units.edit(id, |ship| {
        ship.cargo[Item::Shells] -= laid;
        ship.mission.kind = MissionKind::None;
    });
    change_field(game, id, laid);
    Ok(laid)
}

/// Has a minesweeper make one pass. Returns the mines that it removed, and whether it hit one.
pub fn sweep(game: &mut Game, id: UnitId) -> (i32, bool) {
    let mines = live_mines(game, id);
    let capacity = game.unit_type(id).capacity[Item::Shells];
    if mines == 0 {
        return (0, false);
    }
    let swept = ((0..TRIES_PER_SWEEP).filter(|_| game.dice.chance(SWEEP_CHANCE)).count() as i32).min(mines);
    if swept > 0 {
        game.units.edit(id, |ship| {
            let kept = swept.min(capacity - ship.cargo[Item::Shells].get()).max(0);
            ship.cargo[Item::Shells] += kept;
        });
        change_field(game, id, -swept);
        game.tell(game.units[id].owner, TravelEvent::Swept(swept));
    }
    (swept, risk(game, id))
}

/// Takes ships through the mines of the sector that they have just entered: the sweepers sweep, then each ship takes
/// its chance. True if any was hit.
pub fn cross(game: &mut Game, entered: &[UnitId]) -> bool {
    let mut any_hit = false;
    for &id in entered {
        any_hit |= game.can(id, Ability::SweepMines) && sweep(game, id).1;
    }
    for &id in entered {
        any_hit |= game.units[id].is_alive() && risk(game, id);
    }
    any_hit
}

/// Rolls whether a ship hits a mine, and deals the damage if it does.
fn risk(game: &mut Game, id: UnitId) -> bool {
    let mines = f64::from(live_mines(game, id));
    if !game.dice.chance(mines / (mines + EVEN_ODDS)) {
        return false;
    }
    let (at, owner) = (game.units[id].at, game.units[id].owner);
    change_field(game, id, -1);
    game.tell(owner, TravelEvent::HitMine { unit: units::label(game, id), at });
    news::report(game, owner, Action::HitSeaMine, CountryId::NOBODY, 1);
    let blast = game.dice.between(BLAST.0, BLAST.1);
    damage::hit_unit(game, id, if game.can(id, Ability::SweepMines) { (blast + 1) / 2 } else { blast });
    true
}
