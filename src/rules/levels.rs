//! What follows from a country's technology, research, education and happiness.

use super::math;
use crate::config::{Level, UnitKind};
use crate::world::{CountryId, Status, World};

/// A country knows of the types whose tech is up to this multiple of its own.
const FORESIGHT: f64 = 1.25;
/// What a deity's tech and research count as, after foresight.
const DEITY_KNOWLEDGE: i32 = 1000;
/// Nukes need no research unless `drnuke_const` is above this.
const LEAST_NUKE_RESEARCH_RATE: f64 = 0.001;

/// The level up to which a country can look ahead.
pub fn foreseen(world: &World, id: CountryId, level: Level) -> i32 {
    let country = &world.countries[id];
    if country.status == Status::Deity { DEITY_KNOWLEDGE } else { math::truncate(FORESIGHT * country.levels[level]) }
}

/// The highest tech among the types of one kind that a country knows of.
pub fn known_tech(world: &World, id: CountryId, kind: UnitKind) -> i32 {
    foreseen(world, id, Level::Technology).min(research_limit(world, id, kind))
}

/// The highest tech that a country's research lets it know of. It limits only nukes.
pub fn research_limit(world: &World, id: CountryId, kind: UnitKind) -> i32 {
    let rate = world.config.building.drnuke_const;
    if kind == UnitKind::Nuke && rate > LEAST_NUKE_RESEARCH_RATE {
        math::truncate(f64::from(foreseen(world, id, Level::Research)) / rate)
    } else {
        i32::MAX
    }
}
