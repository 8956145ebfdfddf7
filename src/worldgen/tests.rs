use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::config::{Config, Resource};
use crate::world::{CountryId, Direction, Sector};

/// `settings` are the keys of `[world]`, separated by commas.
fn blank(settings: &str) -> World {
    World::blank(Config::for_test(&format!("[world]\n{}", settings.replace(", ", "\n"))), Dice::new(0))
}

struct Map {
    world: World,
    terrain: Terrain,
    /// As `deity_territory` numbers them, less one.
    masses: Vec<Vec<Place>>,
}

impl Map {
    fn new(settings: &str, seed: u64) -> Map {
        Map::try_new(settings, seed).unwrap_or_else(|error| panic!("{settings}, seed {seed}: {error}"))
    }

    fn try_new(settings: &str, seed: u64) -> Result<Map, NoRoom> {
        let mut world = blank(settings);
        let terrain = generate(&mut world, seed, &|_| ())?;
        let settings = &world.config.world;
        let mut masses = vec![Vec::new(); (settings.countries * (1 + settings.islands_per_country)) as usize];
        for sector in world.sectors.iter().filter(|sector| sector.deity_territory > 0) {
            masses[sector.deity_territory.get() as usize - 1].push(sector.at);
        }
        Ok(Map { world, terrain, masses })
    }

    fn continents(&self) -> &[Vec<Place>] {
        &self.masses[..self.terrain.capitals.len()]
    }

    fn islands(&self) -> &[Vec<Place>] {
        &self.masses[self.terrain.capitals.len()..]
    }

    fn distance(&self, a: &[Place], b: &[Place]) -> i32 {
        a.iter().flat_map(|&a| b.iter().map(move |&b| self.world.grid.distance(a, b))).min().unwrap()
    }

    fn elevations(&self, mass: &[Place]) -> Vec<i32> {
        let mut elevations: Vec<i32> = mass.iter().map(|&at| self.world.sectors[at].elevation.get()).collect();
        elevations.sort_unstable();
        elevations
    }

    fn mean_elevation(&self, filter: impl Fn(&Sector) -> bool) -> f64 {
        let chosen: Vec<&Sector> = self.world.sectors.iter().filter(|sector| filter(sector)).collect();
        chosen.iter().map(|sector| sector.elevation.real()).sum::<f64>() / chosen.len() as f64
    }

    /// Everything that must hold of any world.
    fn check(&self) {
        self.check_continents();
        self.check_islands();
        self.check_connections();
        self.check_distances();
        self.check_sectors();
    }

    fn check_continents(&self) {
        let (world, settings) = (&self.world, &self.world.config.world);
        assert_eq!(self.terrain.capitals.len(), settings.countries as usize);
        for (continent, &capital) in self.continents().iter().zip(&self.terrain.capitals) {
            assert_eq!(continent.len(), settings.continent_size as usize);
            for at in [capital, world.grid.step(capital, Direction::Right)] {
                assert!(continent.contains(&at));
                assert_eq!(world.sectors[at].elevation, 36);
            }
            assert_eq!(self.elevations(continent), self.elevations(&self.masses[0]));
            assert!(continent.iter().any(|&at| world.sectors[at].river >= 45));
        }
    }

    fn check_islands(&self) {
        let settings = &self.world.config.world;
        let average = settings.island_size.unwrap_or(settings.continent_size / 2) as usize;
        let mut spheres = vec![Vec::new(); self.continents().len()];
        for island in self.islands() {
            assert!((1..=2 * average).contains(&island.len()));
            let sphere = self.sphere_of(island[0]);
            assert!(island.iter().all(|&at| self.sphere_of(at) == sphere));
            spheres[sphere].push(self.elevations(island));
        }
        assert!(spheres.iter().all(|islands| *islands == spheres[0]));
        let sectors: usize = self.islands().iter().map(Vec::len).sum();
        assert_eq!(sectors + self.terrain.missing_island_sectors, average * self.islands().len());
    }

    fn sphere_of(&self, at: Place) -> usize {
        let mut distances: Vec<_> = self.continents().iter().map(|land| self.distance(&[at], land)).zip(0..).collect();
        distances.sort_unstable();
        assert!(distances.get(1).is_none_or(|second| second.0 > distances[0].0), "{at:?} is in no sphere");
        distances[0].1
    }

    fn check_connections(&self) {
        for mass in &self.masses {
            let (mut unreached, mut next): (BTreeSet<Place>, _) = (mass.iter().copied().collect(), vec![mass[0]]);
            while let Some(at) = next.pop() {
                if unreached.remove(&at) {
                    next.extend(self.world.grid.neighbours(at));
                }
            }
            assert!(unreached.is_empty());
        }
    }

    fn check_distances(&self) {
        let (settings, continents) = (&self.world.config.world, self.continents().len());
        for (later, mass) in self.masses.iter().enumerate() {
            for (earlier, other) in self.masses[..later].iter().enumerate() {
                let sea = match (earlier < continents, later < continents) {
                    (true, true) => settings.continent_distance,
                    (false, false) if settings.islands_may_touch => 0,
                    _ => settings.island_distance,
                };
                assert!(self.distance(mass, other) > sea);
            }
        }
    }

    fn check_sectors(&self) {
        let is_sea = |at: Place| self.world.sectors[at].designation == Designation::SEA;
        for sector in self.world.sectors.iter() {
            let expected = match sector.elevation.get() {
                ..=0 => Designation::SEA,
                1..=97 => Designation::WILDERNESS,
                _ => Designation::MOUNTAIN,
            };
            assert_eq!((sector.designation, sector.new_designation), (expected, expected));
            assert_eq!(sector.deity_territory == 0, is_sea(sector.at));
            assert_eq!(sector.coastal, self.world.grid.surroundings(sector.at).any(is_sea));
            assert!(sector.owner == CountryId::NOBODY && sector.efficiency == 0 && !sector.is_peopled());
            assert!(!is_sea(sector.at) || sector.river == 0 && sector.resources[Resource::Fertility] >= 41);
        }
    }
}

#[test]
fn every_kind_of_world_is_fair() {
    for settings in [
        "",
        "spike = 100, mountains = 20",
        "spike = 0, mountains = 100",
        "countries = 1",
        "countries = 24, continent_size = 12",
        "countries = 5, continent_size = 2",
        "countries = 4, islands_per_country = 6, island_size = 5, islands_may_touch = true, island_distance = 2",
        "countries = 3, continent_distance = 9, island_distance = 3",
        "continent_size = 90, continent_distance = 0, island_distance = 0",
        "width = 200, height = 2, countries = 3",
        "width = 4, height = 2, countries = 1, continent_size = 4, islands_per_country = 0",
    ] {
        for seed in 0..4 {
            Map::new(settings, seed).check();
        }
    }
}

#[test]
fn a_seed_always_gives_the_same_world() {
    let (first, again, other) = (Map::new("", 1), Map::new("", 1), Map::new("", 2));
    assert!(first.world.sectors.iter().eq(again.world.sectors.iter()));
    assert_eq!(first.terrain, again.terrain);
    assert_ne!(first.masses, other.masses);
    assert_eq!(first.world.dice, Dice::new(0), "the game's own dice are not used");
}

#[test]
fn the_default_world_has_room_for_whole_islands() {
    assert!((0..30).all(|seed| Map::new("", seed).terrain.missing_island_sectors == 0));
}

#[test]
fn capitals_are_nearly_as_far_apart_as_they_can_be() {
    let grid = blank("").grid;
    let closest = |count: usize| {
        let capitals = capitals::spread(grid, count, &mut Dice::new(count as u64));
        let pairs = (0..count).flat_map(|a| (0..a).map(move |b| (a, b)));
        pairs.map(|(a, b)| grid.distance(capitals[a], capitals[b])).min().unwrap()
    };
    assert_eq!([2, 3].map(closest), [24, 16], "the best that there is");
    for count in 4..=40 {
        let closest = closest(count);
        // Places that are d apart each have a hexagon of 3d²/4 sectors to themselves.
        let limit = (4 * grid.sector_count() / (3 * count)).isqrt() as f64;
        assert!(f64::from(closest) >= 0.75 * limit, "{count} capitals are {closest} apart, of at most {limit}");
    }
}

#[test]
fn land_runs_across_both_edges_of_the_world() {
    let masses: Vec<Vec<Place>> = (0..4).flat_map(|seed| Map::new("", seed).masses).collect();
    assert!(masses.iter().any(|mass| mass.iter().any(|at| at.x() == 0) && mass.iter().any(|at| at.x() == 63)));
    assert!(masses.iter().any(|mass| mass.iter().any(|at| at.y() == 0) && mass.iter().any(|at| at.y() == 31)));
}

#[test]
fn spike_lengthens_the_coast() {
    let coast = |spike: i32| {
        let map =
            Map::new(&format!("countries = 2, continent_size = 100, islands_per_country = 0, spike = {spike}"), 1);
        map.masses.concat().into_iter().filter(|&at| map.world.sectors[at].coastal).count()
    };
    assert!(coast(0) < 85 && coast(0) < coast(50) && coast(50) < coast(100) && coast(100) > 190);
}

#[test]
fn islands_vary_in_size() {
    let map = Map::new("countries = 2, islands_per_country = 8, island_size = 6", 1);
    assert!(map.islands().iter().map(Vec::len).collect::<BTreeSet<_>>().len() > 3);
    assert_eq!(map.terrain.missing_island_sectors, 0);
}

#[test]
fn islands_that_lack_room_are_cut_short_alike() {
    let map = Map::new("island_size = 200", 1);
    map.check();
    assert!(map.terrain.missing_island_sectors > 0);
}

#[test]
fn elevations_climb_a_fixed_ladder() {
    let map = Map::new("continent_size = 10, island_size = 8, mountains = 25", 1);
    assert_eq!(map.elevations(&map.continents()[0]), [1, 20, 36, 36, 39, 59, 78, 97, 105, 113]);
    assert_eq!(map.elevations(&map.islands()[0]), [1, 20, 39, 59, 78, 97, 105, 113]);
    let map = Map::new("continent_size = 3", 1);
    assert_eq!(map.elevations(&map.continents()[0]), [1, 36, 36]);
}

#[test]
fn land_rises_and_the_sea_deepens_away_from_the_coast() {
    let map = Map::new("countries = 3, continent_size = 80", 1);
    let is_land = |sector: &Sector| sector.elevation > 0;
    let by_land =
        |sector: &Sector| map.world.grid.neighbours(sector.at).iter().any(|&at| is_land(&map.world.sectors[at]));
    let inland = map.mean_elevation(|sector| !sector.coastal);
    let coast = map.mean_elevation(|sector| is_land(sector) && sector.coastal);
    let shallows = map.mean_elevation(|sector| !is_land(sector) && by_land(sector));
    let open_sea = map.mean_elevation(|sector| !is_land(sector) && !by_land(sector));
    assert!(inland > coast + 15.0 && shallows > open_sea + 15.0, "{inland} {coast} {shallows} {open_sea}");
}

#[test]
fn land_that_does_not_fit_writes_nothing_and_the_advice_works() {
    for settings in [
        "countries = 40",
        "continent_size = 110",
        "continent_size = 100, spike = 100",
        "continent_distance = 20",
        "island_distance = 9",
        "islands_per_country = 30",
        "width = 4, height = 2",
        "width = 120, height = 2",
    ] {
        let mut world = blank(settings);
        let complaint = generate(&mut world, 1, &|_| ()).unwrap_err().to_string();
        assert_eq!(world.tables().into_iter().map(|(_, table)| table.mark()).sum::<usize>(), 0);
        let remedies: Vec<&str> = complaint.lines().skip(1).map(str::trim).collect();
        assert!(!remedies.is_empty(), "{complaint}");
        for remedy in remedies {
            let remedy = remedy.replace("world.", "").replace(" and ", ", ");
            let is_replaced = |line: &str| line.split_once('=').is_some_and(|(key, _)| remedy.contains(key));
            let mended: Vec<&str> = settings.split(", ").filter(|line| !is_replaced(line)).chain([&*remedy]).collect();
            assert!(Map::try_new(&mended.join(", "), 2).is_ok(), "{settings}: {remedy} is not enough");
        }
    }
}

#[test]
fn the_most_extreme_settings_are_refused_without_a_try() {
    let mut world = blank(
        "max_countries = 999, countries = 997, continent_size = 1000000, islands_per_country = 1000, \
         island_size = 1000000, continent_distance = 1000, island_distance = 1000",
    );
    assert!(Plan::new(&world.config.world).is_hopeless());
    assert!(generate(&mut world, 1, &|_| ()).unwrap_err().to_string().contains("No one change is enough"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::with_cases(100) })]

    #[test]
    fn any_settings_give_a_fair_world_or_advice(
        (columns, row_pairs) in (2..24, 1..12),
        (countries, size, islands) in (1..6, 2..25, 0..4),
        (spike, mountains) in (0..=100, 0..=100),
        (continent_distance, island_distance, touch) in (0..5, 0..3, any::<bool>()),
        seed: u64,
    ) {
        let settings = format!(
            "width = {}, height = {}, countries = {countries}, continent_size = {size}, \
             islands_per_country = {islands}, spike = {spike}, mountains = {mountains}, \
             continent_distance = {continent_distance}, island_distance = {island_distance}, islands_may_touch = {touch}",
            2 * columns,
            2 * row_pairs,
        );
        match Map::try_new(&settings, seed) {
            Ok(map) => map.check(),
            Err(no_room) => prop_assert!(no_room.to_string().contains("world.width = ")),
        }
    }
}
