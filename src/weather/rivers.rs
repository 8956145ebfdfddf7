//! Where rivers run: rain flows downhill to the sea, and gathers on the way.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use crate::config::Designation;
use crate::world::{Place, World};

/// Gives every sector the river that the terrain calls for, or none. Land with a sanctuary has at least one.
pub fn derive_rivers(world: &mut World) {
    let grid = world.grid;
    let mut drained = vec![0; grid.sector_count()];
    for Flow { from, to } in drainage(world).into_iter().rev() {
        drained[grid.index(from)] += 1;
        if let Some(to) = to {
            drained[grid.index(to)] += drained[grid.index(from)];
        }
    }
    for (at, sectors) in grid.places().zip(drained) {
        set_river(world, at, sectors);
    }
    for homeland in homelands(world) {
        ensure_river(world, &homeland);
    }
}

/// Gives land that is too small or too thin to gather a river the smallest there is, in its lowest sector.
pub fn ensure_river(world: &mut World, land: &[Place]) {
    let is_dry = land.iter().all(|&at| world.sectors[at].river == 0);
    if is_dry && let Some(&lowest) = land.iter().min_by_key(|&&at| world.sectors[at].elevation) {
        set_river(world, lowest, world.config.weather.river_min_sectors);
    }
}

fn set_river(world: &mut World, at: Place, sectors_drained: i32) {
    let settings = &world.config.weather;
    let has_river = sectors_drained >= settings.river_min_sectors;
    let discharge = if has_river { sectors_drained.saturating_mul(settings.river_per_sector) } else { 0 };
    if world.sectors[at].river != discharge {
        world.sectors.edit(at, |sector| sector.river.set(discharge));
    }
}

/// Where one land sector's water goes.
struct Flow {
    from: Place,
    /// The sector that the water runs into. `None` is the sea.
    to: Option<Place>,
}

/// The flow from every land sector, each listed after the one that it runs into.
///
/// Imagine the sea rising: each sector drains the way that the flood first reached it. That is downhill where there
/// is a slope, the shortest way across a plain, and over the lowest point of a hollow's rim.
fn drainage(world: &World) -> Vec<Flow> {
    let grid = world.grid;
    let elevation = |at: Place| world.sectors[at].elevation;
    let mut flows: Vec<Flow> = outlets(world).into_iter().map(|from| Flow { from, to: None }).collect();
    let mut reached: Vec<bool> = grid.places().map(|at| !is_land(world, at)).collect();
    // By water level and then by position in `flows`, so that a plain floods evenly.
    let mut shore = BinaryHeap::new();
    for (number, flow) in flows.iter().enumerate() {
        reached[grid.index(flow.from)] = true;
        shore.push(Reverse((elevation(flow.from), number)));
    }
    while let Some(Reverse((level, number))) = shore.pop() {
        let to = flows[number].from;
        for from in grid.neighbours(to) {
            if !std::mem::replace(&mut reached[grid.index(from)], true) {
                shore.push(Reverse((level.max(elevation(from)), flows.len())));
                flows.push(Flow { from, to: Some(to) });
            }
        }
    }
    flows
}

/// Where water leaves the land: the coast, or the lowest sector of a world that has no sea.
fn outlets(world: &World) -> Vec<Place> {
    let land = || world.grid.places().filter(|&at| is_land(world, at));
    let by_the_sea = |&at: &Place| !world.grid.neighbours(at).into_iter().all(|next| is_land(world, next));
    let coast: Vec<Place> = land().filter(by_the_sea).collect();
    if coast.is_empty() { land().min_by_key(|&at| world.sectors[at].elevation).into_iter().collect() } else { coast }
}

/// Each stretch of connected land that holds a sanctuary.
fn homelands(world: &World) -> Vec<Vec<Place>> {
    let mut seen = BTreeSet::new();
    let sanctuaries = world.sectors.iter().filter(|sector| sector.designation == Designation::SANCTUARY);
    let explore = |sanctuary: Place| {
        let mut land = Vec::new();
        let mut unexplored = vec![sanctuary];
        while let Some(at) = unexplored.pop() {
            if is_land(world, at) && seen.insert(at) {
                land.push(at);
                unexplored.extend(world.grid.neighbours(at));
            }
        }
        land
    };
    sanctuaries.map(|sector| sector.at).map(explore).filter(|land| !land.is_empty()).collect()
}

fn is_land(world: &World, at: Place) -> bool {
    !world.sectors[at].designation.is_water()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Config;
    use crate::world::Dice;

    /// A round island about 16,8, whose elevation depends on the distance from there.
    fn island(settings: &str, radius: i32, elevation: impl Fn(i32) -> i32) -> World {
        let config = Config::for_test(&format!("[world]\nwidth = 32\nheight = 16\n[weather]\n{settings}"));
        let mut world = World::blank(config, Dice::new(1));
        let (grid, centre) = (world.grid, world.grid.place(16, 8));
        for at in grid.within(centre, radius) {
            raise(&mut world, at, elevation(grid.distance(centre, at)));
        }
        world
    }

    fn raise(world: &mut World, at: Place, elevation: i32) {
        world.sectors.edit(at, |sector| {
            sector.designation = Designation::WILDERNESS;
            sector.elevation.set(elevation);
        });
    }

    /// With these settings a sector's river is the number of sectors that it drains.
    const COUNTING: &str = "river_min_sectors = 1\nriver_per_sector = 1";

    #[test]
    fn a_valley_gathers_a_river_that_grows_towards_the_sea() {
        let mut world = island("", 4, |_| 90);
        let valley = [16, 18, 20, 22, 24].map(|x| world.grid.place(x, 8));
        for (at, elevation) in valley.into_iter().zip([50, 40, 30, 20, 10]) {
            raise(&mut world, at, elevation);
        }
        derive_rivers(&mut world);
        let discharges = valley.map(|at| world.sectors[at].river.get());
        assert!(discharges[0] >= 4 * 15 && discharges.is_sorted_by(|above, below| above < below), "{discharges:?}");
        assert!(
            world.sectors.iter().all(|sector| sector.river == 0 || sector.river >= 45 && sector.river.get() % 15 == 0)
        );
    }

    #[test]
    fn hills_plains_and_hollows_all_drain_to_the_sea() {
        for slope in [-10, 0, 10] {
            let mut world = island(COUNTING, 5, |distance| 60 + slope * distance);
            derive_rivers(&mut world);
            let (grid, centre) = (world.grid, world.grid.place(16, 8));
            let coast = grid.places().filter(|&at| grid.distance(centre, at) == 5);
            let outflow: i32 = coast.map(|at| world.sectors[at].river.get()).sum();
            assert_eq!(outflow as usize, grid.within(centre, 5).count());
        }
    }

    #[test]
    fn a_world_without_sea_drains_to_its_lowest_sector() {
        let mut world = island(COUNTING, 100, |distance| 1 + distance);
        derive_rivers(&mut world);
        assert_eq!(world.sectors[world.grid.place(16, 8)].river, 32 * 16 / 2);
    }

    #[test]
    fn a_small_island_has_a_river_only_if_a_country_starts_there() {
        let mut world = island("", 1, |distance| 20 - distance);
        let rivers = |world: &World| world.sectors.iter().map(|sector| sector.river.get()).sum::<i32>();
        let centre = world.grid.place(16, 8);
        world.sectors.edit(centre, |sector| sector.river.set(500));
        derive_rivers(&mut world);
        assert_eq!(rivers(&world), 0);
        world.sectors.edit(centre, |sector| sector.designation = Designation::SANCTUARY);
        derive_rivers(&mut world);
        assert_eq!(rivers(&world), 45);
    }
}
