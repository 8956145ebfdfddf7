//! What units cost to keep, and what becomes of those that go unpaid.

use super::accounts::{self, Account, Accounts};
use super::{Heading, UpdateEvent, living_units};
use crate::config::{Ability, Level, UnitKind};
use crate::rules::Game;
use crate::rules::core::units;
use crate::rules::movement::retreat_orders;
use crate::world::{UnitId, World};

/// A unit costs [`ADVANCED_COST`] times as much if its owner has less than this share of its tech.
const FAMILIAR_TECH_SHARE: f64 = 0.85;
const ADVANCED_COST: f64 = 2.0;
const ENGINEER_COST: f64 = 3.0;
/// An unpaid unit loses a point of efficiency in this many ETUs.
const ETUS_TO_DECAY: i32 = 5;

pub(super) fn maintain_units(game: &mut Game, accounts: &mut Accounts) {
    for id in living_units(game) {
        let account = &mut accounts[game.units[id].owner];
        if account.is_in_sanctuary || account.balance() >= due(game, account, id) {
            charge(game, account, id);
        } else {
            decay(game, id);
        }
        account.population += accounts::passengers(game, id);
        let least = retreat_orders::least_retreat_percent(game, id);
        if id.kind == UnitKind::Land && game.units[id].retreat_percent < least {
            game.units.edit(id, |unit| unit.retreat_percent.set(least));
        }
    }
}

/// The price of a unit that its upkeep and repair are reckoned from.
pub(super) fn price(world: &World, account: &Account, id: UnitId) -> f64 {
    let is_advanced = account.levels[Level::Technology] < FAMILIAR_TECH_SHARE * world.units[id].tech.real();
    f64::from(world.unit_type(id).cost) * if is_advanced { ADVANCED_COST } else { 1.0 }
}

fn due(world: &World, account: &Account, id: UnitId) -> f64 {
    let rates = &world.config.money;
    let rate = match id.kind {
        _ if account.is_in_sanctuary => 0.0,
        UnitKind::Ship => rates.money_ship,
        UnitKind::Plane => rates.money_plane,
        UnitKind::Land if world.can(id, Ability::Engineer) => rates.money_land * ENGINEER_COST,
        UnitKind::Land => rates.money_land,
        UnitKind::Nuke => 0.0,
    };
    -rate * world.config.time.etus() * price(world, account, id)
}

/// Charges a unit's upkeep, whether or not the owner can afford it.
pub(super) fn charge(world: &World, account: &mut Account, id: UnitId) {
    account.spend(Heading::Upkeep(id.kind), 1, due(world, account, id));
}

fn decay(game: &mut Game, id: UnitId) {
    let to_spare = game.units[id].efficiency.get() - id.kind.minimum_efficiency();
    let lost = (game.config.time.etus_per_update / ETUS_TO_DECAY).min(to_spare);
    if lost > 0 {
        units::change(game, id, |unit| unit.efficiency -= lost);
        game.tell(game.units[id].owner, UpdateEvent::Neglected { unit: units::label(game, id), lost });
    }
}
