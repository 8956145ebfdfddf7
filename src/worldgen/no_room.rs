//! What to tell a deity whose land does not fit.

use crate::english::count;
use std::fmt;

use super::plan::Plan;

/// The most that `world.height` may be. The width may be twice as much.
const TALLEST_WORLD: i32 = 2048;
/// Advice must gain at least this factor in room, even where the estimate says that the land should have fitted.
const LEAST_GAIN: f64 = 1.3;
const SMALLEST_CONTINENT: usize = 2;

/// The land that the settings ask for does not fit in the world.
#[derive(Debug)]
pub struct NoRoom {
    plan: Plan,
}

impl NoRoom {
    pub(super) fn new(plan: &Plan) -> NoRoom {
        NoRoom { plan: *plan }
    }

    /// Changes to the settings, any one of which makes enough room.
    fn remedies(&self) -> Vec<String> {
        let plan = self.plan;
        let sectors = plan.grid.sector_count() as f64;
        let wanted = plan.ample_room();

        // A world twice as wide as it is high has the square of its height in sectors.
        let height = (wanted.max(sectors * LEAST_GAIN).sqrt() / 2.0).ceil() as i32 * 2;
        let larger_world =
            (height <= TALLEST_WORLD).then(|| format!("world.width = {} and world.height = {height}", 2 * height));

        let room = sectors.min(wanted / LEAST_GAIN);
        let lower = |key: &str, least: usize, present: usize, change: fn(Plan, usize) -> Plan| {
            let most = (least..present).rfind(|&value| change(plan, value).ample_room() <= room)?;
            Some(format!("world.{key} = {most}"))
        };
        let remedies = [
            larger_world,
            lower("countries", 1, plan.countries, Plan::with_countries),
            lower("continent_size", SMALLEST_CONTINENT, plan.continent_size, Plan::with_continent_size),
            lower("islands_per_country", 0, plan.islands, Plan::with_islands),
        ];
        remedies.into_iter().flatten().collect()
    }
}

impl fmt::Display for NoRoom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Plan { grid, countries, continent_size, islands, .. } = self.plan;
        write!(f, "A world of {} by {} ({} sectors) has no room for ", grid.width, grid.height, grid.sector_count())?;
        write!(f, "{} of {}", count(countries, "continent"), count(continent_size, "sector"))?;
        if islands > 0 {
            write!(f, " and {}", count(countries * islands, "island"))?;
        }
        match self.remedies().join("\n  ").as_str() {
            "" => write!(
                f,
                ". No one change is enough: raise world.width and world.height, and lower several of world.countries, \
                 world.continent_size, world.islands_per_country, world.continent_distance and world.island_distance."
            ),
            remedies => write!(f, ". Any one of these should make room:\n  {remedies}"),
        }
    }
}

impl std::error::Error for NoRoom {}
