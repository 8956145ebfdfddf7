//! Oil from the sea, for a country whose own is running out.

use super::{Leg, sailing};
use crate::advice::{Aim, Order, Planner, Role, deposits, migration, units};
use crate::config::{Designation, Item};
use crate::world::{Place, Unit};

/// A country wants one more derrick for each of these that is more updates than its oil would last for.
const UPDATES_OF_OIL: [i32; 3] = [20, 6, 2];
/// With less oil than this under it, a derrick moves on.
const WORTH_DRILLING: i32 = 25;
/// A derrick keeps within this many sectors of its port.
const RANGE: i32 = 8;
/// A derrick brings its oil home when it holds this many percent of what it can.
const FULL_ENOUGH: i32 = 60;
/// A derrick picks its next site from this many of the nearest.
const SITES_WEIGHED: usize = 12;
/// A derrick does not sail with fewer civilians to work it.
const LEAST_CREW: i32 = 300;

pub(super) fn derricks_wanted(planner: &Planner) -> usize {
    let left = deposits::updates_left(planner, Item::Oil, Designation::OIL_FIELD);
    UPDATES_OF_OIL.iter().filter(|&&updates| left.is_some_and(|left| left < updates)).count()
}

pub(super) fn drill(planner: &mut Planner, ship: &Unit, port: Place) -> Leg {
    if sailing::is_unfinished(ship, port) {
        return None;
    }
    let oil = ship.cargo[Item::Oil].get();
    let is_full = oil * 100 >= planner.type_of(ship).capacity[Item::Oil] * FULL_ENOUGH;
    let is_unfit = ship.cargo[Item::Civilians] < LEAST_CREW || sailing::is_hungry(planner, ship);
    if ship.at == port {
        if let Some(order) = units::unload(planner, ship, Item::Oil, oil) {
            return Some((Aim::Unload(Item::Oil), vec![order]));
        }
        let orders = sailing::embark(planner, ship, Item::Civilians, migration::beyond_two_crews);
        if !orders.is_empty() {
            return Some((Aim::Embark(Role::Derrick), orders));
        }
    }
    if is_full || is_unfit {
        return Some((Aim::BringOil, sailing::head_for(planner, ship, |at| at == port)?));
    }
    let is_on_oil = planner.seabed.get(&ship.at).is_some_and(|&oil| oil >= WORTH_DRILLING);
    (!is_on_oil && ship.mobility > 0).then_some(())?;
    Some((Aim::Prospect, prospect(planner, ship, port)?))
}

/// Only a ship that lies over oil can tell, and nothing remembers where one has been. So a derrick tries charted sea
/// as if at random. It prefers the open water, where there is most, and the far, since the near is drilled dry first.
fn prospect(planner: &Planner, ship: &Unit, port: Place) -> Option<Vec<Order>> {
    let is_site = |&at: &Place| {
        !planner.seabed.contains_key(&at)
            && planner.is_charted_as(at, Designation::SEA)
            && planner.grid.distance(at, port) <= RANGE
    };
    let nearby = planner.waters(ship.at).map(|(at, _)| at).filter(is_site).take(SITES_WEIGHED);
    let mut sites: Vec<Place> = nearby.collect();
    sites.sort_by_key(|&at| {
        let shores = planner.grid.neighbours(at).into_iter().filter(|&next| planner.is_charted_land(next)).count();
        shores as i32 - planner.grid.distance(at, port)
    });
    sites.truncate(sites.len().div_ceil(2));
    let pick = (planner.turn.unsigned_abs() + ship.mobility.get().unsigned_abs()) as usize + ship.id.number as usize;
    let site = sites[pick.checked_rem(sites.len())?];
    sailing::head_for(planner, ship, |at| at == site)
}
