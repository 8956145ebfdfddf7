//! What ships and land units have in common: choosing a type to build, and taking on cargo.

use crate::advice::{Order, Planner};
use crate::config::{Item, UnitKind, UnitType};
use crate::world::{Sector, Unit};

/// The first of these types that the game has and the country has the tech for.
pub fn best_type(planner: &Planner, kind: UnitKind, abbreviations: &[&str]) -> Option<&'static UnitType> {
    let types = planner.config.tables.unit_types(kind);
    let mut named = abbreviations.iter().filter_map(|&name| types.iter().find(|row| row.abbreviation() == name));
    named.find(|row| f64::from(row.tech) <= planner.country.tech())
}

/// How many of a type a sector has the materials to finish.
pub fn affordable(yard: &Sector, kind: &UnitType) -> usize {
    kind.materials.listed().map(|(item, each)| (yard.stock[item].get() / each) as usize).min().unwrap_or(usize::MAX)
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
    let amount = wanted.min(spare(planner, &planner[unit.at]));
    if amount > 0 {
        planner.edit(unit.at, |sector| sector.stock[item] -= amount);
        orders.push(Order::Load { unit: unit.id, item, amount });
    }
    orders
}
