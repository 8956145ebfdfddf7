//! The land that the settings ask for, and how much room it takes.

use crate::config::WorldSettings;
use crate::world::Grid;

/// Sectors of leeway across each country's share of the world, for ragged coasts and uneven spacing.
const LEEWAY: f64 = 1.0;
/// Room to spare, as a factor, for ragged coasts and uneven spacing.
const SLACK: f64 = 1.15;
/// Islands are strewn at random, which packs them this much more loosely than in rows.
const ISLAND_SLACK: f64 = 1.3;

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub grid: Grid,
    pub countries: usize,
    pub continent_size: usize,
    /// How many islands each country gets.
    pub islands: usize,
    chosen_island_size: Option<usize>,
    /// How ragged coasts are, from 0 to 1.
    pub spike: f64,
    pub mountain_percent: usize,
    /// Sectors of sea, at least, between two continents.
    pub continent_gap: i32,
    /// Sectors of sea, at least, between an island and a continent.
    pub offshore_gap: i32,
    /// Sectors of sea, at least, between two islands.
    pub island_gap: i32,
}

impl Plan {
    pub fn new(settings: &WorldSettings) -> Plan {
        Plan {
            grid: Grid::new(settings.width, settings.height),
            countries: settings.countries as usize,
            continent_size: settings.continent_size as usize,
            islands: settings.islands_per_country as usize,
            chosen_island_size: settings.island_size.map(|size| size as usize),
            spike: f64::from(settings.spike) / 100.0,
            mountain_percent: settings.mountains as usize,
            continent_gap: if settings.countries > 1 { settings.continent_distance } else { 0 },
            offshore_gap: settings.island_distance,
            island_gap: if settings.islands_may_touch { 0 } else { settings.island_distance },
        }
    }

    pub fn with_countries(self, countries: usize) -> Plan {
        Plan { countries, ..self }
    }

    pub fn with_continent_size(self, continent_size: usize) -> Plan {
        Plan { continent_size, ..self }
    }

    pub fn with_islands(self, islands: usize) -> Plan {
        Plan { islands, ..self }
    }

    /// The average size of an island, in sectors.
    pub fn island_size(&self) -> usize {
        self.chosen_island_size.unwrap_or(self.continent_size / 2)
    }

    pub fn largest_island(&self) -> usize {
        2 * self.island_size()
    }

    /// Whether even perfect packing, with islands of one sector, would need more sectors than there are.
    pub fn is_hopeless(&self) -> bool {
        // No coast is shorter than a hexagon's, unless the land is a belt around the world.
        let belt = 2 * self.grid.height.min(self.grid.width / 2) as usize;
        let shortest_coast = (12 * self.continent_size).isqrt().min(belt);
        let own_waters = shortest_coast * (self.continent_gap / 2) as usize;
        self.countries * (self.continent_size + own_waters.max(self.islands)) > self.grid.sector_count()
    }

    /// A number of sectors in which the land fits with ease.
    pub fn ample_room(&self) -> f64 {
        let with_margin = |area: f64, margin: f64| (area.sqrt() + margin) * (area.sqrt() + margin);
        // Branching land holds sea between its arms, where nothing else fits.
        let sprawl = |size: usize| size as f64 * (1.0 + self.spike);
        let sea = if self.islands > 0 { self.continent_gap.max(2 * self.offshore_gap) } else { self.continent_gap };
        let continent = with_margin(sprawl(self.continent_size), f64::from(sea) + LEEWAY);
        let island = with_margin(sprawl(self.island_size()), self.island_gap.into()) * ISLAND_SLACK;
        self.countries as f64 * (continent + self.islands as f64 * island) * SLACK
    }
}
