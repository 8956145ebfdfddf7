//! Land mines: laying them, sweeping them and stepping on them.

use super::party::TravelEvent;
use crate::config::{Ability, Designation, Item};
use crate::rules::Game;
use crate::rules::core::news::{self, Action};
use crate::rules::core::{damage, sectors, supply, units};
use crate::world::{CountryId, MissionKind, Place, UnitId, World};

/// A unit that hits a mine takes this much, and a die of [`BLAST_DIE`] sides on top. Goods take just the die.
const UNIT_BLAST: i32 = 10;
const BLAST_DIE: i32 = 20;
/// With this many mines, a heavy load has an even chance of hitting one.
const EVEN_ODDS_FOR_GOODS: f64 = 35.0;

/// The mines that threaten a country here. The old owner knows where they lie.
fn threat(world: &World, at: Place, country: CountryId) -> i32 {
    if world.sectors[at].old_owner == country { 0 } else { world.sectors[at].land_mines() }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CannotLay {
    NoEngineer,
    Loaded,
    NoMobility,
    ForeignSector,
    OnSpan,
    NoShells,
}

pub fn can_lay(world: &World, id: UnitId) -> Result<(), CannotLay> {
    let unit = &world.units[id];
    let sector = &world.sectors[unit.at];
    if !world.can(id, Ability::Engineer) {
        return Err(CannotLay::NoEngineer);
    }
    if unit.carrier.is_some() {
        return Err(CannotLay::Loaded);
    }
    if unit.mobility <= 0 {
        return Err(CannotLay::NoMobility);
    }
    if sector.owner != unit.owner {
        return Err(CannotLay::ForeignSector);
    }
    if matches!(sector.designation, Designation::BRIDGE_SPAN | Designation::SEA) {
        return Err(CannotLay::OnSpan);
    }
    Ok(())
}

/// Has an engineer lay mines, each for a shell and a point of mobility. Returns how many were laid.
pub fn lay(game: &mut Game, id: UnitId, wanted: i32) -> Result<i32, CannotLay> {
    can_lay(game, id)?;
    let at = game.units[id].at;
    let wanted = wanted.min(game.units[id].mobility.get()).min(game.sectors[at].mines.room());
    let mut laid = 0;
    while laid < wanted {
        supply::draw(game, id, Item::Shells, wanted - laid);
        let batch = game.units[id].cargo[Item::Shells].get().min(wanted - laid);
        if batch == 0 {
            break;
        }
        game.units.edit(id, |unit| unit.cargo[Item::Shells] -= batch);
        laid += batch;
    }
    if laid == 0 && wanted > 0 {
        return Err(CannotLay::NoShells);
    }
    game.sectors.edit(at, |sector| sector.mines += laid);
    game.units.edit(id, |unit| {
        unit.mobility -= laid;
        unit.mission.kind = MissionKind::None;
    });
    supply::resupply(game, id);
    Ok(laid)
}

/// Has an engineer make one sweep, and returns the mines removed. They become shells: its own while it has room, and
/// then the sector's.
pub fn sweep(game: &mut Game, id: UnitId) -> i32 {
    let unit = &game.units[id];
    let at = unit.at;
    let room = game.unit_type(id).capacity[Item::Shells] - unit.cargo[Item::Shells].get();
    let swept = game.sectors[at].land_mines().min(game.config.march.mines_per_sweep);
    let kept = swept.min(room.max(0));
    game.units.edit(id, |unit| unit.cargo[Item::Shells] += kept);
    sectors::change(game, at, |sector| {
        sector.mines -= swept;
        sector.stock[Item::Shells] += swept - kept;
    });
    game.tell(game.units[id].owner, TravelEvent::Swept(swept));
    swept
}

/// Takes land units through the mines of the sectors that they have just entered: the engineers sweep, then each unit
/// takes its chance. True if any was hit.
pub fn cross(game: &mut Game, entered: &[UnitId]) -> bool {
    let threat_to = |game: &Game, id: UnitId| threat(game, game.units[id].at, game.units[id].owner);
    for &id in entered {
        if threat_to(game, id) > 0 && game.can(id, Ability::Engineer) {
            sweep(game, id);
        }
    }
    let mut any_hit = false;
    for &id in entered {
        let chance = f64::from(threat_to(game, id)) * game.config.march.mine_hit_percent / 100.0;
        if game.dice.chance(chance) {
            let (at, owner) = (game.units[id].at, game.units[id].owner);
            game.sectors.edit(at, |sector| sector.mines -= 1);
            game.tell(owner, TravelEvent::HitMine { unit: units::label(game, id), at });
            news::report(game, owner, Action::HitLandMine, CountryId::NOBODY, 1);
            let blast = UNIT_BLAST + game.dice.roll(BLAST_DIE);
            damage::hit_unit(game, id, if game.can(id, Ability::Engineer) { blast / 2 } else { blast });
            any_hit = true;
        }
    }
    any_hit
}

/// Rolls whether goods of this weight set off a mine in the sector that they have just entered, and returns the hit.
pub fn cross_with_goods(game: &mut Game, mover: CountryId, at: Place, weight: f64) -> Option<i32> {
    let mines = f64::from(threat(game, at, mover));
    game.dice.chance(mines / (mines + EVEN_ODDS_FOR_GOODS) * (weight / 100.0).min(1.0)).then(|| {
        game.sectors.edit(at, |sector| sector.mines -= 1);
        game.dice.roll(BLAST_DIE)
    })
}
