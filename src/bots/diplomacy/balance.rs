//! The balance of power, as the power report has it.

use super::Case;
use crate::advice::war::army;
use crate::bots::session::Bot;
use crate::config::Item;
use crate::world::{CountryId, Holdings};

/// A country that has this many times the land of the mean other is the leader, unless the bot is nearly as large.
const LEAD: f64 = 2.25;
/// What a soldier, a civilian, a ship, a plane and a land unit add to a country's might. Wars are won at sea.
const WEIGHTS: [f64; 5] = [0.25, 0.04, 150.0, 80.0, 30.0];

pub struct Balance {
    /// The bot's own.
    pub might: f64,
    pub leader: Option<CountryId>,
}

fn might(counts: [i64; WEIGHTS.len()]) -> f64 {
    counts.into_iter().zip(WEIGHTS).map(|(count, weight)| count as f64 * weight).sum::<f64>().max(1.0)
}

impl Case {
    /// A country of which nothing is known is taken to be too strong to attack.
    pub fn might(&self) -> f64 {
        let of = |Holdings { goods, ships, planes, land_units, .. }| {
            might([goods[Item::Military as usize], goods[Item::Civilians as usize], ships, planes, land_units])
        };
        self.rival.holdings.map_or(f64::MAX, of)
    }

    pub fn land(&self) -> i64 {
        self.rival.holdings.filter(|_| self.rival.is_active).map_or(0, |holdings| holdings.sectors)
    }
}

/// With option HIDDEN no report has a country's figures. It is taken to hold the land that it has been seen on or a start's,
/// as thickly as the bot holds its own.
pub fn guess(bot: &Bot, id: CountryId) -> Holdings {
    let planner = &bot.planner;
    let seen = bot.memory.sightings.values().filter(|sighting| sighting.owner == id).count() as i64;
    let sectors = seen.max(planner.config.world.continent_size.into());
    let scaled = |own: i64| own * sectors / planner.sectors.len().max(1) as i64;
    let [ships, planes, land_units] =
        [&planner.ships, &planner.planes, &planner.land_units].map(|units| scaled(units.len() as i64));
    let mut guess = Holdings { sectors, ships, planes, land_units, ..Holdings::default() };
    guess.goods[Item::Military as usize] = scaled(army::soldiers(planner).into());
    guess.goods[Item::Civilians as usize] = scaled(planner.population().into());
    guess
}

impl Balance {
    pub fn of(bot: &Bot, cases: &[Case]) -> Balance {
        let planner = &bot.planner;
        let [ships, planes, land_units] =
            [&planner.ships, &planner.planes, &planner.land_units].map(|units| units.len() as i64);
        let might = might([army::soldiers(planner).into(), planner.population().into(), ships, planes, land_units]);
        let own = planner.sectors.len() as f64;
        let (all, others) = (
            own + cases.iter().map(|case| case.land() as f64).sum::<f64>(),
            cases.iter().filter(|case| case.land() > 0).count(),
        );
        let is_leading = |case: &&Case| {
            let land = case.land() as f64;
            land >= (LEAD * (all - land) / others.max(1) as f64).max(1.5 * own).max(1.0)
        };
        Balance {
            might,
            leader: cases.iter().max_by_key(|case| case.land()).filter(is_leading).map(|case| case.rival.id),
        }
    }
}
