//! Sectors send their surplus to their distribution centres, and then draw from them what they lack.

use super::lands::Estate;
use super::routes::{self, Route};
use super::shipment::{self, Directory, Shipment};
use super::{Trouble, UpdateEvent, takes_part};
use crate::config::{Item, Percent};
use crate::rules::core::paths::Searcher;
use crate::rules::core::sectors;

/// Distribution costs this many times less mobility than a `move`.
const DISCOUNT: f64 = 10.0;

pub(super) fn distribute(estate: &mut Estate, directory: &Directory, searcher: &mut Searcher) {
    let is_broke = estate.account.is_broke();
    let routes = if is_broke { vec![None; estate.land.len()] } else { routes::find(estate, directory, searcher) };
    for (member, &route) in routes.iter().enumerate() {
        let sector = &estate.land[member];
        let (at, centre) = (sector.at, sector.distribution_centre);
        match route {
            Some(route) => export(estate, member, route),
            None if centre == at || !takes_part(sector) => {}
            None if !is_broke => estate.events.push(UpdateEvent::NoPathToCentre { at, centre }),
            None if sector.thresholds.present_bits() == 0 => {}
            None => estate.account.troubles.note(Trouble::NoMoneyForDistribution, at),
        }
    }
    for (member, route) in routes.into_iter().enumerate() {
        if let Some(route) = route {
            import(estate, member, route);
        }
    }
}

/// Sends a member's surplus to its centre.
fn export(estate: &mut Estate, member: usize, Route { centre, cost }: Route) {
    let config = estate.config;
    for item in estate.land[member].thresholds.present() {
        let (sector, store) = (&estate.land[member], &estate.land[centre]);
        let surplus = (sector.stock[item].get() - sector.thresholds[item].get()).min(store.stock[item].room());
        // Civilians who are not all at work do not leave.
        if surplus > 0 && (item != Item::Civilians || sector.work == Percent::FULL) {
            // The way back enters the same sectors, but for the one at each end.
            let entering = |end| sectors::goods_cost(config, end).unwrap_or_default();
            let path_cost = cost - entering(sector) + entering(store);
            let packing = sectors::packing(config, sector, item).max(sectors::packing(config, store, item));
            carry(estate, (member, centre), item, surplus, path_cost / packing);
        }
    }
}

fn import(estate: &mut Estate, member: usize, Route { centre, cost }: Route) {
    for item in estate.land[member].thresholds.present() {
        let (sector, store) = (&estate.land[member], &estate.land[centre]);
        let wanted = (sector.thresholds[item].get() - sector.stock[item].get()).min(shipment::movable(store, item));
        if wanted > 0 {
            carry(estate, (centre, member), item, wanted, cost / sectors::packing(estate.config, store, item));
        }
    }
}

/// Ships goods between a member and its centre. `rate` is what a `move` would pay for each unit of the item's weight.
fn carry(estate: &mut Estate, (from, to): (usize, usize), item: Item, wanted: i32, rate: f64) {
    let (sender, receiver) = (&estate.land[from], &estate.land[to]);
    let is_barred = item == Item::Civilians && (sender.is_occupied() || receiver.is_occupied());
    if !is_barred && shipment::may_send(estate, sender) {
        let cost = rate * estate.config.tables.item(item).weight.real() / DISCOUNT;
        Shipment { from, to, item, wanted, cost, allowance: sender.mobility.get() }.send(&mut estate.land);
    }
}
