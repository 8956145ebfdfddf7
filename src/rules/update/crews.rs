//! The people aboard units draw their pay, eat and fall ill.

use super::accounts::{self, Account, Accounts};
use super::{Heading, Subject, food, living_units, plague};
use crate::config::{Item, UnitKind};
use crate::rules::Game;
use crate::rules::core::math;
use crate::world::{UnitId, World};

/// An airman is paid as much as this many soldiers.
const AIRMAN_PAY: i32 = 5;

pub(super) fn pay_and_feed(game: &mut Game, accounts: &mut Accounts) {
    for id in living_units(game) {
        let account = &mut accounts[game.units[id].owner];
        pay(game, account, id);
        if id.kind != UnitKind::Plane {
            feed(game, account, id);
        }
    }
}

pub(super) fn pay(world: &World, account: &mut Account, id: UnitId) {
    if account.is_in_sanctuary {
        return;
    }
    if id.kind == UnitKind::Plane {
        // A plane's crew is built into it, so its pay counts as upkeep.
        let crew = world.unit_type(id).materials[Item::Military];
        account.earn(Heading::Upkeep(id.kind), 0, accounts::soldiers_pay(world.config, AIRMAN_PAY * crew));
    } else {
        let soldiers = world.units[id].cargo[Item::Military].get();
        account.earn(Heading::Military, soldiers, accounts::soldiers_pay(world.config, soldiers));
    }
}

fn feed(game: &mut Game, account: &Account, id: UnitId) {
    if id.kind == UnitKind::Ship {
        borrow_food(game, id);
    }
    let World { config, units, dice, .. } = &mut game.world;
    let (starved, symptom) = units.edit(id, |unit| {
        let starved = food::eat(config, dice, &mut unit.cargo);
        (starved, plague::run_course(config, dice, &mut unit.plague, &mut unit.cargo, &account.levels))
    });
    let (owner, subject) = (game.units[id].owner, Subject::unit(game, id));
    food::report_starvation(game, owner, subject, starved);
    plague::report(game, owner, subject, symptom);
}

/// Has a hungry ship take the food that the land units aboard can spare.
fn borrow_food(world: &mut World, ship: UnitId) {
    let lacking = |world: &World| {
        let cargo = &world.units[ship].cargo;
        food::shortfall(world.config, cargo).min(cargo[Item::Food].room())
    };
    if lacking(world) == 0 {
        return;
    }
    let troops: Vec<UnitId> =
        world.units.aboard(ship).map(|unit| unit.id).filter(|id| id.kind == UnitKind::Land).collect();
    for id in troops {
        let given = math::floor(food::surplus(world.config, &world.units[id].cargo)).clamp(0, lacking(world));
        world.units.edit(id, |unit| unit.cargo[Item::Food] -= given);
        world.units.edit(ship, |ship| ship.cargo[Item::Food] += given);
    }
}
