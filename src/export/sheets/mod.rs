//! The tables of the file.

mod admission;
mod bots;
mod briefings;
mod countries;
mod ferries;
mod game;
mod map;
mod market;
mod post;
mod sightings;
mod steward;
mod units;

use super::import::Import;
use super::layout::Sheet;
use super::syntax::Field;
use crate::config::UnitKind;

/// No sum of a few such figures can overflow.
const FIGURES: std::ops::RangeInclusive<i64> = 0..=1_000_000_000_000_000;

/// Every table, in the order of the file, which is also the order of reading: each may look at those before it.
pub fn all() -> Vec<Box<dyn Sheet>> {
    vec![
        countries::nat(),
        countries::stance(),
        countries::realm(),
        map::sect(),
        units::sheet(UnitKind::Ship),
        units::sheet(UnitKind::Plane),
        units::sheet(UnitKind::Land),
        units::sheet(UnitKind::Nuke),
        ferries::sheet(),
        map::facility(),
        countries::grid(),
        market::commodity(),
        market::trade(),
        market::loan(),
        post::news(),
        post::lost(),
        post::mail(),
        post::board(),
        countries::power(),
        map::bmap(),
        sightings::sectors(),
        sightings::units(),
        steward::set_aside(),
        steward::rounds(),
        bots::dealings(),
        bots::perils(),
        briefings::sheet(),
        admission::invitation(),
        admission::ban(),
        game::game(),
    ]
}

fn is_zero(field: Field, _: &Import) -> bool {
    field == Field::Word("0")
}
