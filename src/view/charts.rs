//! What bulk orders steer by: the free land in view, and the waters around a ship.

use std::collections::{BTreeMap, BTreeSet};

use super::Redact;
use crate::config::{Config, Designation, Level};
use crate::rules::core::storms::{Outlook, Setback};
use crate::rules::movement::navigate;
use crate::rules::sensing::sight::{self, BLANK, Picture, UNKNOWN};
use crate::world::{Grid, Layer, Place, Unit, UnitId, Viewer, World};

const SEA: u8 = b'.';
const MINE_MARKS: [u8; 2] = [b'x', b'X'];

/// The land that `map` shows to be free. A mountain looks the same whoever owns it, so it counts as free unless it
/// touches land that may be somebody's.
pub fn free_land(world: &World, viewer: &Viewer) -> BTreeMap<Place, Designation> {
    let lookouts: Vec<Place> = world.sectors.owned_by(viewer.country).collect();
    let capital = world.countries[viewer.country].capital;
    let extent = lookouts.iter().map(|&at| world.grid.distance(capital, at)).max().unwrap_or_default();
    let around = world.grid.rectangle_around(capital, extent + sight::FURTHEST_VIEW);
    let is_abroad = |at| world.sectors.ground(at).owner != viewer.country;
    let map = sight::survey(world, viewer, around, &lookouts, is_abroad, false);
    let free = |(at, letter): (Place, u8)| {
        let designation =
            world.config.tables.sector_by_letter(letter.into()).filter(|_| letter != UNKNOWN)?.designation;
        let is_remote = || world.grid.neighbours(at).iter().all(|&next| map.get(next) != UNKNOWN);
        (sight::is_bare(designation) || (designation == Designation::MOUNTAIN && is_remote()))
            .then_some((at, designation))
    };
    map.marks().filter_map(free).collect()
}

/// One of a country's ships, and the bmap around it.
pub struct Voyage {
    pub config: &'static Config,
    pub grid: Grid,
    pub capital: Place,
    pub research: f64,
    pub ship: Unit,
    /// The mobility that the ship pays for a step, outside a gale.
    pub step_cost: f64,
    pub outlook: Outlook,
    /// The first gale that a plan takes the ship into.
    pub gale: Option<Setback>,
    chart: Picture,
    /// The country's own harbors, canals and bridges that the ship can enter.
    passages: BTreeSet<Place>,
}

impl Voyage {
    /// The ship must be the viewer's. The chart reaches `radius` sectors from it.
    pub fn of(world: &World, viewer: &Viewer, id: UnitId, radius: i32) -> Voyage {
        let (country, ship) = (&world.countries[viewer.country], &world.units[id]);
        let bmap = world.bmaps.reader(viewer.country, Layer::Noted);
        let mut passages = BTreeSet::new();
        let chart = Picture::paint(world.grid.rectangle_around(ship.at, radius), |at| {
            if world.sectors.ground(at).owner != viewer.country {
                return bmap(at);
            }
            passages.extend(navigate::fits(world, id, at).then_some(at));
            UNKNOWN
        });
        Voyage {
            config: world.config,
            grid: world.grid,
            capital: country.capital,
            research: country.levels[Level::Research],
            ship: ship.clone().redacted(viewer),
            step_cost: navigate::move_cost(world, id),
            outlook: Outlook::of(world),
            gale: None,
            chart,
            passages,
        }
    }

    /// Whether a sector is open sea with no mark for mines.
    pub fn is_sea(&self, at: Place) -> bool {
        self.chart.get(at) == SEA
    }

    pub fn is_navigable(&self, at: Place) -> bool {
        self.is_sea(at) || self.passages.contains(&at)
    }

    pub fn is_land(&self, at: Place) -> bool {
        let letter = self.chart.get(at);
        letter != SEA && letter != BLANK && !MINE_MARKS.contains(&letter)
    }

    /// Whether a sector is within the chart, and has never been seen.
    pub fn is_blank(&self, at: Place) -> bool {
        self.chart.get(at) == BLANK && self.chart.rectangle.locate(at).is_some()
    }

    pub fn blanks_around(&self, at: Place) -> usize {
        self.grid.neighbours(at).into_iter().filter(|&next| self.is_blank(next)).count()
    }
}
