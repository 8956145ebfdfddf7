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

/// The sectors that have room, the most important first.
pub(super) fn destinations(domain: &Domain, province: &Province) -> Vec<Place> {
    let has_room = |at: &Place| !domain[*at].is_occupied() && surplus(domain, &domain[*at]) <= -LEAST_PARTY;
    let mut places: Vec<Place> = province.places.iter().copied().filter(has_room).collect();
    places.sort_by_key(|&at| zoning::rank(domain[at].new_designation));
    places
}

/// Every sector gets a crew before any is filled.
pub fn spread(domain: &mut Domain, province: &Province) -> Vec<Order> {
    let (places, mut orders) = (destinations(domain, province), Vec::new());
    let levels: [fn(&Domain, Place) -> i32; 2] = [crew_of, |domain, at| domain.safe_population(&domain[at])];
    for level in levels {
        for &at in &places {
            let wanted = level(domain, at) - domain.stock(at, Item::Civilians);
            if wanted >= LEAST_PARTY {
                orders.extend(domain.fetch(Item::Civilians, at, wanted, emigrants));
            }
        }
    }
    orders
}
