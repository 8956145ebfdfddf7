//! A ferry's work, with `load`, `navigate` and `unload`. Where it is bound follows from what it has aboard, so it can take
//! up its work wherever it finds itself.

use super::{Action, End, MOST_ORDERS, Plan, Planned, Quota, sailing, stocks};
use crate::advice::Search;
use crate::advice::sea::sailing::UNCHARTED_STEP;
use crate::config::Item;
use crate::rules::economy::logistics::loading::Way;
use crate::rules::update::forecast;
use crate::view::Voyage;
use crate::world::{Direction, Ferry, Place, Sector};

/// A ferry keeps food for this many updates, and takes on more when half is gone.
const UPDATES_OF_FOOD: i32 = 4;

/// A ferry with its ship and its ports.
pub struct Service {
    pub ferry: Ferry,
    pub voyage: Voyage,
    /// Where it loads, and where it unloads.
    pub ports: [Sector; 2],
}

impl Service {
    /// Works until the ship is out of mobility or must wait.
    pub fn plan(&mut self) -> Plan {
        let mut orders = Vec::new();
        let end = loop {
            if orders.len() >= MOST_ORDERS {
                break End::TooLong;
            }
            if let Some(end) = self.call_at_port(&mut orders).or_else(|| self.sail(&mut orders)) {
                break end;
            }
        };
        Plan { orders, end }
    }

    /// Loads or unloads, if the ship is in one of its ports. Returns why it must stay there, if it must.
    fn call_at_port(&mut self, orders: &mut Vec<Planned>) -> Option<End> {
        let (config, at, quota) = (self.voyage.config, self.voyage.ship.at, Quota(self.ferry.quota));
        let port = self.ports.iter().position(|port| port.at == at)?;
        let is_loading = at == self.ferry.from;
        if is_loading && self.voyage.ship.mobility <= 0 {
            // Until it can sail, people and goods are of more use ashore.
            return Some(End::NoMobility);
        }
        for item in self.ferry.items() {
            let sector = &self.ports[port];
            if is_loading {
                let wanted = quota.most().saturating_add(self.kept_aboard(item)) - self.aboard(item);
                let spare = stocks::spare(config, sector, item, quota.left_behind());
                orders.extend(self.transfer(port, Way::On, item, wanted.min(spare)));
            } else {
                let room = stocks::room(config, self.voyage.research, sector, item);
                orders.extend(self.transfer(port, Way::Off, item, self.freight(item).min(room)));
            }
        }
        let lacking = self.kept_aboard(Item::Food) - self.aboard(Item::Food);
        if lacking > self.aboard(Item::Food) {
            let spare = stocks::spare(config, &self.ports[port], Item::Food, 0);
            orders.extend(self.transfer(port, Way::On, Item::Food, lacking.min(spare)));
        }
        match (is_loading, self.is_laden()) {
            (true, false) => Some(End::NothingToLoad(at)),
            (false, true) => Some(End::NoRoom(at)),
            _ => None,
        }
    }

    /// Sails for the next port. Returns why the ship does not get there, if it does not.
    fn sail(&mut self, orders: &mut Vec<Planned>) -> Option<End> {
        if let Some(end) = sailing::hindrance(&self.voyage) {
            return Some(end);
        }
        let goal = if self.is_laden() { self.ferry.to } else { self.ferry.from };
        let Some(mut path) = self.route(goal) else { return Some(End::NoRoute(goal)) };
        let voyage = &mut self.voyage;
        let mut at = voyage.ship.at;
        let is_charted = |&&step: &&Direction| {
            at = voyage.grid.step(at, step);
            !voyage.is_blank(at)
        };
        path.truncate(path.iter().take_while(is_charted).count().min(sailing::reach(voyage, &path)));
        // Even an order that takes no step charts the water around the ship.
        orders.push(sailing::navigate(voyage, path, false));
        (voyage.ship.at != goal).then(|| sailing::hindrance(voyage).unwrap_or(End::OutOfSight))
    }

    fn route(&self, goal: Place) -> Option<Vec<Direction>> {
        let voyage = &self.voyage;
        let cost = |at| if voyage.is_blank(at) { Some(UNCHARTED_STEP) } else { voyage.is_navigable(at).then_some(1.0) };
        Search::new(voyage.grid, voyage.ship.at, |at| Some(cost(at)? * voyage.outlook.sailing_factor(at)))
            .path_to_any(|at| at == goal)
    }

    fn aboard(&self, item: Item) -> i32 {
        self.voyage.ship.cargo[item].get()
    }

    /// What the ship itself needs of a commodity: somebody to sail it, and food for those aboard.
    fn kept_aboard(&self, item: Item) -> i32 {
        match item {
            Item::Civilians => (self.aboard(Item::Military) == 0).into(),
            Item::Military => (self.aboard(Item::Civilians) == 0).into(),
            Item::Food => {
                forecast::food_eaten(self.voyage.config, &self.voyage.ship.cargo).saturating_mul(UPDATES_OF_FOOD)
            }
            _ => 0,
        }
    }

    fn freight(&self, item: Item) -> i32 {
        self.aboard(item) - self.kept_aboard(item)
    }

    fn is_laden(&self) -> bool {
        self.ferry.items().any(|item| self.freight(item) > 0)
    }

    /// Moves as much of `amount` as the ship has room for, if that is any.
    fn transfer(&mut self, port: usize, way: Way, item: Item, amount: i32) -> Option<Planned> {
        let ship = &mut self.voyage.ship;
        let capacity = self.voyage.config.tables.unit_type(ship.id.kind, ship.type_id).capacity[item];
        let amount = if way == Way::On { amount.min(capacity - ship.cargo[item].get()) } else { amount };
        (amount > 0).then(|| {
            let gain = if way == Way::On { amount } else { -amount };
            ship.cargo[item] += gain;
            self.ports[port].stock[item] -= gain;
            Planned { action: Action::Transfer { way, ship: ship.id, item, amount }, mobility: 0.0 }
        })
    }
}
