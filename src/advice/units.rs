//! What ships and land units have in common: choosing a type, building it, and its cargo.

use super::moving::movable;
use super::{Order, Planner, supply};
use crate::config::{Item, UnitKind, UnitType};
use crate::rules::core::sectors::WORKING_EFFICIENCY;
use crate::world::{Place, Sector, Unit};

/// The first of these types that the game has and the country has the tech for.
pub fn best_type(planner: &Planner, kind: UnitKind, abbreviations: &[&str]) -> Option<&'static UnitType> {
    let types = planner.config.tables.unit_types(kind);
    let mut named = abbreviations.iter().filter_map(|&name| types.iter().find(|row| row.abbreviation() == name));
    named.find(|row| f64::from(row.tech) <= planner.country.tech())
}

/// Of the types that the country has the tech for, the one of most `worth`, if any has some.
pub(super) fn strongest(planner: &Planner, kind: UnitKind, worth: fn(&UnitType) -> f64) -> Option<&'static UnitType> {
    let types = planner.config.tables.unit_types(kind).iter();
    let known = types.filter(|row| f64::from(row.tech) <= planner.country.tech() && worth(row) > 0.0);
    known.max_by(|one, other| worth(one).total_cmp(&worth(other)))
}

/// Lays a unit down, and brings its yard all that finishing it takes. `None` without the means.
pub fn build(planner: &mut Planner, yard: Place, kind: &'static UnitType) -> Option<Vec<Order>> {
    let (work, price) = (i32::from(kind.work), i64::from(kind.cost));
    let is_able =
        planner[yard].efficiency >= WORKING_EFFICIENCY && planner[yard].avail >= work && !planner.is_aside(yard);
    let is_allowed = planner.units(kind.kind).len() < planner.config.allowances.units as usize;
    if !is_able || !is_allowed || !planner.has_capital || !planner.has_spare_money() || planner.funds() < price {
        return None;
    }
    let mut orders = planner.attempt(|planner| {
        let mut orders = Vec::new();
        for (item, amount) in kind.materials.listed() {
            orders.extend(planner.top_up(item, yard, amount, supply::spare(item)));
            (planner.stock(yard, item) >= amount).then_some(())?;
            planner.edit(yard, |sector| sector.stock[item] -= amount);
        }
        Some(orders)
    })?;
    orders.push(Order::BuildUnit(yard, kind));
    planner.country.money -= price;
    planner.edit(yard, |sector| sector.avail -= work);
    Some(orders)
}

/// Puts as much of `amount` ashore as a ship's harbor has room for.
pub(super) fn unload(planner: &mut Planner, ship: &Unit, item: Item, amount: i32) -> Option<Order> {
    let amount = amount.min(planner.sectors.get(&ship.at)?.stock[item].room());
    planner.edit(ship.at, |sector| sector.stock[item] += amount);
    (amount > 0).then_some(Order::Unload { ship: ship.id, item, amount })
}

/// Brings a unit's cargo as near to `level` as its sector, and those around that can `spare` any, allow.
pub fn load(
    planner: &mut Planner,
    unit: &Unit,
    item: Item,
    level: i32,
    spare: impl Fn(&Planner, &Sector) -> i32,
) -> Vec<Order> {
    // It may have been taken since the plan was made.
    if !planner.owns(unit.at) {
        return Vec::new();
    }
    let wanted = level.min(planner.type_of(unit).capacity[item]) - unit.cargo[item].get();
    let mut orders = planner.fetch(item, unit.at, wanted - spare(planner, &planner[unit.at]), &spare);
    let amount = wanted.min(spare(planner, &planner[unit.at])).min(movable(&planner[unit.at], item));
    if amount > 0 {
        planner.edit(unit.at, |sector| sector.stock[item] -= amount);
        orders.push(Order::Load { unit: unit.id, item, amount });
    }
    orders
}
