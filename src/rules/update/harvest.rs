//! Ships at sea fish and drill for oil.

use super::people;
use super::production::{self, DEPLETION_BATCHES};
use crate::config::{Ability, Amount, Designation, Item, Percent, Resource};
use crate::rules::core::math;
use crate::world::{UnitId, World};

pub(super) fn gather(world: &mut World, ship: UnitId) {
    if world.sectors[world.units[ship].at].designation != Designation::SEA {
        return;
    }
    if world.can(ship, Ability::Fish) {
        gather_like(world, ship, Designation::AGRIBUSINESS, Resource::Fertility, Item::Food);
    }
    if world.can(ship, Ability::DrillOil) {
        gather_like(world, ship, Designation::OIL_FIELD, Resource::Oil, Item::Oil);
    }
}

/// Has a ship work as a sector of some type would, but at its own tech and for nothing.
fn gather_like(world: &mut World, id: UnitId, designation: Designation, resource: Resource, item: Item) {
    let config = world.config;
    let capacity = world.unit_type(id).capacity[item];
    let sector_type = config.tables.sector(designation);
    let Some(product) = production::product_of(config, sector_type) else { return };
    let World { units, sectors, dice, .. } = world;
    let ship = &units[id];
    let (at, richness) = (ship.at, sectors[ship.at].resources[resource]);

    let work = dice.round(people::labour(config, &ship.cargo, Percent::FULL, Amount::MAX));
    let efficiency = production::product_efficiency(sector_type, product, |_| ship.tech.real());
    let found = dice.round(f64::from(work) * ship.efficiency.fraction() * richness.fraction() * efficiency);
    let mut taken = found.min(capacity - ship.cargo[item].get()).max(0);
    // The sea is never fished out.
    if let Some(used) = product.resource.filter(|used| item == Item::Oil && used.depletion > 0) {
        let depletion = used.depletion.real() / DEPLETION_BATCHES;
        taken = taken.min(math::floor(richness.real() / depletion));
        sectors.edit(at, |sea| sea.resources[resource] -= dice.round(f64::from(taken) * depletion));
    }
    units.edit(id, |ship| ship.cargo[item] += taken);
}
