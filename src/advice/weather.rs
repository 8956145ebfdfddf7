//! Warnings of the gales, storms and floods that would bear on a country's orders.

use super::{Advice, Concern, Planner};
use crate::config::Designation;
use crate::rules::core::storms::Spell;

/// The wind is foreseen for at most this many sectors: the capital, those of ships, and then airfields and harbors.
const PLACES_WATCHED: usize = 16;

/// The soonest gale, storm and flood.
pub(super) fn warn(planner: &Planner) -> Option<Advice> {
    planner.outlook.sky()?;
    let capital = planner.has_capital.then_some(planner.country.capital);
    let bases =
        planner.sectors.values().filter(|own| [Designation::AIRFIELD, Designation::HARBOR].contains(&own.designation));
    let mut watched = Vec::new();
    for at in capital.into_iter().chain(planner.ships.iter().map(|ship| ship.at)).chain(bases.map(|base| base.at)) {
        if watched.len() < PLACES_WATCHED && !watched.contains(&at) {
            watched.push(at);
        }
    }
    let mut spells: Vec<Spell> = watched.into_iter().flat_map(|at| planner.outlook.warnings(at, false)).collect();
    spells.sort_by_key(|spell| (spell.hazard as u8, spell.from));
    spells.dedup_by_key(|spell| spell.hazard);
    // A flood bears only on fighting.
    let may_fight = planner.abroad.is_at_war() || !planner.border.is_empty();
    let rivers = planner.sectors.values().filter(|own| may_fight && own.river > 0).map(|own| own.at);
    let nearest = rivers.min_by_key(|&at| planner.grid.distance(at, planner.country.capital));
    spells.extend(nearest.and_then(|at| planner.outlook.flood_warning(at)));
    (!spells.is_empty()).then(|| Advice::new(Concern::Weather(spells), Vec::new(), "info Storms"))
}
