//! Tearing a sector down and building it up, and the work and materials that any building takes.

use super::math;
use crate::config::{Config, ItemCounts};
use crate::world::{Dice, Sector, Stock};

/// Work is reckoned in points. One percent of a sector or unit takes as many as its type's `work`.
pub const POINTS_PER_AVAIL: i32 = 100;
/// Tearing down goes this many times as fast as building.
const TEARING_SPEED: i32 = 4;
const TEARING_DOLLARS_PER_PERCENT: f64 = 0.25;

/// What a spell of building left over, and what it cost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Built {
    /// The work that there was no use for, in avail.
    pub work_left: f64,
    pub dollars: f64,
}

pub fn is_unfinished(sector: &Sector) -> bool {
    sector.efficiency.room() > 0 || sector.new_designation != sector.designation
}

/// Spends up to `work` avail, which is not taken from the sector's own, on tearing it down if it is to become
/// something else, and then on building it up. Store the result with `sectors::change`: its type may be new.
pub fn build(config: &Config, dice: &mut Dice, sector: &mut Sector, work: i32) -> Built {
    let mut points = work.saturating_mul(POINTS_PER_AVAIL);
    let mut dollars = 0.0;
    if sector.new_designation != sector.designation {
        let work = config.tables.sector(sector.designation).work.get();
        let possible = percent_for(points.saturating_mul(TEARING_SPEED), work);
        let percent = possible.min(sector.efficiency.get());
        sector.efficiency -= percent;
        if possible > percent {
            sector.designation = sector.new_designation;
        }
        points -= dice.round(f64::from(percent * work) / f64::from(TEARING_SPEED));
        dollars += f64::from(percent) * TEARING_DOLLARS_PER_PERCENT;
    }
    if sector.new_designation == sector.designation {
        let sector_type = config.tables.sector(sector.designation);
        let planned = percent_for(points, sector_type.work.get()).min(sector.efficiency.room());
        let percent = use_materials(dice, &mut sector.stock, &sector_type.materials, planned);
        sector.efficiency += percent;
        points -= percent * sector_type.work.get();
        dollars += f64::from(percent) * f64::from(sector_type.cost) / 100.0;
    }
    Built { work_left: f64::from(points) / f64::from(POINTS_PER_AVAIL), dollars }
}

/// Has a sector build with half its avail, as it does at an update. Returns the cost in dollars.
pub fn build_with_avail(config: &Config, dice: &mut Dice, sector: &mut Sector) -> f64 {
    let half = sector.avail.get() / 2;
    let built = build(config, dice, sector, half);
    sector.avail -= half - math::floor(built.work_left);
    built.dollars
}

/// How many percent of efficiency some points of work pay for. A type that takes no work has no limit.
pub fn percent_for(points: i32, work: i32) -> i32 {
    points.checked_div(work).unwrap_or(i32::MAX)
}

/// Takes the materials for as many of the `planned` percent as the stock covers, and returns how many that is.
pub fn use_materials(dice: &mut Dice, stock: &mut Stock, materials: &ItemCounts, planned: i32) -> i32 {
    let percent = materials.listed().map(|(item, whole)| 100 * stock[item].get() / whole).fold(planned, i32::min);
    for (item, whole) in materials.listed() {
        stock[item] -= dice.round(f64::from(whole * percent) / 100.0);
    }
    percent
}
