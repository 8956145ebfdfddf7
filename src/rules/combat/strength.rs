//! What sectors and land units are worth in a fight.

use crate::config::{Config, Designation, Infrastructure, Percent};
use crate::world::Sector;

/// A mountain is this strong before anything is built on it.
const BARE_MOUNTAIN_STRENGTH: f64 = 2.0;

/// How far a sector's defenses are built: its efficiency, unless the game has defense infrastructure.
pub fn defense_level(config: &Config, sector: &Sector) -> Percent {
    if config.tables.infrastructure(Infrastructure::Defense).enabled { sector.defense } else { sector.efficiency }
}

/// What a sector multiplies its defenders by, and divides a hit by.
pub fn sector_strength(config: &Config, sector: &Sector) -> f64 {
    let bare = if sector.designation == Designation::MOUNTAIN { BARE_MOUNTAIN_STRENGTH } else { 1.0 };
    bare + (config.tables.sector(sector.designation).defense - bare) * defense_level(config, sector).fraction()
}
