//! Settling overseas: a scout finds free land and puts soldiers ashore, who open a harbor for a ferry's civilians.

use std::collections::BTreeSet;

use super::fleet::is_open_harbor;
use super::{Leg, sailing};
use crate::advice::migration::{self, CREW};
use crate::advice::war::Posts;
use crate::advice::{Aim, Order, Planner, Role, Search, units};
use crate::config::{Designation, Item};
use crate::rules::core::levels;
use crate::rules::core::storms::Effect;
use crate::rules::sensing::sight::UNKNOWN;
use crate::world::{Direction, Place, Unit};

/// Enough soldiers to open a harbor in one update, and to claim some land besides.
const LANDING_PARTY: i32 = 40;
/// A ferry keeps this many civilians aboard to sail it.
const FERRYMEN: i32 = 5;
/// A ferry waits for at least this many passengers.
const LEAST_PASSENGERS: i32 = 100;
/// A colony is sent civilians until it has a crew for each of its sectors, or for this many.
const CREWS_SENT: usize = 8;
/// A scout picks its next goal from this many of the nearest.
const COURSES_WEIGHED: usize = 24;
/// Each sector between a goal and the capital counts as this many of sailing, so that a scout keeps near home.
const WEIGHT_OF_DISTANCE: f64 = 1.0;
/// Each sector that a scout would chart at a goal makes up for this many of sailing.
const WORTH_OF_CHARTING: f64 = 0.6;
/// A scout charts the sea this far from the capital before it settles beside another country.
const HOME_WATERS: i32 = 10;

/// Charted wilderness that nobody is known to own, and that the country cannot walk to.
pub struct Shores {
    /// On land where no other country has been seen.
    pub empty: BTreeSet<Place>,
    /// On land that another country has a part of, but not its capital.
    pub shared: BTreeSet<Place>,
}

impl Shores {
    pub fn of(planner: &Planner) -> Shores {
        let (mut shores, mut sorted) = (Shores { empty: BTreeSet::new(), shared: BTreeSet::new() }, BTreeSet::new());
        let is_foreign = |at: Place| planner.chart.get(at) == UNKNOWN || planner.abroad.sectors.contains_key(&at);
        let is_free =
            |at: Place| planner.is_charted_as(at, Designation::WILDERNESS) && !planner.owns(at) && !is_foreign(at);
        let is_seat = |at: Place| {
            [Designation::CAPITAL, Designation::SANCTUARY].iter().any(|&seat| planner.is_charted_as(at, seat))
        };
        for (start, _) in planner.chart.marks() {
            if !is_free(start) || sorted.contains(&start) {
                continue;
            }
            let stretch = Search::new(planner.grid, start, |at| is_free(at).then_some(1.0));
            let stretch: Vec<Place> = stretch.map(|(at, _)| at).collect();
            sorted.extend(stretch.iter().copied());
            let around = stretch.iter().flat_map(|&at| planner.grid.neighbours(at));
            let rim: Vec<Place> = around.filter(|&at| planner.is_charted_land(at) && !is_free(at)).collect();
            if rim.iter().any(|&at| planner.owns(at) || is_seat(at)) {
                continue;
            }
            let is_shared = rim.iter().any(|&at| !planner.is_charted_as(at, Designation::MOUNTAIN));
            let list = if is_shared { &mut shores.shared } else { &mut shores.empty };
            list.extend(stretch.into_iter().filter(|&at| !planner.is_aside(at)));
        }
        shores
    }
}

/// Whether a ship from this port could reach free land, or waters that are not charted.
pub(super) fn is_worth_scouting(planner: &Planner, port: Place) -> bool {
    let Shores { empty, shared } = Shores::of(planner);
    let is_new = |at: Place| planner.is_uncharted(at) || empty.contains(&at) || shared.contains(&at);
    planner.waters(port).any(|(at, _)| planner.grid.neighbours(at).into_iter().any(is_new))
}

/// A scout's next leg. Besides uncharted waters, it goes to look at any land that `is_of_interest`.
pub fn scout(
    planner: &mut Planner,
    ship: &Unit,
    port: Place,
    shores: &Shores,
    posts: &Posts,
    is_of_interest: impl Fn(Place) -> bool,
) -> Leg {
    if sailing::is_unfinished(ship, port) {
        return None;
    }
    let has_party = ship.cargo[Item::Military] > LANDING_PARTY && !sailing::is_hungry(planner, ship);
    if !has_party && ship.at == port {
        let orders = sailing::embark(planner, ship, Item::Military, posts.spare());
        return (!orders.is_empty()).then_some((Aim::Embark(Role::Scout), orders));
    }
    if !has_party {
        return Some((Aim::Return, sailing::head_for(planner, ship, |at| at == port)?));
    }
    let course = charting_course(planner, ship, is_of_interest);
    let is_near = |&(goal, _): &(Place, _)| planner.grid.distance(goal, planner.country.capital) <= HOME_WATERS;
    let shared = Some(&shores.shared).filter(|_| !course.as_ref().is_some_and(is_near));
    for beaches in [&shores.empty].into_iter().chain(shared).filter(|beaches| !beaches.is_empty()) {
        // Troops cannot land from inside a harbor.
        let beach_beside = |at: Place| {
            planner.grid.neighbours(at).into_iter().find(|next| beaches.contains(next) && !planner.owns(at))
        };
        if let Some(beach) = beach_beside(ship.at) {
            return land(planner, ship, beach);
        }
        if let Some(orders) = sailing::head_for(planner, ship, |at| beach_beside(at).is_some()) {
            return Some((Aim::Approach, orders));
        }
    }
    let path = sailing::within_reach(planner, ship, course?.1)?;
    Some((Aim::Chart, vec![Order::Chart { ship: ship.id, path }]))
}

/// A chart shows no owners, so a landing waits for a fresh lookout. Otherwise it could begin a war.
fn land(planner: &Planner, ship: &Unit, at: Place) -> Leg {
    if let Some(gale) = planner.outlook.setback(Effect::NoAssault, at) {
        return Some((Aim::AwaitCalm(gale), Vec::new()));
    }
    (planner.country.money >= 0).then(|| match planner.lookout == Some(ship.at) {
        true => (Aim::Land(at, LANDING_PARTY), vec![Order::Land { ship: ship.id, at, soldiers: LANDING_PARTY }]),
        false => (Aim::Look(at), vec![Order::Lookout(ship.id)]),
    })
}

/// The best place to see something new from, and the way there.
fn charting_course(
    planner: &Planner,
    ship: &Unit,
    is_of_interest: impl Fn(Place) -> bool,
) -> Option<(Place, Vec<Direction>)> {
    let is_new = |&at: &Place| match planner.is_uncharted(at) {
        true => planner.chart.rectangle.locate(at).is_some(),
        false => planner.is_charted_land(at) && !planner.owns(at) && is_of_interest(at),
    };
    let mut waters = planner.waters(ship.at);
    let detour = |(at, steps): (Place, f64)| {
        let sights = planner.grid.surroundings(at).filter(is_new).count() as f64;
        let distance = f64::from(planner.grid.distance(at, planner.country.capital));
        (sights > 0.0).then_some((at, steps + WEIGHT_OF_DISTANCE * distance - WORTH_OF_CHARTING * sights))
    };
    let goals = waters.by_ref().skip(1).filter_map(detour).take(COURSES_WEIGHED);
    let (goal, _) = goals.min_by(|one, other| one.1.total_cmp(&other.1))?;
    Some((goal, waters.path_to(goal)))
}

pub(super) fn ferry(planner: &mut Planner, ship: &Unit, port: Place) -> Leg {
    if sailing::is_unfinished(ship, port) {
        return None;
    }
    let (colonies, passengers) = (needy_colonies(planner), ship.cargo[Item::Civilians].get() - FERRYMEN);
    if ship.at == port && !colonies.is_empty() {
        let orders = sailing::embark(planner, ship, Item::Civilians, migration::beyond_two_crews);
        if !orders.is_empty() {
            return Some((Aim::Embark(Role::Ferry), orders));
        }
    }
    if passengers < LEAST_PASSENGERS || colonies.is_empty() {
        return Some((Aim::Return, sailing::head_for(planner, ship, |at| at == port)?));
    }
    if colonies.contains(&ship.at) {
        let limit = levels::max_population(planner.config, &planner.country, Designation::HARBOR);
        let ashore = passengers.min(limit - planner.stock(ship.at, Item::Civilians));
        if ashore < LEAST_PASSENGERS {
            return None;
        }
        let food = ship.cargo[Item::Food].get() * ashore / (passengers + FERRYMEN);
        let unloaded = [(Item::Civilians, ashore), (Item::Food, food)];
        let orders = unloaded.into_iter().filter_map(|(item, amount)| units::unload(planner, ship, item, amount));
        return Some((Aim::Unload(Item::Civilians), orders.collect()));
    }
    let (colony, _) = planner.waters(ship.at).find(|(at, _)| colonies.contains(at))?;
    Some((Aim::Deliver(colony), sailing::head_for(planner, ship, |at| at == colony)?))
}

/// The harbors of the colonies that are short of civilians.
pub(super) fn needy_colonies(planner: &Planner) -> Vec<Place> {
    let needy = planner.provinces().into_iter().filter(|province| {
        let wanted = CREW * province.places.len().min(CREWS_SENT) as i32;
        !province.is_home && planner.total(province.places.iter().copied(), Item::Civilians) < wanted
    });
    let hubs = needy.filter_map(|province| province.hub);
    hubs.filter(|&hub| is_open_harbor(planner, hub) && !planner[hub].is_occupied()).collect()
}
