//! Sectors send their surplus to their distribution centres, and then draw from them what they lack.

use std::ops::ControlFlow;

use super::accounts::Accounts;
use super::shipment::{self, Shipment};
use super::{Trouble, UpdateEvent, takes_part};
use crate::config::{Item, Percent};
use crate::rules::{Game, paths, sectors};
use crate::world::{Grid, Place, Sector, World};

/// Distribution costs this many times less mobility than a `move`.
const DISCOUNT: f64 = 10.0;

/// A sector whose distribution centre is another.
#[derive(Clone, Copy)]
pub(super) struct Member {
    pub at: Place,
    pub centre: Place,
}

pub(super) fn distribute(game: &mut Game, accounts: &mut Accounts, members: &[Member]) {
    let mut routes = Routes::for_members(game.grid, members);
    for &member in members {
        let Member { at, centre } = member;
        let sector = &game.sectors[at];
        let account = &mut accounts[sector.owner];
        if !takes_part(sector) {
            continue;
        }
        if account.is_broke() {
            if sector.thresholds.present_bits() != 0 {
                account.troubles.note(Trouble::NoMoneyForDistribution, at);
            }
            continue;
        }
        routes.look_for(game, member);
        match routes.cost(at) {
            Some(cost) => export(game, member, cost),
            None => game.tell(sector.owner, UpdateEvent::NoPathToCentre { at, centre }),
        }
    }
    for &member in members {
        if let Some(cost) = routes.cost(member.at) {
            import(game, member, cost);
        }
    }
}

/// What it costs to get from each centre to its members, from one search for each centre.
struct Routes {
    grid: Grid,
    /// By sector number: how many members the search from there has to find. 0 once it has run.
    unfound: Vec<u32>,
    /// By sector number. No way is free, so 0 is none.
    costs: Vec<f64>,
}

impl Routes {
    fn for_members(grid: Grid, members: &[Member]) -> Routes {
        let mut unfound = vec![0; grid.sector_count()];
        members.iter().for_each(|member| unfound[grid.index(member.centre)] += 1);
        Routes { grid, unfound, costs: vec![0.0; grid.sector_count()] }
    }

    fn cost(&self, member: Place) -> Option<f64> {
        Some(self.costs[self.grid.index(member)]).filter(|&cost| cost > 0.0)
    }

    /// Searches from the member's centre, unless that has been done. The search stops at the last member,
    /// so a small network in a large country is cheap.
    fn look_for(&mut self, game: &Game, Member { at, centre }: Member) {
        let owner = game.sectors[at].owner;
        let entry_cost = |at: Place| {
            let sector = &game.sectors[at];
            if sector.owner == owner { sectors::goods_cost(game.config, sector) } else { None }
        };
        if self.unfound[self.grid.index(centre)] == 0 || entry_cost(centre).is_none() {
            return;
        }
        let mut unfound = std::mem::take(&mut self.unfound[self.grid.index(centre)]);
        paths::spread(game, centre, entry_cost, |at, cost| {
            if at != centre && game.sectors[at].distribution_centre == centre {
                self.costs[self.grid.index(at)] = cost;
                unfound = unfound.saturating_sub(1);
            }
            if unfound == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
    }
}

/// `outward_cost` is that of the way from the centre.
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

/// `rate` is what a `move` would pay for each unit of the item's weight.
fn carry(world: &mut World, (from, to): (Place, Place), item: Item, wanted: i32, rate: f64) {
    let (sender, receiver) = (&world.sectors[from], &world.sectors[to]);
    let is_barred = item == Item::Civilians && (sender.is_occupied() || receiver.is_occupied());
    if !is_barred && sectors::has_military_control(world, from) {
        let cost = rate * world.config.tables.item(item).weight.real() / DISCOUNT;
        Shipment { from, to, item, wanted, cost, allowance: sender.mobility.get() }.send(world);
    }
}
