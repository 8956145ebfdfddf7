//! Sectors pass goods on to their neighbours.

use super::lands::Estate;
use super::shipment::{self, Directory, Shipment};
use super::{Barrier, Trouble, UpdateEvent, takes_part};
use crate::config::Item;
use crate::rules::core::sectors;
use crate::world::{Delivery, Stock};

/// A delivery costs this many times less mobility than a `move`.
const DISCOUNT: f64 = 4.0;

pub(super) fn deliver(estate: &mut Estate, directory: &Directory) {
    for from in 0..estate.land.len() {
        let sender = &estate.land[from];
        if sender.deliveries == Stock::default() || !takes_part(sender) {
            continue;
        }
        if !estate.account.is_broke() {
            for item in sender.deliveries.present() {
                deliver_item(estate, directory, from, item);
            }
        } else if Item::all().any(|item| sender.delivery(item).direction.is_some()) {
            estate.account.troubles.note(Trouble::NoMoneyForDelivery, sender.at);
        }
    }
}

fn deliver_item(estate: &mut Estate, directory: &Directory, from: usize, item: Item) {
    let (config, sender) = (estate.config, &estate.land[from]);
    let Delivery { cutoff, direction: Some(direction) } = sender.delivery(item) else { return };
    let wanted = shipment::movable(sender, item) - cutoff;
    if wanted <= 0 || !shipment::may_send(estate, sender) {
        return;
    }
    let neighbour = estate.grid.step(sender.at, direction);
    let to = directory.find(estate, neighbour);
    let barrier = match item {
        _ if estate.ground_at(neighbour).owner != sender.owner => Some(Barrier::ForeignSector),
        Item::Civilians if sender.is_occupied() => Some(Barrier::OccupiedSender),
        Item::Civilians if to.is_some_and(|to| estate.land[to].is_occupied()) => Some(Barrier::OccupiedReceiver),
        _ => None,
    };
    if let Some(why) = barrier {
        return estate.events.push(UpdateEvent::NotDelivered { from: sender.at, to: neighbour, item, why });
    }
    let Some(to) = to else { return };
    let Some(entry_cost) = sectors::goods_cost(config, &estate.land[to]) else { return };
    let cost = entry_cost * config.tables.item(item).weight.real() / sectors::packing(config, sender, item) / DISCOUNT;
    Shipment { from, to, item, wanted, cost, allowance: sender.mobility.get() / 2 }.send(&mut estate.land);
}
