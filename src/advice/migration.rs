//! Moving civilians from where they have no room to breed to where they are needed.

use super::{Order, Planner, Province, zoning};
use crate::config::Item;
use crate::world::{Place, Sector};

/// Enough civilians to build a sector in one update.
pub const CREW: i32 = 300;
/// A sector that is short of fewer than this can wait for its own births.
pub(super) const LEAST_PARTY: i32 = 25;

/// How many of a sector's civilians would have no room for their babies. Negative if it has room for more.
pub fn surplus(planner: &Planner, sector: &Sector) -> i32 {
    sector.stock[Item::Civilians].get() - planner.safe_population(sector)
}

/// A sector's [`surplus`] of civilians if they are enough to be worth moving, and otherwise 0.
pub(super) fn emigrants(planner: &Planner, sector: &Sector) -> i32 {
    Some(surplus(planner, sector)).filter(|&people| people >= LEAST_PARTY).unwrap_or(0)
}

/// What a sector can give up for urgent work, and still do its own.
pub fn beyond_two_crews(planner: &Planner, sector: &Sector) -> i32 {
    sector.stock[Item::Civilians].get() - (2 * CREW).min(planner.safe_population(sector))
}

pub(super) fn crew_of(planner: &Planner, at: Place) -> i32 {
    CREW.min(planner.safe_population(&planner[at]))
}

/// Brings a sector its crew: from the populous, and then half of those who live where there is no work.
pub(super) fn staff(planner: &mut Planner, at: Place) -> Vec<Order> {
    let jobless = |planner: &Planner, sector: &Sector| {
        let half = sector.stock[Item::Civilians].get() / 2;
        if half >= LEAST_PARTY && zoning::is_spare(planner, sector.at) { half } else { 0 }
    };
    let crew = crew_of(planner, at);
    let mut orders = planner.top_up(Item::Civilians, at, crew, beyond_two_crews);
    orders.extend(planner.top_up(Item::Civilians, at, crew, jobless));
    orders
}

/// The sectors that have room, the most important first.
fn destinations(planner: &Planner, province: &Province) -> Vec<Place> {
    let has_room = |at: &Place| {
        !planner.is_aside(*at) && !planner[*at].is_occupied() && surplus(planner, &planner[*at]) <= -LEAST_PARTY
    };
    let mut places: Vec<Place> = province.places.iter().copied().filter(has_room).collect();
    places.sort_by_key(|&at| zoning::rank(planner[at].new_designation));
    places
}

/// Moves a province's emigrants to where there is room. Every sector gets a crew before any is filled, and no further
/// sector is begun on once there are `most` orders.
pub fn spread(planner: &mut Planner, province: &Province, most: usize) -> Vec<Order> {
    let (places, mut orders) = (destinations(planner, province), Vec::new());
    let levels: [fn(&Planner, Place) -> i32; 2] = [crew_of, |planner, at| planner.safe_population(&planner[at])];
    for level in levels {
        let mut patience = planner.patience();
        for &at in &places {
            let wanted = level(planner, at) - planner.stock(at, Item::Civilians);
            if wanted >= LEAST_PARTY && orders.len() < most && patience > 0 {
                let moves = planner.fetch(Item::Civilians, at, wanted, emigrants);
                patience -= usize::from(moves.is_empty());
                orders.extend(moves);
            }
        }
    }
    orders
}
