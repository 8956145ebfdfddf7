//! Which readers each change of the world may concern.

use std::collections::{BTreeMap, BTreeSet};

use super::tracker::Tracker;
use super::{Alert, Audience, Batch};
use crate::rules::sensing::sight;
use crate::world::{Change, CountryId, Facility, Sector, Unit, World};

/// Names one reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TrackerKey(pub Audience, u64);

/// What each reader has yet to be given.
#[derive(Default)]
pub struct Trackers {
    all: BTreeMap<TrackerKey, Tracker>,
    /// The readers who see the whole world.
    whole: BTreeSet<TrackerKey>,
    /// The readers who may have something new.
    stale: BTreeSet<TrackerKey>,
    opened: u64,
}

impl Trackers {
    pub fn open(&mut self, audience: Audience) -> TrackerKey {
        self.opened += 1;
        let key = TrackerKey(audience, self.opened);
        self.all.insert(key, Tracker::default());
        key
    }

    pub fn close(&mut self, key: TrackerKey) {
        self.all.remove(&key);
        self.whole.remove(&key);
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// Has every view start afresh, for another world or other settings.
    pub fn restart(&mut self) {
        self.everybody(|tracker| *tracker = Tracker::default());
    }

    /// The readers who may have something new since this was last called.
    pub fn take_stale(&mut self) -> BTreeSet<TrackerKey> {
        std::mem::take(&mut self.stale)
    }

    /// Copies some of the rows that a reader has yet to be given. `ending` words the end of a game.
    pub fn take(&mut self, world: &World, key: TrackerKey, ending: fn(&World) -> String) -> Option<Batch> {
        let tracker = self.all.get_mut(&key)?;
        let batch = tracker.take(world, key.0, ending);
        if tracker.lens.is_some_and(|lens| lens.is_whole) {
            self.whole.insert(key);
        } else {
            self.whole.remove(&key);
        }
        Some(batch)
    }

    pub fn alert(&mut self, country: CountryId, alert: &Alert) {
        self.readers(Audience::Country(country), |tracker| tracker.alert(alert));
    }

    /// Marks the rows that the step which is ending may have changed.
    pub fn note_changes(&mut self, world: &World) {
        if self.is_empty() {
            return;
        }
        let mut is_roster_noted = false;
        world.visit_changes(|change| match change {
            Change::Sector { before, after } => self.note_sector(world, before, after),
            Change::Unit { before, after } => {
                let shown =
                    |unit: &Unit| (unit.owner, unit.at, unit.type_id, unit.efficiency, unit.mobility, unit.carrier);
                if shown(before) != shown(after) {
                    self.owners([before.owner, after.owner], |tracker| tracker.mark_unit(after.id));
                }
            }
            Change::Facility { before, after } => {
                let shown = |row: &Facility| (row.is_standing, row.owner, row.at, row.offset, row.type_id);
                if shown(before) != shown(after) {
                    self.owners([before.owner, after.owner], |tracker| tracker.facilities.add(after.number as usize));
                }
            }
            Change::Memory(country, at) => {
                self.readers(Audience::Country(country), |tracker| tracker.sectors.add(world.grid.index(at)));
            }
            Change::Sighting(country, key) => {
                self.readers(Audience::Country(country), |tracker| _ = tracker.sightings.insert(key));
            }
            Change::Country(country) => {
                self.readers(Audience::Country(country), |_| ());
                // Watchers have the deity's origin, and are turned away when a person takes a country.
                self.readers(Audience::Watchers, |_| ());
            }
            Change::Roster if std::mem::replace(&mut is_roster_noted, true) => {}
            Change::Roster => self.everybody(|tracker| tracker.is_roster_stale = true),
            Change::State => self.everybody(|_| ()),
        });
    }

    fn note_sector(&mut self, world: &World, before: &Sector, after: &Sector) {
        let shown = |row: &Sector| (row.owner, row.designation, row.new_designation, row.efficiency, row.river);
        if shown(before) == shown(after) {
            return;
        }
        let (grid, at, owners) = (world.grid, after.at, [before.owner, after.owner]);
        let mark = |tracker: &mut Tracker| tracker.sectors.add(grid.index(at));
        self.owners(owners, mark);
        let [before, after] = [before.ground(), after.ground()];
        if (before.owner, sight::field(before)) != (after.owner, sight::field(after)) {
            for owner in owners.into_iter().filter(|&owner| owner != CountryId::NOBODY) {
                let in_view = || grid.within(at, sight::FURTHEST_VIEW).map(|place| grid.index(place));
                self.readers(Audience::Country(owner), |tracker| tracker.sectors.extend(in_view()));
            }
        }
        if sight::letter_from_afar(world, before) != sight::letter_from_afar(world, after) {
            for owner in sight::lookouts(world, at) {
                self.readers(Audience::Country(owner), mark);
            }
        }
    }

    fn readers(&mut self, audience: Audience, mut mark: impl FnMut(&mut Tracker)) {
        for (&key, tracker) in self.all.range_mut(TrackerKey(audience, 0)..=TrackerKey(audience, u64::MAX)) {
            mark(tracker);
            self.stale.insert(key);
        }
    }

    /// Marks for those who have had a thing or have it, and for those who see everything.
    fn owners(&mut self, [before, after]: [CountryId; 2], mut mark: impl FnMut(&mut Tracker)) {
        self.readers(Audience::Country(after), &mut mark);
        if before != after {
            self.readers(Audience::Country(before), &mut mark);
        }
        for key in &self.whole {
            if let Some(tracker) = self.all.get_mut(key) {
                mark(tracker);
                self.stale.insert(*key);
            }
        }
    }

    fn everybody(&mut self, mark: impl FnMut(&mut Tracker)) {
        self.all.values_mut().for_each(mark);
        self.stale.extend(self.all.keys());
    }
}
