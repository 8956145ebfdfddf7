//! Making a fair world: every country gets the same land, in a different shape. [`start`] sets a new game up on it.
//!
//! Capitals are spread out, a continent grows around each, and islands grow in the sea nearest to each continent. All
//! of that is a sketch, which may be thrown away. Only land that fits gets elevations and is written.

mod capitals;
mod continents;
mod growth;
mod islands;
mod no_room;
mod overlay;
mod plan;
mod relief;
mod resources;
pub mod start;

pub use no_room::NoRoom;

use crate::config::Designation;
use crate::weather::{derive_rivers, ensure_river};
use crate::world::{Dice, Place, World};
use continents::Reach;
use overlay::Overlay;
use plan::Plan;

const TRIES: usize = 10;
/// If islands are cut short, the best of this many maps is taken.
const MAPS_COMPARED: usize = 3;

/// What the maker of a game needs to know of its new map.
#[derive(Debug, PartialEq)]
pub struct Terrain {
    /// The capital of each continent, in the order of their numbers. The sector east of each is land too.
    pub capitals: Vec<Place>,
    /// How many island sectors there was no room for, in the whole world.
    pub missing_island_sectors: usize,
}

/// What the generator is busy with. The first two come again if the land does not fit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Continents,
    Islands,
    Relief,
    Resources,
    Rivers,
}

impl Stage {
    pub const COUNT: usize = Stage::Rivers as usize + 1;
}

/// A function that is told as each stage of the generator begins.
pub type Watcher<'a> = &'a dyn Fn(Stage);

/// A continent or an island: its sectors, in the order in which they grew.
type LandMass = Vec<Place>;

struct Land {
    /// The continents, each of which begins with its two capital sectors.
    continents: Vec<LandMass>,
    islands: Vec<LandMass>,
    missing_island_sectors: usize,
}

impl Land {
    fn masses(&self) -> impl Iterator<Item = &LandMass> {
        self.continents.iter().chain(&self.islands)
    }
}

/// Gives a blank world the land that its settings ask for. If that does not fit, the world stays blank.
pub fn generate(world: &mut World, seed: u64, watch: Watcher) -> Result<Terrain, NoRoom> {
    let plan = Plan::new(&world.config.world);
    let dice = &mut Dice::new(seed);
    let land = fit_land(&plan, dice, watch).ok_or_else(|| NoRoom::new(&plan))?;
    watch(Stage::Relief);
    let elevations = relief::elevations(&plan, &land, dice);
    watch(Stage::Resources);
    write(world, &land, &elevations);
    watch(Stage::Rivers);
    derive_rivers(world);
    for continent in &land.continents {
        ensure_river(world, continent);
    }
    Ok(Terrain {
        capitals: land.continents.iter().map(|continent| continent[0]).collect(),
        missing_island_sectors: land.missing_island_sectors,
    })
}

fn fit_land(plan: &Plan, dice: &mut Dice, watch: Watcher) -> Option<Land> {
    if plan.is_hopeless() {
        return None;
    }
    // Free growth gives the more natural coasts, but in a crowded world one continent may choke another.
    let tries = [Reach::Anywhere, Reach::NearCapital].into_iter().cycle().take(TRIES);
    let mut compromises = Vec::new();
    for land in tries.filter_map(|reach| sketch_land(plan, reach, dice, watch)).take(MAPS_COMPARED) {
        if land.missing_island_sectors == 0 {
            return Some(land);
        }
        compromises.push(land);
    }
    compromises.into_iter().min_by_key(|land| land.missing_island_sectors)
}

fn sketch_land(plan: &Plan, reach: Reach, dice: &mut Dice, watch: Watcher) -> Option<Land> {
    watch(Stage::Continents);
    let capitals = capitals::spread(plan.grid, plan.countries, dice);
    let continents = continents::grow(plan, &capitals, reach, dice)?;
    watch(Stage::Islands);
    let islands = islands::grow(plan, &continents, dice)?;
    let planned = plan.countries * plan.islands * plan.island_size();
    let missing_island_sectors = planned - islands.iter().map(Vec::len).sum::<usize>();
    Some(Land { continents, islands, missing_island_sectors })
}

fn write(world: &mut World, land: &Land, elevations: &Overlay<i32>) {
    let grid = world.grid;
    for at in grid.places() {
        world.sectors.edit(at, |sector| {
            sector.elevation.set(elevations[at]);
            sector.designation = relief::designation(elevations[at]);
            sector.new_designation = sector.designation;
            sector.coastal =
                grid.surroundings(at).any(|near| relief::designation(elevations[near]) == Designation::SEA);
            resources::set_from_elevation(sector);
        });
    }
    for (number, mass) in (1..).zip(land.masses()) {
        for &at in mass {
            world.sectors.edit(at, |sector| sector.deity_territory.set(number));
        }
    }
}

/// One of the positions in a list of `length`, at random.
fn pick(dice: &mut Dice, length: usize) -> usize {
    (dice.fraction() * length as f64) as usize
}

#[cfg(test)]
mod tests;
