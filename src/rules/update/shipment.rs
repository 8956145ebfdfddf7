//! What delivery and distribution have in common: finding a country's sectors, and one load, paid for by the sector
//! that it leaves.

use super::lands::Estate;
use crate::config::Item;
use crate::rules::core::{math, sectors};
use crate::world::{Land, Place, Sector, Stretch, World};

/// Where in its owner's [`Land`] each sector is.
pub(super) struct Directory {
    /// By sector number, and counted from 1. Zeroed memory costs nothing until it is used.
    positions: Vec<u32>,
}

impl Directory {
    /// The directory of the lands that are made of these stretches.
    pub fn of(world: &World, land: &[Stretch]) -> Directory {
        let (mut positions, mut sizes) = (vec![0; world.grid.sector_count()], vec![0; world.countries.len()]);
        for Stretch { owner, numbers } in land {
            let size = &mut sizes[usize::from(*owner)];
            for position in &mut positions[numbers.clone()] {
                *size += 1;
                *position = *size;
            }
        }
        Directory { positions }
    }

    /// The index of a sector in an estate's land, if it is there.
    #[inline]
    pub fn find(&self, estate: &Estate, at: Place) -> Option<usize> {
        let position = self.positions[estate.grid.index(at)] as usize;
        position.checked_sub(1).filter(|_| estate.ground_at(at).owner == estate.land.owner)
    }
}

/// A load between two sectors of one [`Land`], which are given by their indexes there.
pub(super) struct Shipment {
    pub from: usize,
    pub to: usize,
    pub item: Item,
    pub wanted: i32,
    /// The mobility that each item costs.
    pub cost: f64,
    /// The most mobility that may be spent.
    pub allowance: i32,
}

impl Shipment {
    /// Moves as much as the allowance pays for and there is room for.
    #[inline]
    pub fn send(self, land: &mut Land) {
        let Shipment { from, to, item, wanted, cost, allowance } = self;
        let mut amount = wanted.min(land[to].stock[item].room());
        if f64::from(amount) * cost > f64::from(allowance) {
            amount = amount.min(math::floor(f64::from(allowance) / cost));
        }
        if amount <= 0 {
            return;
        }
        let sender = land.depot(from);
        sender.stock[item] -= amount;
        *sender.mobility -= math::floor(f64::from(amount) * cost);
        let plague = sender.plague.stage;
        let receiver = land.depot(to);
        receiver.stock[item] += amount;
        receiver.plague.catch_from(plague);
    }
}

#[inline]
pub(super) fn may_send(estate: &Estate, sender: &Sector) -> bool {
    sectors::is_under_control(estate.config, estate.units, sender)
}

/// A sector's stock, less the one civilian or soldier who stays behind to hold it.
#[inline]
pub(super) fn movable(sector: &Sector, item: Item) -> i32 {
    let holds_it = item == Item::Civilians || (item == Item::Military && sector.stock[Item::Civilians] == 0);
    sector.stock[item].get() - i32::from(holds_it)
}
