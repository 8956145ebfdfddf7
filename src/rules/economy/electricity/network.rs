//! The tick: output serves demand, a surplus charges the batteries, and a shortfall drains them.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::{HOURS_PER_TICK, Site};
use crate::config::Plant;
use crate::rules::Game;
use crate::weather::{Sky, Weather};
use crate::world::columns::FacilityReading;
use crate::world::{Balance, CountryId, Facility, Tick, World, effort};

/// The most readings of facilities in one run of ticks, which take up to a second. A longer run, as after downtime
/// in a huge game, lets each reading stand for several ticks.
const MOST_READINGS: usize = 4_000_000;

/// A facility at work.
#[derive(Clone, Copy, Debug)]
pub struct Station {
    pub facility: Facility,
    pub plant: Plant,
    site: Site,
    /// What [`Site::reading`] gives, or a battery's charge.
    reading: f64,
    /// The MW that the facility gives out. Negative while a battery charges.
    pub output: f64,
}

impl Station {
    fn of(world: &World, facility: &Facility) -> Station {
        let plant = world.config.tables.facility_type(facility.type_id).plant;
        let mut site = Site::of(world, facility);
        if facility.owner == CountryId::NOBODY {
            site.efficiency = 0.0;
        }
        Station { facility: *facility, plant, site, reading: 0.0, output: 0.0 }
    }

    /// The MW that a battery could take in, or else give out, for so many hours.
    fn leeway(&self, is_charging: bool, hours: f64) -> f64 {
        let charge = self.facility.charge;
        let energy = if is_charging { (self.plant.capacity() - charge).max(0.0) } else { charge };
        (energy / hours).min(self.plant.power() * self.site.efficiency)
    }
}

/// A working copy of one country's grid, so that any number of ticks edit each record once.
pub struct Network {
    owner: CountryId,
    /// The MW that the country's sectors ask for.
    pub demand: f64,
    /// The MWh that have flowed since the last update.
    pub since_update: Balance,
    generators: Vec<Station>,
    pub batteries: Vec<Station>,
    /// The MW that flow at present.
    pub flow: Balance,
}

impl Network {
    /// A country's network as it runs under this sky.
    pub fn under(sky: &Sky, world: &World, owner: CountryId) -> Network {
        let mut network = Network::of(world, owner);
        network.dispatch(sky, HOURS_PER_TICK);
        network
    }

    pub fn stations(&self) -> impl Iterator<Item = &Station> {
        self.generators.iter().chain(&self.batteries)
    }

    /// The MW that the network would generate under another sky.
    pub fn supply(&self, sky: &Sky) -> f64 {
        self.generators.iter().map(|Station { site, plant, .. }| site.output(*plant, site.reading(*plant, sky))).sum()
    }

    fn of(world: &World, owner: CountryId) -> Network {
        let stations = world.facilities.owned_by(owner).map(|facility| Station::of(world, facility));
        let (batteries, generators) = stations.partition(|station| station.plant.is_battery());
        let grid = &world.power_grids[owner];
        let (demand, since_update) = (grid.demand, grid.since_update);
        Network { owner, demand, since_update, generators, batteries, flow: Balance::default() }
    }

    /// Works out every output for so many hours. The batteries share the load, each in proportion to what it could do.
    fn dispatch(&mut self, sky: &Sky, hours: f64) {
        let mut generated = 0.0;
        for station in &mut self.generators {
            station.reading = station.site.reading(station.plant, sky);
            station.output = station.site.output(station.plant, station.reading);
            generated += station.output;
        }
        let surplus = generated - self.demand;
        let is_charging = surplus > 0.0;
        let leeway: f64 = self.batteries.iter().map(|battery| battery.leeway(is_charging, hours)).sum();
        let stored = surplus.max(-leeway).min(leeway);
        for battery in &mut self.batteries {
            battery.reading = battery.facility.charge;
            let own = battery.leeway(is_charging, hours);
            battery.output = if own > 0.0 && stored != 0.0 { -stored * own / leeway } else { 0.0 };
        }
        let served = self.demand.min(generated - stored);
        self.flow = Balance { generated, served, stored, spilled: generated - stored - served };
    }

    /// Keeps the present outputs up for so many hours.
    fn meter(&mut self, hours: f64) {
        for station in self.generators.iter_mut().chain(&mut self.batteries) {
            station.facility.energy += station.output * hours;
        }
        for Station { facility, output, .. } in &mut self.batteries {
            facility.charge = (facility.charge - *output * hours).max(0.0);
        }
        let total = &mut self.since_update;
        let flow = self.flow;
        total.generated += flow.generated * hours;
        total.served += flow.served * hours;
        total.stored += flow.stored * hours;
        total.spilled += flow.spilled * hours;
    }

    /// Stores the working copy. What has not changed, such as a solar facility at night, is neither logged nor stored.
    fn write_back(&self, world: &mut World) {
        for &Station { facility, .. } in self.stations() {
            if world.facilities[facility.number] != facility {
                world.facilities.edit(facility.number, |row| *row = facility);
            }
        }
        world.power_grids.edit(self.owner, |grid| grid.since_update = self.since_update);
    }
}

/// The share of its demand that a country is meeting at this tick. It is 0 with no demand.
pub fn share_met_now(world: &World, country: CountryId) -> f64 {
    let network = Network::under(&Weather::of(world).at(world.state.timeline.tick), world, country);
    world.spend_effort(effort::VISIT * network.stations().count());
    if network.demand > 0.0 { network.flow.served / network.demand } else { 0.0 }
}

/// The readings and outputs of these facilities as they run now, in the same order.
pub fn readings<'a>(world: &World, facilities: impl IntoIterator<Item = &'a Facility>) -> Vec<FacilityReading> {
    let sky = Weather::of(world).at(world.state.timeline.tick);
    let mut known = BTreeMap::new();
    let find = |facility: &Facility| {
        if !known.contains_key(&facility.number) {
            // What a battery does depends on the rest of its grid.
            let network = Network::under(&sky, world, facility.owner);
            known.extend(network.stations().map(|&Station { facility, reading, output, .. }| {
                (facility.number, FacilityReading { facility, reading, output })
            }));
        }
        known.get(&facility.number).copied()
    };
    facilities.into_iter().filter_map(find).collect()
}

/// Runs the grids through these ticks. `watch` is told how many are done, of how many.
pub fn run_ticks(game: &mut Game, ticks: RangeInclusive<Tick>, watch: &dyn Fn(usize, usize)) {
    run_ticks_within(MOST_READINGS, game, ticks, watch);
}

pub(super) fn run_ticks_within(
    most_readings: usize,
    game: &mut Game,
    ticks: RangeInclusive<Tick>,
    watch: &dyn Fn(usize, usize),
) {
    let weather = Weather::of(game);
    let owners: Vec<CountryId> = game.facilities.owners().collect();
    let mut networks: Vec<Network> = owners.into_iter().map(|owner| Network::of(game, owner)).collect();
    let stations: usize = networks.iter().map(|network| network.generators.len() + network.batteries.len()).sum();
    let count = ticks.clone().count();
    if stations > 0 {
        let stride = stations.saturating_mul(count).div_ceil(most_readings).max(1);
        for done in (0..count).step_by(stride) {
            watch(done, count);
            let length = stride.min(count - done);
            let sky = weather.at(ticks.start() + (done + length / 2) as Tick);
            let hours = length as f64 * HOURS_PER_TICK;
            for network in &mut networks {
                network.dispatch(&sky, hours);
                network.meter(hours);
            }
        }
    }
    for network in &networks {
        network.write_back(game);
    }
    game.state.edit(|state| state.metered_ticks += count as i64);
}
