//! What a reader has been sent, and the messages that bring it up to date.

use std::collections::BTreeMap;

use super::messages::{Edits, Runs, ViewMessage, to_json};
use super::outline::{Legend, Listing, Me};
use super::rows::{FacilityRow, SectorRow, UnitRow, UnitSource};
use super::tracker::{Batch, Last};
use crate::config::Config;
use crate::world::Coord;

/// One table as it stands, and how it differs from what has been sent.
struct Mirrored<Key, Row> {
    rows: BTreeMap<Key, Row>,
    /// What was last sent of the rows that have changed since.
    sent: BTreeMap<Key, Option<Row>>,
}

impl<Key, Row> Default for Mirrored<Key, Row> {
    fn default() -> Self {
        Mirrored { rows: BTreeMap::new(), sent: BTreeMap::new() }
    }
}

impl<Key: Ord + Copy, Row: PartialEq + Copy> Mirrored<Key, Row> {
    fn absorb(&mut self, rows: impl IntoIterator<Item = (Key, Option<Row>)>, has_been_sent: bool) {
        for (key, row) in rows {
            let before = match row {
                Some(row) => self.rows.insert(key, row),
                None => self.rows.remove(&key),
            };
            if has_been_sent && before != row {
                self.sent.entry(key).or_insert(before);
            }
        }
    }

    /// The rows that are new or have changed, and those that have gone, as they were.
    fn take_edits(&mut self) -> [Vec<(Key, Row)>; 2] {
        let (mut set, mut gone) = (Vec::new(), Vec::new());
        for (key, sent) in std::mem::take(&mut self.sent) {
            match self.rows.get(&key) {
                Some(&row) => set.extend((sent != Some(row)).then_some((key, row))),
                None => gone.extend(sent.map(|row| (key, row))),
            }
        }
        [set, gone]
    }
}

/// A reader's copy of its view.
#[derive(Default)]
pub struct Mirror {
    config: Option<&'static Config>,
    /// As of the last batch. It is `None` until the view has been whole once.
    me: Option<Me>,
    sent_me: Option<Me>,
    countries: Vec<Listing>,
    /// By y and x.
    sectors: Mirrored<(i32, i32), SectorRow>,
    units: Mirrored<UnitSource, UnitRow>,
    facilities: Mirrored<u32, FacilityRow>,
}

/// Units in the order of the keys that are sent. That of their sources would show where the map's edges are.
fn by_key(units: impl Iterator<Item = UnitRow>) -> Vec<UnitRow> {
    let mut units: Vec<UnitRow> = units.collect();
    units.sort_by_cached_key(UnitRow::key);
    units
}

impl Mirror {
    /// Whether the reader has had the whole view, and so gets only changes.
    pub fn has_been_sent(&self) -> bool {
        self.me.is_some()
    }

    /// Takes in a batch. If it is the last, returns the messages that bring the reader up to date, which may be none.
    pub fn absorb(&mut self, Batch { restart, sectors, units, facilities, last }: Batch) -> Vec<String> {
        if restart.is_some() {
            *self = Mirror { config: restart, ..Mirror::default() };
        }
        let has_been_sent = self.has_been_sent();
        self.sectors.absorb(sectors.into_iter().map(|(at, row)| ((at.y, at.x), row)), has_been_sent);
        self.units.absorb(units, has_been_sent);
        self.facilities.absorb(facilities, has_been_sent);
        let Some(Last { me, countries, alerts }) = last else { return Vec::new() };

        let is_me_new = self.sent_me.as_ref().is_none_or(|sent| !me.follows_from(sent));
        if is_me_new {
            self.sent_me = Some(me.clone());
        }
        self.me = Some(me);
        let countries = countries.filter(|countries| *countries != self.countries);
        let are_countries_new = countries.map(|countries| self.countries = countries).is_some();
        let view = if has_been_sent { self.take_changes(is_me_new, are_countries_new) } else { Some(self.whole()) };
        view.into_iter().chain(alerts.iter().map(to_json)).collect()
    }

    /// The whole view, for a reader who has nothing. The last batch must have been absorbed.
    pub fn whole(&self) -> String {
        to_json(&ViewMessage {
            full: true,
            legend: self.config.map(Legend::of),
            me: self.me.as_ref(),
            countries: Some(&self.countries),
            sectors: Some(Runs::of(&self.sectors.rows)),
            units: Some(Edits::whole(UnitRow::COLUMNS, by_key(self.units.rows.values().copied()))),
            facilities: Some(Edits::whole(FacilityRow::COLUMNS, self.facilities.rows.values().copied().collect())),
        })
    }

    fn take_changes(&mut self, is_me_new: bool, are_countries_new: bool) -> Option<String> {
        let [set, gone] = self.sectors.take_edits();
        let sectors = Edits::unless_empty(
            set.into_iter().map(|((y, x), row)| row.at(Coord { x, y })).collect(),
            gone.into_iter().map(|((y, x), _)| [x, y]).collect(),
        );
        let [set, gone] = self.units.take_edits().map(|rows| by_key(rows.into_iter().map(|(_, row)| row)));
        let units = Edits::unless_empty(set, gone.iter().map(|row| [row.key()]).collect());
        let [set, gone] = self.facilities.take_edits();
        let facilities = Edits::unless_empty(
            set.into_iter().map(|(_, row)| row).collect(),
            gone.into_iter().map(|(number, _)| [number]).collect(),
        );
        let is_new = is_me_new || are_countries_new || sectors.is_some() || units.is_some() || facilities.is_some();
        let me = self.me.as_ref().filter(|_| is_me_new);
        let countries = are_countries_new.then_some(&self.countries[..]);
        is_new.then(|| to_json(&ViewMessage { full: false, legend: None, me, countries, sectors, units, facilities }))
    }
}
