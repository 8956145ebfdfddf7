//! A country's own land and forces, as they were in one step.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{Abroad, Redact};
use crate::config::{Ability, Config, Designation, Resource, UnitKind};
use crate::rules::core::storms::Outlook;
use crate::rules::economy::electricity;
use crate::rules::nation::countries;
use crate::rules::sensing::sight::{self, BLANK, Picture};
use crate::world::{
    Country, CountryId, Facility, Frame, Grid, Ground, Layer, Phase, Place, Sector, Unit, UnitId, Viewer, World,
};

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
    pub planes: Vec<Unit>,
    pub nukes: Vec<Unit>,
    pub facilities: Vec<Facility>,
    /// The demand for electricity, in MW.
    pub demand: f64,
    /// The share of that demand which has been met since the last update.
    pub electrification: f64,
    pub outlook: Outlook,
    pub phase: Phase,
    /// What `map` would show around the capital, and where that is blank, the true bmap.
    pub chart: Arc<Picture>,
    /// Where a ship last looked out from, if that was since the last update.
    pub lookout: Option<Place>,
    /// The oil under each ship that can drill for it, as `navigate` shows it.
    pub seabed: BTreeMap<Place, i32>,
    pub for_sale: BTreeSet<UnitId>,
    pub abroad: Arc<Abroad>,
}

/// The chart reaches this many sectors from the capital.
const CHARTED_RANGE: i32 = 30;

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
        let units = |kind| -> Vec<Unit> {
            let living = world.units.owned_by(kind, id).filter(|unit| unit.is_alive());
            living.map(|unit| unit.clone().redacted(viewer)).collect()
        };
        let (ships, land_units, country) = (units(UnitKind::Ship), units(UnitKind::Land), &world.countries[id]);
        let drillers = ships.iter().filter(|ship| world.can(ship.id, Ability::DrillOil));
        let at_sea = drillers.map(|ship| &world.sectors[ship.at]).filter(|under| under.designation == Designation::SEA);
        Snapshot {
            outlook: Outlook::of(world),
            phase: world.phase(),
            chart: Arc::new(chart(world, viewer, &sectors)),
            lookout: (country.lookout_turn == Some(world.state.turn)).then_some(country.lookout_at),
            seabed: at_sea.map(|under| (under.at, under.resources[Resource::Oil].get())).collect(),
            for_sale: ships.iter().chain(&land_units).map(|unit| unit.id).filter(|&id| world.is_for_sale(id)).collect(),
            abroad: Arc::new(Abroad::of(world, id)),
            config: world.config,
            grid: world.grid,
            frame: viewer.frame,
            turn: world.state.turn,
            country: country.clone().redacted(viewer),
            has_capital: countries::has_capital(world, id),
            sectors,
            vacant,
            border,
            ships,
            land_units,
            planes: units(UnitKind::Plane),
            nukes: units(UnitKind::Nuke),
            facilities: world.facilities.owned_by(id).map(|facility| facility.redacted(viewer)).collect(),
            demand: world.power_grids[id].demand,
            electrification: electricity::electrification(world, id),
        }
    }

    pub fn units(&self, kind: UnitKind) -> &[Unit] {
        match kind {
            UnitKind::Ship => &self.ships,
            UnitKind::Plane => &self.planes,
            UnitKind::Land => &self.land_units,
            UnitKind::Nuke => &self.nukes,
        }
    }
}

fn chart(world: &World, viewer: &Viewer, sectors: &BTreeMap<Place, Sector>) -> Picture {
    let area = world.grid.rectangle_around(world.countries[viewer.country].capital, CHARTED_RANGE);
    let lookouts: Vec<Place> = sectors.keys().copied().filter(|&at| area.locate(at).is_some()).collect();
    let mut chart = sight::survey(world, viewer, area, &lookouts, |_| true, false);
    let remembered = world.bmaps.reader(viewer.country, Layer::Seen);
    for at in area.places() {
        if chart.get(at) == BLANK {
            chart.put(at, remembered(at));
        }
    }
    chart
}
