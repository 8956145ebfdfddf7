//! What delivery and distribution have in common: one load, paid for by the sector that it leaves.

use crate::config::Item;
use crate::rules::core::math;
use crate::world::{Place, Sector, World};

pub(super) struct Shipment {
    pub from: Place,
    pub to: Place,
    pub item: Item,
    pub wanted: i32,
    /// The mobility that each item costs.
    pub cost: f64,
    /// The most mobility that may be spent.
    pub allowance: i32,
}

impl Shipment {
    /// Moves as much as the allowance pays for and there is room for.
    pub fn send(self, world: &mut World) {
        let Shipment { from, to, item, wanted, cost, allowance } = self;
        let mut amount = wanted.min(world.sectors[to].stock[item].room());
        if f64::from(amount) * cost > f64::from(allowance) {
            amount = amount.min(math::floor(f64::from(allowance) / cost));
        }
        if amount <= 0 {
            return;
        }
        let plague = world.sectors.edit(from, |sender| {
            sender.stock[item] -= amount;
            sender.mobility -= math::floor(f64::from(amount) * cost);
            sender.plague.stage
        });
        world.sectors.edit(to, |receiver| {
            receiver.stock[item] += amount;
            receiver.plague.catch_from(plague);
        });
    }
}

/// A sector's stock, less the one civilian or soldier who stays behind to hold it.
pub(super) fn movable(sector: &Sector, item: Item) -> i32 {
    let holds_it = item == Item::Civilians || (item == Item::Military && sector.stock[Item::Civilians] == 0);
    sector.stock[item].get() - i32::from(holds_it)
}
