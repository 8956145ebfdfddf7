//! Moving civilians from where they have no room to breed to where they are needed.

use super::{Domain, Order, Province, zoning};
use crate::config::Item;
use crate::world::{Place, Sector};

/// Enough civilians to build a sector in one update.
pub const CREW: i32 = 300;
/// A sector that is short of fewer than this can wait for its own births.
pub(super) const LEAST_PARTY: i32 = 25;

/// Those whose babies there would be no room for.
pub fn surplus(domain: &Domain, sector: &Sector) -> i32 {
    sector.stock[Item::Civilians].get() - domain.safe_population(sector)
}

/// The same, if they are enough to be worth moving.
pub(super) fn emigrants(domain: &Domain, sector: &Sector) -> i32 {
    Some(surplus(domain, sector)).filter(|&people| people >= LEAST_PARTY).unwrap_or(0)
}

/// What a sector can give up for urgent work, and still do its own.
pub fn beyond_two_crews(domain: &Domain, sector: &Sector) -> i32 {
    sector.stock[Item::Civilians].get() - (2 * CREW).min(domain.safe_population(sector))
}

pub(super) fn crew_of(domain: &Domain, at: Place) -> i32 {
    CREW.min(domain.safe_population(&domain[at]))
}

/// Brings a sector its crew: from the populous, and then half of those who live where there is no work.
pub(super) fn staff(domain: &mut Domain, at: Place) -> Vec<Order> {
    let jobless = |domain: &Domain, sector: &Sector| {
        let half = sector.stock[Item::Civilians].get() / 2;
        if half >= LEAST_PARTY && zoning::is_spare(domain, sector.at) { half } else { 0 }
    };
    let crew = crew_of(domain, at);
    let mut orders = domain.top_up(Item::Civilians, at, crew, beyond_two_crews);
    orders.extend(domain.top_up(Item::Civilians, at, crew, jobless));
    orders
}

/// The sectors that have room, the most important first.
fn destinations(domain: &Domain, province: &Province) -> Vec<Place> {
    let has_room = |at: &Place| !domain[*at].is_occupied() && surplus(domain, &domain[*at]) <= -LEAST_PARTY;
    let mut places: Vec<Place> = province.places.iter().copied().filter(has_room).collect();
    places.sort_by_key(|&at| zoning::rank(domain[at].new_designation));
    places
}

/// Every sector gets a crew before any is filled. It begins on no further sector once there are `most` orders.
pub fn spread(domain: &mut Domain, province: &Province, most: usize) -> Vec<Order> {
    let (places, mut orders) = (destinations(domain, province), Vec::new());
    let levels: [fn(&Domain, Place) -> i32; 2] = [crew_of, |domain, at| domain.safe_population(&domain[at])];
    for level in levels {
        for &at in &places {
            let wanted = level(domain, at) - domain.stock(at, Item::Civilians);
            if wanted >= LEAST_PARTY && orders.len() < most {
                orders.extend(domain.fetch(Item::Civilians, at, wanted, emigrants));
            }
        }
    }
    orders
}
