//! What follows from a country's technology, research, education and happiness.

use super::{math, sectors};
use crate::config::{Config, Designation, Level, UnitKind, UnitType};
use crate::world::{Country, CountryId, Status, World};

/// A country knows of the types whose tech is up to this multiple of its own.
const FORESIGHT: f64 = 1.25;
/// What a deity's tech and research count as, after foresight.
const DEITY_KNOWLEDGE: i32 = 1000;
/// Nukes need no research unless `drnuke_const` is above this.
const LEAST_NUKE_RESEARCH_RATE: f64 = 0.001;
/// People are content without happiness up to this tech, and want a point for each further step of the same size.
const TECH_PER_HAPPINESS: f64 = 40.0;
const EDUCATION_PER_HAPPINESS: f64 = 3.0;
/// What tech and research each count for in an outbreak of plague before any is gained.
pub const PLAGUE_BASE: f64 = 100.0;

/// The level up to which a country can look ahead.
pub fn foreseen(world: &World, id: CountryId, level: Level) -> i32 {
    let country = &world.countries[id];
    if country.status == Status::Deity { DEITY_KNOWLEDGE } else { math::truncate(FORESIGHT * country.levels[level]) }
}

/// The highest tech among the types of one kind that a country knows of.
pub fn known_tech(world: &World, id: CountryId, kind: UnitKind) -> i32 {
    foreseen(world, id, Level::Technology).min(research_limit(world, id, kind))
}

/// The highest tech that a country's research lets it know of. Research limits only nukes.
pub fn research_limit(world: &World, id: CountryId, kind: UnitKind) -> i32 {
    let research = f64::from(foreseen(world, id, Level::Research));
    research_per_tech(world.config, kind).map_or(i32::MAX, |rate| math::truncate(research / rate))
}

/// The research that each point of tech in a kind of unit takes. `None` if that kind takes none.
pub fn research_per_tech(config: &Config, kind: UnitKind) -> Option<f64> {
    let rate = config.building.drnuke_const;
    (kind == UnitKind::Nuke && rate > LEAST_NUKE_RESEARCH_RATE).then_some(rate)
}

/// The research that building a nuke of this type takes.
pub fn research_needed(config: &Config, nuke_type: &UnitType) -> i32 {
    math::ceil(f64::from(nuke_type.tech) * config.building.drnuke_const)
}

/// The factor by which tech scales an ability: a quarter at tech 0, rising towards 1.
pub fn exact_tech_factor(tech: f64) -> f64 {
    (50.0 + tech) / (200.0 + tech)
}

/// How far tech's dirt outweighs research's hygiene. Higher is worse.
pub fn plague_factor(config: &Config, country: &Country) -> f64 {
    if config.options.no_plague {
        return 0.0;
    }
    (country.tech() + PLAGUE_BASE) / (country.levels[Level::Research] + PLAGUE_BASE)
}

/// The happiness below which a country's people may grow disloyal. The figure can be negative.
pub fn happiness_needed(country: &Country) -> f64 {
    (country.tech() - TECH_PER_HAPPINESS) / TECH_PER_HAPPINESS
        + country.levels[Level::Education] / EDUCATION_PER_HAPPINESS
}

/// How many civilians, and how many uncompensated workers, one of the country's finished sectors of a type holds.
pub fn max_population(config: &Config, country: &Country, designation: Designation) -> i32 {
    sectors::population_limit(config, config.tables.sector(designation), 100, country.levels[Level::Research])
}

/// The most people who can breed for one update at this rate without passing a limit.
pub fn safe_population(config: &Config, limit: i32, birth_rate: f64) -> i32 {
    math::floor(f64::from(limit) / (1.0 + birth_rate * config.time.etus()))
}

/// The [`exact_tech_factor`] of a tech rounded down to a whole level, as ranges and speeds use it.
pub fn tech_factor(tech: f64) -> f64 {
    exact_tech_factor(tech.trunc())
}
