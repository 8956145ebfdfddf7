//! Sectors pass goods on to their neighbours.

use super::accounts::Accounts;
use super::shipment::{self, Shipment};
use super::{Barrier, Trouble, UpdateEvent, takes_part};
use crate::config::Item;
use crate::rules::Game;
use crate::rules::core::sectors;
use crate::world::{Delivery, Place};

/// A delivery costs this many times less mobility than a `move`.
const DISCOUNT: f64 = 4.0;

pub(super) fn deliver(game: &mut Game, accounts: &mut Accounts, senders: &[Place]) {
    for &at in senders {
        let sender = &game.sectors[at];
        let account = &mut accounts[sender.owner];
        if !takes_part(sender) {
            continue;
        }
        if !account.is_broke() {
            for item in sender.deliveries.present() {
                deliver_item(game, at, item);
            }
        } else if Item::all().any(|item| sender.delivery(item).direction.is_some()) {
            account.troubles.note(Trouble::NoMoneyForDelivery, at);
        }
    }
}

fn deliver_item(game: &mut Game, from: Place, item: Item) {
    let (config, sender) = (game.config, &game.sectors[from]);
    let Delivery { cutoff, direction: Some(direction) } = sender.delivery(item) else { return };
    let wanted = shipment::movable(sender, item) - cutoff;
    if wanted <= 0 || !sectors::has_military_control(game, from) {
        return;
    }
    let to = game.grid.step(from, direction);
    let receiver = &game.sectors[to];
    let barrier = match item {
        _ if receiver.owner != sender.owner => Some(Barrier::ForeignSector),
        Item::Civilians if sender.is_occupied() => Some(Barrier::OccupiedSender),
        Item::Civilians if receiver.is_occupied() => Some(Barrier::OccupiedReceiver),
        _ => None,
    };
    if let Some(why) = barrier {
        return game.tell(sender.owner, UpdateEvent::NotDelivered { from, to, item, why });
    }
    let Some(entry_cost) = sectors::goods_cost(config, receiver) else { return };
    let cost = entry_cost * config.tables.item(item).weight.real() / sectors::packing(config, sender, item) / DISCOUNT;
    Shipment { from, to, item, wanted, cost, allowance: sender.mobility.get() / 2 }.send(game);
}
