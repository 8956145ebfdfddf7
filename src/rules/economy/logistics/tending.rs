//! Passing goods and land units from ship to ship, and goods between a ship and the land units that it carries.

use super::{LogisticsEvent, loading, passengers};
use crate::config::{Ability, Item, UnitKind};
use crate::rules::Game;
use crate::rules::core::units;
use crate::world::{CountryId, MissionKind, Unit, UnitId, World};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CannotTend {
    NoCapacity,
    NoneThere,
}

/// Whether a ship can give an `amount` of an item to others, or take it from them if that is negative.
pub fn can_tend(world: &World, tender: UnitId, item: Item, amount: i32) -> Result<(), CannotTend> {
    if world.unit_type(tender).capacity[item] == 0 {
        Err(CannotTend::NoCapacity)
    } else if amount > 0 && world.units[tender].cargo[item] == 0 {
        Err(CannotTend::NoneThere)
    } else {
        Ok(())
    }
}

pub fn accepts_gifts(world: &World, from: CountryId, unit: &Unit) -> bool {
    unit.id.kind == UnitKind::Ship && world.relation(unit.owner, from) >= loading::least_relation(UnitKind::Ship)
}

/// Whether a tender can reach a unit: another ship in its sector, or a land unit aboard it.
pub fn is_within_reach(world: &World, tender: UnitId, target: UnitId) -> bool {
    match target.kind {
        UnitKind::Ship => target != tender && world.units[target].at == world.units[tender].at,
        _ => world.units[target].carrier == Some(tender),
    }
}

/// Gives `amount` to each target in turn, or takes it from each if it is negative. Returns the total that was moved.
pub fn pass_goods(game: &mut Game, by: CountryId, tender: UnitId, targets: &[UnitId], item: Item, amount: i32) -> i32 {
    let mut total = 0;
    for &target in targets {
        let (owner, at) = (game.units[target].owner, game.units[target].at);
        let is_foreign = owner != game.units[tender].owner;
        let (from, to) = if amount > 0 { (tender, target) } else { (target, tender) };
        let room = game.unit_type(to).capacity[item] - game.units[to].cargo[item].get();
        let moved = amount.abs().min(game.units[from].cargo[item].get()).min(room);
        if moved <= 0 || (is_foreign && (amount < 0 || item == Item::Civilians)) {
            continue;
        }
        game.units.edit(from, |unit| unit.cargo[item] -= moved);
        game.units.edit(to, |unit| unit.cargo[item] += moved);
        share_plague(game, from, to);
        if is_foreign {
            game.tell(
                owner,
                LogisticsEvent::GoodsLoaded { by, item, amount: moved, carrier: units::label(game, target), at },
            );
        }
        total += moved;
    }
    game.units.edit(tender, |ship| ship.mission.kind = MissionKind::None);
    total
}

/// Whether a land unit can leave a tender for another ship. Only troops that can storm a beach change ships at sea.
pub fn can_cross(world: &World, tender: UnitId, id: UnitId) -> bool {
    world.units[id].carrier == Some(tender) && world.can(id, Ability::Assault)
}

/// Puts a carried land unit aboard the first of the ships that can take it, and returns that ship.
pub fn pass_unit(game: &mut Game, by: CountryId, id: UnitId, ships: &[UnitId]) -> Option<UnitId> {
    let tender = game.units[id].carrier?;
    let ship = ships.iter().copied().find(|&ship| passengers::change_carrier(game, by, ship, id).is_ok())?;
    share_plague(game, tender, ship);
    Some(ship)
}

fn share_plague(game: &mut Game, one: UnitId, other: UnitId) {
    let (first, second) = (game.units[one].plague.stage, game.units[other].plague.stage);
    game.units.edit(one, |unit| unit.plague.catch_from(second));
    game.units.edit(other, |unit| unit.plague.catch_from(first));
}
