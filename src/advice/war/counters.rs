//! What to build against the kinds of unit that an enemy has been seen to have.

use super::army;
use crate::advice::sea::fleet;
use crate::advice::{Advice, Concern, Danger, Menace, Planner, units};
use crate::config::{Ability, Item, UnitKind, UnitType};
use crate::world::{Class, SeenUnit};

/// What was seen more updates ago than this may be long gone.
const REMEMBERED: i32 = 20;

impl Menace {
    fn of(planner: &Planner, unit: &SeenUnit) -> Option<Menace> {
        let is_armed =
            unit.unit_type(planner.config).is_some_and(|kind| kind.stats.guns > 0 || kind.can(Ability::Landing));
        match (unit.kind, unit.class) {
            (UnitKind::Ship, Class::Submarine) => Some(Menace::Submarines),
            (UnitKind::Ship, _) if is_armed => Some(Menace::Warships),
            (UnitKind::Plane, Class::Plain) => Some(Menace::Planes),
            (UnitKind::Land, Class::Plain) => Some(Menace::LandUnits),
            _ => None,
        }
    }

    /// The kind of unit that meets the menace, and how well each type does. A type of no use has 0.
    fn answer(self) -> (UnitKind, fn(&UnitType) -> f64) {
        match self {
            Menace::Submarines => {
                (UnitKind::Ship, |row| if row.can(Ability::DepthCharge) { row.stats.guns.into() } else { 0.0 })
            }
            Menace::Planes => (UnitKind::Land, |row| if row.can(Ability::Flak) { row.stats.flak.into() } else { 0.0 }),
            Menace::LandUnits => (UnitKind::Land, |row| row.stats.defense * f64::from(row.capacity[Item::Military])),
            Menace::Warships => (UnitKind::Ship, |row| f64::from(row.stats.guns) * f64::from(row.stats.firing_range)),
        }
    }
}

/// For each menace, the best answer that the country has the tech for, unless it has one at least half as good.
pub(super) fn advise(planner: &mut Planner) -> Vec<Advice> {
    let is_known =
        |unit: &&SeenUnit| planner.abroad.is_enemy(unit.owner) && planner.turn - unit.seen.turn <= REMEMBERED;
    let mut menaces: Vec<Menace> =
        planner.abroad.units.iter().filter(is_known).filter_map(|unit| Menace::of(planner, unit)).collect();
    menaces.sort();
    menaces.dedup();
    menaces.into_iter().filter_map(|menace| meet(planner, menace)).collect()
}

fn meet(planner: &mut Planner, menace: Menace) -> Option<Advice> {
    let (kind, worth) = menace.answer();
    let first =
        || planner.config.tables.unit_types(kind).iter().filter(|row| worth(row) > 0.0).min_by_key(|row| row.tech);
    let counter = units::strongest(planner, kind, worth).or_else(first)?;
    if planner.units(kind).iter().any(|unit| 2.0 * worth(planner.type_of(unit)) >= worth(counter)) {
        return None;
    }
    let yard = match kind {
        // Arming it is a ruler's business, so nobody who has only duties builds it.
        _ if planner.limits.duties.is_some() || f64::from(counter.tech) > planner.country.tech() => None,
        UnitKind::Ship => fleet::home_port(planner),
        _ => planner.home().and_then(|home| army::headquarters(planner, &home)),
    };
    let orders = yard.and_then(|yard| units::build(planner, yard, counter));
    Some(Advice::new(Concern::War(Danger::Unmatched(menace, counter)), orders.unwrap_or_default(), "info build"))
}
