//! A country's own land and forces, as they were in one step.

use std::collections::{BTreeMap, BTreeSet};

use super::Redact;
use crate::config::{Config, Designation, UnitKind};
use crate::rules::economy::electricity;
use crate::rules::nation::countries;
use crate::rules::sensing::sight;
use crate::world::{Country, CountryId, Facility, Frame, Grid, Ground, Place, Sector, Unit, World};

/// What a country knows of itself. Every record in it is [redacted](Redact).
#[derive(Clone)]
pub struct Snapshot {
    pub config: &'static Config,
    pub grid: Grid,
    /// Turns places into the country's own coordinates.
    pub frame: Frame,
    pub turn: i32,
    pub country: Country,
    pub has_capital: bool,
    pub sectors: BTreeMap<Place, Sector>,
    /// The land next to the country's own that `map` shows to be free.
    pub vacant: BTreeMap<Place, Designation>,
    /// The land next to the country's own that may be somebody's.
    pub border: BTreeSet<Place>,
    pub ships: Vec<Unit>,
    pub land_units: Vec<Unit>,
    pub facilities: Vec<Facility>,
    /// The demand for electricity, in MW.
    pub demand: f64,
    /// The share of that demand which has been met since the last update.
    pub electrification: f64,
}

impl Snapshot {
    pub fn of(world: &World, id: CountryId) -> Snapshot {
        let viewer = &world.viewer(id);
        let sectors: BTreeMap<Place, Sector> =
            world.sectors.owned_by(id).map(|at| (at, world.sectors[at].redacted(viewer))).collect();
        let (mut vacant, mut border) = (BTreeMap::new(), BTreeSet::new());
        for at in sectors.keys().flat_map(|&at| world.grid.neighbours(at)) {
            let Ground { owner, designation, .. } = world.sectors.ground(at);
            if owner == CountryId::NOBODY && sight::is_bare(designation) {
                vacant.insert(at, designation);
            } else if owner != id && !matches!(designation, Designation::SEA | Designation::WASTELAND) {
                border.insert(at);
            }
        }
        let units = |kind| {
            let living = world.units.owned_by(kind, id).filter(|unit| unit.is_alive());
            living.map(|unit| unit.clone().redacted(viewer)).collect()
        };
        Snapshot {
            config: world.config,
            grid: world.grid,
            frame: viewer.frame,
            turn: world.state.turn,
            country: world.countries[id].clone().redacted(viewer),
            has_capital: countries::has_capital(world, id),
            sectors,
            vacant,
            border,
            ships: units(UnitKind::Ship),
            land_units: units(UnitKind::Land),
            facilities: world.facilities.owned_by(id).map(|facility| facility.redacted(viewer)).collect(),
            demand: world.power_grids[id].demand,
            electrification: electricity::electrification(world, id),
        }
    }
}
