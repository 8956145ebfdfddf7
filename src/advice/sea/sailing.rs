//! How any ship is loaded and finds its way.

use super::fleet::is_open_harbor;
use crate::advice::units::load;
use crate::advice::{Order, Planner, Search, supply};
use crate::config::{Designation, Item};
use crate::rules::movement::party;
use crate::rules::sensing::sight::BLANK;
use crate::world::{Direction, Grid, Place, Sector, Unit};

/// A ship sets out only when it is this far built.
const SEAWORTHY: i32 = 80;
/// Uncharted water may turn out to be land, so a step into it counts as this many.
pub const UNCHARTED_STEP: f64 = 1.5;
/// A ship sails with food for this many updates.
const UPDATES_AT_SEA: f64 = 10.0;
/// A ship turns back when it has food for only this many updates.
const UPDATES_TO_GET_HOME: f64 = 4.0;
/// For a ship that is among perils already, a step through one counts as this many.
const PERILOUS_STEP: f64 = 10.0;
/// A harbor is of use only on water of at least this many sectors.
const OPEN_SEA: usize = 20;

impl Planner {
    pub fn is_uncharted(&self, at: Place) -> bool {
        self.chart.get(at) == BLANK
    }

    pub fn is_charted_as(&self, at: Place, designation: Designation) -> bool {
        char::from(self.chart.get(at)) == self.config.tables.sector(designation).letter
    }

    pub fn is_charted_land(&self, at: Place) -> bool {
        !self.is_uncharted(at) && !self.is_charted_as(at, Designation::SEA)
    }

    /// The places that a ship may be able to reach without leaving the chart, nearest first.
    pub fn waters(&self, from: Place) -> Search<impl Fn(Place) -> Option<f64>> {
        Search::new(self.grid, from, move |at| self.sailing_cost(from, at))
    }

    /// What a sector counts for on a voyage that begins at `from`, in fair weather. `None` if it is not to be entered.
    pub fn sailing_cost(&self, from: Place, at: Place) -> Option<f64> {
        let (perils, cost) = (&self.limits.perils, self.water_cost(at)?);
        if perils.contains(&at) { perils.contains(&from).then_some(PERILOUS_STEP) } else { Some(cost) }
    }

    fn water_cost(&self, at: Place) -> Option<f64> {
        match self.is_uncharted(at) {
            true => self.chart.rectangle.locate(at).map(|_| UNCHARTED_STEP),
            false => (self.is_charted_as(at, Designation::SEA) || is_open_harbor(self, at)).then_some(1.0),
        }
    }
}

/// Whether a sector is on the coast of more than a lake. Whatever is not known to be land is taken for water.
pub fn is_on_open_sea(planner: &Planner, at: Place) -> bool {
    let is_land = |at: Place| {
        planner.is_charted_land(at)
            || planner.owns(at)
            || planner.vacant.contains_key(&at)
            || planner.border.contains(&at)
    };
    planner[at].coastal && Search::new(planner.grid, at, |at| (!is_land(at)).then_some(1.0)).nth(OPEN_SEA).is_some()
}

/// Whether a ship is still being built, or repaired, in port.
pub fn is_unfinished(ship: &Unit, port: Place) -> bool {
    ship.efficiency < SEAWORTHY && ship.at == port
}

pub fn is_hungry(planner: &Planner, ship: &Unit) -> bool {
    let needed = supply::rations(planner, ship.cargo.head_count(), UPDATES_TO_GET_HOME);
    !planner.config.options.nofood && ship.cargo[Item::Food] < needed
}

/// Takes people aboard in a harbor, until the ship is full, and their food.
pub fn embark(planner: &mut Planner, ship: &Unit, item: Item, spare: impl Fn(&Planner, &Sector) -> i32) -> Vec<Order> {
    let people = planner.type_of(ship).capacity[item];
    let mut orders = load(planner, ship, item, people, spare);
    if !planner.config.options.nofood {
        let food = supply::rations(planner, people, UPDATES_AT_SEA);
        orders.extend(load(planner, ship, Item::Food, food, supply::spare(Item::Food)));
    }
    orders
}

/// The sectors that a path enters.
pub fn sectors_along(grid: Grid, from: Place, path: &[Direction]) -> impl Iterator<Item = Place> {
    path.iter().scan(from, move |at, &step| {
        *at = grid.step(*at, step);
        Some(*at)
    })
}

/// As much of a path as a ship has the mobility for. `None` if it would not move.
pub fn within_reach(planner: &Planner, ship: &Unit, mut path: Vec<Direction>) -> Option<Vec<Direction>> {
    let has_crew = ship.cargo[Item::Military] > 0 || ship.cargo[Item::Civilians] > 0;
    let step = party::step_cost(planner.config, planner.type_of(ship), ship);
    // The mobility, and what the path takes of it before each step, are counted in steps through fair weather.
    let (budget, mut spent) = (ship.mobility.real() / step, 0.0);
    let affordable = sectors_along(planner.grid, ship.at, &path).take_while(|&at| {
        let can_go_on = spent < budget;
        spent += planner.outlook.sailing_factor(at);
        can_go_on
    });
    path.truncate(affordable.count());
    (has_crew && !path.is_empty()).then_some(path)
}

/// Sails a ship towards the nearest goal. `None` if it is there, knows no way, or cannot move.
pub fn head_for(planner: &Planner, ship: &Unit, is_goal: impl Fn(Place) -> bool) -> Option<Vec<Order>> {
    let cost = |at| Some(planner.sailing_cost(ship.at, at)? * planner.outlook.sailing_factor(at));
    let path = (ship.mobility > 0).then(|| Search::new(planner.grid, ship.at, cost).path_to_any(is_goal))??;
    Some(vec![Order::Travel { unit: ship.id, path: within_reach(planner, ship, path)? }])
}
