//! The rows that one reader has yet to be given, and copying them.

use std::collections::BTreeSet;
use std::iter::from_fn;

use super::lens::Lens;
use super::marks::Marks;
use super::outline::{Listing, Me};
use super::rows::{FacilityRow, SectorRow, UnitRow, UnitSource};
use super::{Alert, Audience};
use crate::config::{Config, Symbol, UnitKind};
use crate::rules::sensing::sight;
use crate::world::{Coord, Place, UnitId, World};

/// A batch has at most so many rows of each table, which keeps its step short.
const MOST_ROWS: usize = 2048;
/// So few rows are compared sooner than they are handed to another thread.
const FEW_ROWS: usize = 64;
/// Alerts beyond so many at once are left to the mail.
const MOST_ALERTS: usize = 8;

/// Rows as they stood in one step. `None` stands for a row that the reader may not see, or that is gone.
pub struct Batch {
    /// The settings, if the view starts afresh with this batch.
    pub(super) restart: Option<&'static Config>,
    pub(super) sectors: Vec<(Coord, Option<SectorRow>)>,
    pub(super) units: Vec<(UnitSource, Option<UnitRow>)>,
    pub(super) facilities: Vec<(u32, Option<FacilityRow>)>,
    /// What comes with the batch that leaves no row waiting.
    pub(super) last: Option<Last>,
}

pub(super) struct Last {
    pub me: Me,
    pub countries: Option<Vec<Listing>>,
    pub alerts: Vec<Alert>,
}

impl Batch {
    /// Whether the batches up to this one add up to the view of one moment.
    pub fn is_last(&self) -> bool {
        self.last.is_some()
    }

    /// Whether taking it in is little work, for a reader who has had the whole view.
    pub fn is_small(&self) -> bool {
        self.restart.is_none() && self.sectors.len() + self.units.len() + self.facilities.len() <= FEW_ROWS
    }
}

#[derive(Default)]
pub(super) struct Tracker {
    /// As of the last batch.
    pub lens: Option<Lens>,
    pub sectors: Marks,
    units: Marks,
    pub sightings: BTreeSet<u64>,
    pub facilities: Marks,
    pub is_roster_stale: bool,
    alerts: Vec<Alert>,
}

impl Tracker {
    pub fn mark_unit(&mut self, id: UnitId) {
        self.units.add(id.number as usize * UnitKind::ALL.len() + id.kind.index());
    }

    pub fn alert(&mut self, alert: &Alert) {
        if self.alerts.len() < MOST_ALERTS && !self.alerts.contains(alert) {
            self.alerts.push(alert.clone());
        }
    }

    /// Marks every row that the lens may show.
    fn restart(&mut self, world: &World, lens: Lens) {
        let alerts = std::mem::take(&mut self.alerts);
        *self = Tracker { lens: Some(lens), is_roster_stale: true, alerts, ..Tracker::default() };
        let (viewer, grid, country) = (&lens.viewer, world.grid, lens.viewer.country);
        if lens.is_whole {
            self.sectors.extend(0..grid.sector_count());
            self.facilities.extend(world.facilities.iter().map(|facility| facility.number as usize));
            for unit in UnitKind::ALL.iter().flat_map(|&kind| world.units.living(kind)) {
                self.mark_unit(unit.id);
            }
            return;
        }
        let land: Vec<Place> = world.sectors.owned_by(country).collect();
        let in_view = sight::field_of_view(world, viewer.frame.everywhere(), &land);
        let charted = world.bmaps.known(country).map(|(at, _)| at);
        let reported = world.seen_sectors.of(country).map(|(_, report)| report.at);
        self.sectors.extend(in_view.marks().map(|(at, _)| at).chain(charted).chain(reported).map(|at| grid.index(at)));
        self.facilities.extend(world.facilities.owned_by(country).map(|facility| facility.number as usize));
        self.sightings.extend(world.seen_units.of(country).map(|(key, _)| key));
        for unit in UnitKind::ALL.iter().flat_map(|&kind| world.units.owned_by(kind, country)) {
            self.mark_unit(unit.id);
        }
    }

    pub fn take(&mut self, world: &World, audience: Audience, ending: fn(&World) -> String) -> Batch {
        let lens = Lens::of(world, audience);
        let restart = (self.lens != Some(lens)).then_some(world.config);
        if restart.is_some() {
            self.restart(world, lens);
        }
        let places = from_fn(|| self.sectors.pop()).take(MOST_ROWS).map(|index| world.grid.place_at(index));
        let sectors = places.map(|at| (lens.viewer.coord(at), SectorRow::of(world, &lens, at))).collect();
        let sources =
            from_fn(|| self.units.pop().map(unit_at).or_else(|| self.sightings.pop_first().map(UnitSource::Sighting)));
        let units = sources.take(MOST_ROWS).map(|source| (source, UnitRow::of(world, &lens, source))).collect();
        let numbers = from_fn(|| self.facilities.pop()).take(MOST_ROWS).map(|number| number as u32);
        let facilities = numbers.map(|number| (number, FacilityRow::of(world, &lens, number))).collect();

        let is_last = [&self.sectors, &self.units, &self.facilities].into_iter().all(Marks::is_empty);
        let last = (is_last && self.sightings.is_empty()).then(|| Last {
            me: Me::of(world, audience, ending),
            countries: std::mem::take(&mut self.is_roster_stale).then(|| Listing::all(world, audience)),
            alerts: std::mem::take(&mut self.alerts),
        });
        Batch { restart, sectors, units, facilities, last }
    }
}

/// The unit that [`Tracker::mark_unit`] gave this number.
fn unit_at(mark: usize) -> UnitSource {
    let kinds = UnitKind::ALL;
    UnitSource::Unit(UnitId { kind: kinds[mark % kinds.len()], number: (mark / kinds.len()) as u32 })
}
