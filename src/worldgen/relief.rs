//! Elevations. Random hills decide only the order of a land mass's sectors; the heights come from a fixed ladder,
//! so that land masses of one kind and size have the same heights, and with them the same resources.

use super::Land;
use super::overlay::{DistanceMap, Overlay};
use super::plan::Plan;
use crate::config::Designation;
use crate::weather::{Noise, Point};
use crate::world::{Dice, Place};

const DEEPEST_SEA: i32 = -127;
const LOWEST_LAND: i32 = 1;
const CAPITAL: i32 = 36;
const HIGHEST_WILDERNESS: i32 = 97;
const LOWEST_MOUNTAIN: i32 = 98;
const HIGHEST_MOUNTAIN: i32 = 127;

const CAPITAL_SECTORS: usize = 2;
/// How much the sea deepens with each sector from land, on average.
const SEA_SLOPE: f64 = 16.0;
/// A hill's width, as a share of a continent's.
const HILL_SHARE: f64 = 0.4;
/// The least width of a hill, in sectors. Narrower hills would not be smooth.
const NARROWEST_HILL: f64 = 3.0;

pub fn designation(elevation: i32) -> Designation {
    match elevation {
        ..LOWEST_LAND => Designation::SEA,
        LOWEST_LAND..LOWEST_MOUNTAIN => Designation::WILDERNESS,
        LOWEST_MOUNTAIN.. => Designation::MOUNTAIN,
    }
}

pub fn elevations(plan: &Plan, land: &Land, dice: &mut Dice) -> Overlay<i32> {
    let grid = plan.grid;
    let hills = Hills::new(plan, dice);
    let from_land = DistanceMap::around(grid, &land.masses().collect::<Vec<_>>()).distance;
    let sea: Vec<Place> = grid.places().filter(|&at| from_land[at] > 0).collect();
    let from_sea = DistanceMap::around(grid, &[&sea]).distance;

    let mut elevations = Overlay::filled(grid, CAPITAL);
    for at in sea {
        let depth = SEA_SLOPE * f64::from(from_land[at]) * (1.0 - hills.height(at) / 2.0);
        elevations[at] = (-depth as i32).clamp(DEEPEST_SEA, 0);
    }
    let continents = land.continents.iter().map(|continent| (continent.len(), &continent[CAPITAL_SECTORS..]));
    let islands = land.islands.iter().map(|island| (island.len(), &island[..]));
    for (size, sectors) in continents.chain(islands) {
        let height = |at: Place| hills.height(at) + f64::from(from_sea[at]) / hills.width;
        let mut ranked: Vec<(f64, Place)> = sectors.iter().map(|&at| (height(at), at)).collect();
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        for ((_, at), elevation) in ranked.into_iter().zip(ladder(plan, size, sectors.len())) {
            elevations[at] = elevation;
        }
    }
    elevations
}

/// The elevations, lowest first, for `rungs` sectors of a land mass of `size`.
fn ladder(plan: &Plan, size: usize, rungs: usize) -> impl Iterator<Item = i32> {
    let mountains_in = |size: usize| plan.mountain_percent * size / 100;
    let mountains = mountains_in(size).min(rungs);
    // Only the largest land mass that there could be has the highest peak.
    let most_mountains = mountains_in(plan.continent_size.max(plan.largest_island()));
    let lowland = rungs - mountains;
    let wilderness = (0..lowland).map(move |rank| between(LOWEST_LAND, HIGHEST_WILDERNESS, rank, lowland - 1));
    wilderness.chain((1..=mountains).map(move |rank| between(LOWEST_MOUNTAIN, HIGHEST_MOUNTAIN, rank, most_mountains)))
}

/// `step` of `steps` equal steps from `low` to `high`, rounded.
fn between(low: i32, high: i32, step: usize, steps: usize) -> i32 {
    low + (f64::from(high - low) * step as f64 / steps.max(1) as f64).round() as i32
}

/// Smooth random ground, under land and sea alike.
struct Hills {
    width: f64,
    broad: Noise,
    fine: Noise,
}

impl Hills {
    fn new(plan: &Plan, dice: &mut Dice) -> Hills {
        let width = ((plan.continent_size as f64).sqrt() * HILL_SHARE).max(NARROWEST_HILL);
        Hills { width, broad: Noise::random(plan.grid, width, dice), fine: Noise::random(plan.grid, width / 2.0, dice) }
    }

    /// The height of the ground in a sector, which is mostly between -1 and 1.
    fn height(&self, at: Place) -> f64 {
        let point = Point::centre_of(at);
        self.broad.at(point) + self.fine.at(point) / 2.0
    }
}
