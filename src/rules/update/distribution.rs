//! Sectors send their surplus to their distribution centres, and then draw from them what they lack.

use std::ops::ControlFlow;

use super::accounts::Accounts;
use super::shipment::{self, Shipment};
use super::{Trouble, UpdateEvent, takes_part};
use crate::config::{Item, Percent};
use crate::rules::{Game, paths, sectors};
use crate::world::{Place, Sector, Stock, World};

/// Distribution costs this many times less mobility than a `move`.
const DISCOUNT: f64 = 10.0;

/// The way from a sector to its centre.
#[derive(Clone, Copy)]
struct Route {
    /// What entering the sectors between the two costs. Each direction adds the sector at its own end.
    between: f64,
}

pub(super) fn distribute(game: &mut Game, accounts: &mut Accounts, members: &[Place]) {
    let mut routes = Routes::new(game);
    let mut connected = Vec::with_capacity(members.len());
    for &at in members {
        routes.expect(game, at);
    }
    for &at in members {
        let sector = &game.sectors[at];
        let (owner, centre) = (sector.owner, sector.distribution_centre);
        if !takes_part(sector) {
            continue;
        }
        if accounts[owner].is_broke() {
            if sector.thresholds != Stock::default() {
                accounts[owner].troubles.note(Trouble::NoMoneyForDistribution, at);
            }
        } else if let Some(route) = routes.find(game, at) {
            export(game, at, centre, route);
            connected.push((at, centre, route));
        } else {
            game.tell(owner, UpdateEvent::NoPathToCentre { at, centre });
        }
    }
    for (at, centre, route) in connected {
        import(game, at, centre, route);
    }
}

/// Every sector's route, from one search for each centre. Both lists are by sector number.
struct Routes {
    /// How many sectors a centre's search has to find. 0 once it has run.
    expected: Vec<u32>,
    found: Vec<Option<Route>>,
}

impl Routes {
    fn new(world: &World) -> Routes {
        Routes { expected: vec![0; world.grid.sector_count()], found: vec![None; world.grid.sector_count()] }
    }

    fn expect(&mut self, world: &World, member: Place) {
        let Sector { owner, distribution_centre: centre, .. } = world.sectors[member];
        if world.sectors[centre].owner == owner {
            self.expected[world.grid.index(centre)] += 1;
        }
    }

    fn find(&mut self, game: &Game, member: Place) -> Option<Route> {
        let centre = game.sectors[member].distribution_centre;
        let expected = std::mem::take(&mut self.expected[game.grid.index(centre)]);
        if expected > 0 {
            self.search(game, centre, expected);
        }
        self.found[game.grid.index(member)]
    }

    /// It stops at the last member, so a small network in a large country is cheap.
    fn search(&mut self, game: &Game, centre: Place, mut expected: u32) {
        let owner = game.sectors[centre].owner;
        let entry_cost = |at: Place| {
            let sector = &game.sectors[at];
            if sector.owner == owner { sectors::goods_cost(game.config, sector) } else { None }
        };
        if entry_cost(centre).is_none() {
            return;
        }
        paths::spread(game, centre, entry_cost, |at, cost| {
            if at != centre && game.sectors[at].distribution_centre == centre {
                self.found[game.grid.index(at)] = entry_cost(at).map(|last| Route { between: cost - last });
                expected = expected.saturating_sub(1);
            }
            if expected == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
    }
}

fn export(world: &mut World, at: Place, centre: Place, route: Route) {
    let thresholds = world.sectors[at].thresholds;
    for item in Item::all().filter(|&item| thresholds[item] > 0) {
        let sector = &world.sectors[at];
        let surplus = sector.stock[item].get() - thresholds[item].get();
        // Civilians who are not all at work do not leave.
        if surplus > 0 && (item != Item::Civilians || sector.work == Percent::FULL) {
            let packing = |at: Place| sectors::packing(world.config, &world.sectors[at], item);
            carry(world, (at, centre), route, item, surplus, packing(at).max(packing(centre)));
        }
    }
}

fn import(world: &mut World, at: Place, centre: Place, route: Route) {
    let thresholds = world.sectors[at].thresholds;
    for item in Item::all().filter(|&item| thresholds[item] > 0) {
        let store = &world.sectors[centre];
        let wanted = (thresholds[item].get() - world.sectors[at].stock[item].get()).min(shipment::movable(store, item));
        if wanted > 0 {
            carry(world, (centre, at), route, item, wanted, sectors::packing(world.config, store, item));
        }
    }
}

fn carry(world: &mut World, (from, to): (Place, Place), route: Route, item: Item, wanted: i32, packing: f64) {
    let (config, sender, receiver) = (world.config, &world.sectors[from], &world.sectors[to]);
    let is_barred = item == Item::Civilians && (sender.is_occupied() || receiver.is_occupied());
    if is_barred || !sectors::has_military_control(world, from) {
        return;
    }
    let Some(last) = sectors::goods_cost(config, receiver) else { return };
    let cost = (route.between + last) * config.tables.item(item).weight.real() / packing / DISCOUNT;
    Shipment { from, to, item, wanted, cost, allowance: sender.mobility.get() }.send(world);
}
