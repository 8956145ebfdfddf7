//! What electricity means to an update: demand, the work that it adds, and upkeep.

use std::collections::BTreeMap;

use super::HOURS_PER_TICK;
use crate::config::{Config, Designation, FacilityType, Item};
use crate::rules::Game;
use crate::world::{Balance, CountryId, PowerGrid, Sector, Status, World};

/// The share of its demand that a country has met since the last update, from 0 to 1.
pub fn electrification(world: &World, country: CountryId) -> f64 {
    let grid = &world.power_grids[country];
    if world.state.metered_ticks == 0 {
        return grid.last_electrification;
    }
    let demanded = grid.demand * world.state.metered_ticks as f64 * HOURS_PER_TICK;
    if demanded > 0.0 { (grid.since_update.served / demanded).min(1.0) } else { 0.0 }
}

/// What electricity multiplies the work of a country's sectors by, if they have a product. No tick passes in an update,
/// so the update and a forecast just before it get the same figure.
pub fn work_factor(world: &World, country: CountryId) -> f64 {
    let met = electrification(world, country);
    let unmet = if world.power_grids[country].demand > 0.0 { 1.0 - met } else { 0.0 };
    work_factor_at(world.config, met, unmet)
}

fn work_factor_at(config: &Config, met: f64, unmet: f64) -> f64 {
    1.0 + config.power.work_bonus * met - config.power.work_penalty * unmet
}

/// The share by which industry's work would rise if a country that meets this much of its demand met all of it.
pub fn gain_from_full_power(config: &Config, met: f64) -> f64 {
    work_factor_at(config, 1.0, 0.0) / work_factor_at(config, met, 1.0 - met) - 1.0
}

/// The work that a country of this technology gains at an update by meeting one more MW of demand until then.
pub fn work_per_megawatt(config: &Config, tech: f64) -> f64 {
    let (power, each) = (&config.power, demand_per_civilian(config, tech));
    let work_per_civilian = config.time.etus() / 100.0;
    if each > 0.0 { (power.work_bonus + power.work_penalty) * work_per_civilian / each } else { 0.0 }
}

/// What a country's facilities cost it at an update.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Upkeep {
    pub facilities: usize,
    /// The cost, which is 0 for a country in sanctuary.
    pub dollars: f64,
}

/// The dollars that one facility of a type costs at each update.
pub fn upkeep_of(config: &Config, facility_type: &FacilityType) -> f64 {
    f64::from(facility_type.cost) * config.power.facility_upkeep
}

pub fn upkeep(world: &World, country: CountryId) -> Upkeep {
    let (mut facilities, mut dollars) = (0, 0.0);
    for facility in world.facilities.owned_by(country) {
        facilities += 1;
        dollars += upkeep_of(world.config, world.config.tables.facility_type(facility.type_id));
    }
    let is_free = country == CountryId::NOBODY || world.countries[country].status == Status::Sanctuary;
    Upkeep { facilities, dollars: if is_free { 0.0 } else { dollars } }
}

/// The MW that a country's sectors would ask for, if an update worked it out now.
pub fn demand(world: &World, country: CountryId) -> f64 {
    let sectors = world.sectors.owned_by(country).map(|at| &world.sectors[at]);
    consumers(world.config, sectors) * demand_per_civilian(world.config, world.countries[country].tech())
}

/// The civilians who ask for power: those of owned sectors with a product, each counted by its sector's efficiency.
/// A sanctuary does no work, whatever product a rule table gives it.
pub fn consumers<'a>(config: &Config, sectors: impl Iterator<Item = &'a Sector>) -> f64 {
    let is_industry = |sector: &&Sector| config.tables.sector(sector.designation).product.is_some();
    let works = |sector: &&Sector| sector.owner != CountryId::NOBODY && sector.designation != Designation::SANCTUARY;
    let industries = sectors.filter(works).filter(is_industry);
    let percent: i64 = industries.map(|it| i64::from(it.stock[Item::Civilians]) * i64::from(it.efficiency)).sum();
    percent as f64 / 100.0
}

/// The MW that each civilian of a 100% sector with a product asks for, at this level of technology.
fn demand_per_civilian(config: &Config, tech: f64) -> f64 {
    config.power.demand_per_civilian * (1.0 + config.power.demand_per_tech * tech)
}

/// Ends an update for electricity: every meter goes back to zero, and demand follows from each country's [`consumers`].
pub fn close_accounts(game: &mut Game, consumers: &BTreeMap<CountryId, f64>) {
    for country in (0..game.countries.len()).map(|number| CountryId(number as u16)) {
        let each = demand_per_civilian(game.config, game.countries[country].tech());
        let demand = consumers.get(&country).map_or(0.0, |consumers| consumers * each);
        let next = PowerGrid {
            demand,
            since_update: Balance::default(),
            last_electrification: electrification(game, country),
        };
        game.power_grids.edit(country, |grid| *grid = next);
    }
    let numbers: Vec<u32> = game.facilities.iter().map(|facility| facility.number).collect();
    for number in numbers {
        game.facilities.edit(number, |facility| facility.energy = 0.0);
    }
    game.state.edit(|state| state.metered_ticks = 0);
}
