//! The limits that a ruler has set on enlisting, by `enlist` and in enlistment centres alike.

use crate::config::{Item, UnitKind};
use crate::world::{Country, CountryId, Sector, World};

#[derive(Clone, Copy, Debug)]
pub struct Ceilings {
    total: Option<i32>,
    each: Option<i32>,
}

impl Ceilings {
    pub fn of(country: &Country) -> Ceilings {
        Ceilings { total: country.military_ceiling, each: country.garrison_ceiling }
    }

    /// How many a sector may enlist. `soldiers` counts all that the country has, and is called only if that matters.
    pub fn room(self, sector: &Sector, soldiers: impl FnOnce() -> i64) -> i32 {
        let in_all = self.total.map(|ceiling| i64::from(ceiling) - soldiers());
        let here = self.each.map(|ceiling| i64::from(ceiling) - i64::from(sector.stock[Item::Military]));
        in_all.into_iter().chain(here).min().map_or(i32::MAX, |room| room.max(0) as i32)
    }
}

/// A country's military, in its sectors, ships and land units.
pub fn soldiers(world: &World, country: CountryId) -> i64 {
    let ashore = world.sectors.owned_by(country).map(|at| world.sectors[at].stock[Item::Military]);
    let units = [UnitKind::Ship, UnitKind::Land].into_iter().flat_map(|kind| world.units.owned_by(kind, country));
    let aboard = units.filter(|unit| unit.is_alive()).map(|unit| unit.cargo[Item::Military]);
    ashore.chain(aboard).map(i64::from).sum()
}
