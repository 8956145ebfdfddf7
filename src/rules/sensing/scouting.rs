//! What scouts find out about a foreign land unit.

use crate::config::{Ability, Item, UnitType};
use crate::rules::Game;
use crate::rules::core::units::{self, Label};
use crate::rules::core::{math, sightings};
use crate::world::{CountryId, Place, SeenUnit, Source, UnitId, World};

/// When the observer's value and the unit's visibility add up to this, the unit is sure to be seen.
const SURE_SIGHTING: f64 = 10.0;
/// When the observer's value and the unit's visibility add up to this, every detail is sure to be made out.
const SURE_DETAIL: f64 = 20.0;
const RECON_BONUS: i32 = 2;
const EFFICIENCY_BLUR: i32 = 5;
const MILITARY_BLUR: i32 = 10;
/// The tech that is reported is off by up to this much.
const TECH_BLUR: i32 = 20;

/// What scouts made of a land unit. A report holds only what the observer may know.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScoutReport {
    pub unit: Label,
    pub details: Option<Details>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Details {
    pub efficiency: i32,
    pub military: i32,
    pub tech: Option<i32>,
}

impl ScoutReport {
    /// What there is to remember of the report, which was made of `owner`'s unit at a place.
    pub fn sighting(self, world: &World, owner: CountryId, at: Place, source: Source) -> SeenUnit {
        SeenUnit {
            efficiency: self.details.map(|details| details.efficiency),
            military: self.details.map(|details| details.military),
            tech: self.details.and_then(|details| details.tech),
            ..sightings::unit(world, self.unit, at, source).owned_by(owner)
        }
    }
}

pub fn scout_value(world: &World, id: UnitId) -> i32 {
    let value = math::floor(f64::from(world.stats(id).sight) * world.units[id].efficiency.fraction());
    if world.can(id, Ability::Recon) { value + RECON_BONUS } else { value }
}

/// Whether an observer of this scout value never overlooks a unit of a type.
pub fn is_sure_to_see(scout_value: i32, unit_type: &UnitType) -> bool {
    f64::from(scout_value + i32::from(unit_type.stats.visibility)) >= SURE_SIGHTING
}

/// What an observer of this scout value makes of a unit. `None` if it goes unseen.
pub fn observe(game: &mut Game, scout_value: i32, id: UnitId) -> Option<ScoutReport> {
    let (unit, label) = (game.units[id].clone(), units::label(game, id));
    let clarity = f64::from(scout_value + i32::from(game.stats(id).visibility));
    let dice = &mut game.dice;
    if !dice.chance(clarity / SURE_SIGHTING) {
        return None;
    }
    let details = dice.chance(clarity / SURE_DETAIL).then(|| Details {
        efficiency: math::approximate(unit.efficiency.get(), EFFICIENCY_BLUR),
        military: math::approximate(unit.cargo[Item::Military].get(), MILITARY_BLUR),
        tech: dice
            .chance(clarity / SURE_DETAIL)
            .then(|| (unit.tech.get() + dice.roll(2 * TECH_BLUR) - TECH_BLUR).max(0)),
    });
    Some(ScoutReport { unit: label, details })
}
