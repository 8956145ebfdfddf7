//! Sectors send their surplus to their distribution centres, and then draw from them what they lack.

use super::accounts::Accounts;
use super::shipment::{self, Shipment};
use super::{Trouble, UpdateEvent, routes, takes_part};
use crate::config::{Item, Percent};
use crate::rules::Game;
use crate::rules::core::sectors;
use crate::world::{Place, Sector, World};

/// Distribution costs this many times less mobility than a `move`.
const DISCOUNT: f64 = 10.0;

/// A sector whose distribution centre is another.
#[derive(Clone, Copy)]
pub(super) struct Member {
    pub at: Place,
    pub centre: Place,
}

pub(super) fn distribute(game: &mut Game, accounts: &mut Accounts, members: &[Member]) {
    let costs = routes::costs(game, accounts, members);
    for (&member, &cost) in members.iter().zip(&costs) {
        let Member { at, centre } = member;
        let sector = &game.sectors[at];
        let account = &mut accounts[sector.owner];
        match cost {
            _ if !takes_part(sector) => {}
            _ if account.is_broke() => {
                if sector.thresholds.present_bits() != 0 {
                    account.troubles.note(Trouble::NoMoneyForDistribution, at);
                }
            }
            Some(cost) => export(game, member, cost),
            None => game.tell(sector.owner, UpdateEvent::NoPathToCentre { at, centre }),
        }
    }
    for (&member, cost) in members.iter().zip(costs) {
        if let Some(cost) = cost {
            import(game, member, cost);
        }
    }
}

/// Sends a member's surplus to its centre. `outward_cost` is that of the way from the centre.
fn export(world: &mut World, Member { at, centre }: Member, outward_cost: f64) {
    let config = world.config;
    for item in world.sectors[at].thresholds.present() {
        let (sector, store) = (&world.sectors[at], &world.sectors[centre]);
        let surplus = sector.stock[item].get() - sector.thresholds[item].get();
        // Civilians who are not all at work do not leave.
        if surplus > 0 && (item != Item::Civilians || sector.work == Percent::FULL) {
            // The way back enters the same sectors, but for the one at each end.
            let entering = |end: &Sector| sectors::goods_cost(config, end).unwrap_or_default();
            let path_cost = outward_cost - entering(sector) + entering(store);
            let packing = sectors::packing(config, sector, item).max(sectors::packing(config, store, item));
            carry(world, (at, centre), item, surplus, path_cost / packing);
        }
    }
}

fn import(world: &mut World, Member { at, centre }: Member, path_cost: f64) {
    for item in world.sectors[at].thresholds.present() {
        let (sector, store) = (&world.sectors[at], &world.sectors[centre]);
        let wanted = (sector.thresholds[item].get() - sector.stock[item].get()).min(shipment::movable(store, item));
        if wanted > 0 {
            carry(world, (centre, at), item, wanted, path_cost / sectors::packing(world.config, store, item));
        }
    }
}

/// Ships goods between a member and its centre. `rate` is what a `move` would pay for each unit of the item's weight.
fn carry(world: &mut World, (from, to): (Place, Place), item: Item, wanted: i32, rate: f64) {
    let (sender, receiver) = (&world.sectors[from], &world.sectors[to]);
    let is_barred = item == Item::Civilians && (sender.is_occupied() || receiver.is_occupied());
    if !is_barred && sectors::has_military_control(world, from) {
        let cost = rate * world.config.tables.item(item).weight.real() / DISCOUNT;
        Shipment { from, to, item, wanted, cost, allowance: sender.mobility.get() }.send(world);
    }
}
