//! What the present step has changed of what a live map shows, read from the undo logs.

use super::{CountryId, Facility, Place, Sector, Unit, World};
use crate::config::{Symbol, UnitKind};

/// One row that the step has written. It may have been left as it was.
pub enum Change<'a> {
    Sector {
        before: &'a Sector,
        after: &'a Sector,
    },
    Unit {
        before: &'a Unit,
        after: &'a Unit,
    },
    Facility {
        before: &'a Facility,
        after: &'a Facility,
    },
    /// What a country remembers of a sector, on its bmap or as a sighting.
    Memory(CountryId, Place),
    /// A country's sighting of a unit, by its key in `seen_units`.
    Sighting(CountryId, u64),
    /// A country's own record, its account or its mailbox.
    Country(CountryId),
    /// The name or status of a country, or a relation between two.
    Roster,
    /// The time, the turn or the phase.
    State,
}

impl World {
    /// Tells of each change since [`World::keep_changes`].
    pub fn visit_changes(&self, mut visit: impl FnMut(Change)) {
        for (_, before, after) in self.sectors.changes() {
            visit(Change::Sector { before, after });
        }
        for (_, before, after) in UnitKind::ALL.iter().flat_map(|&kind| self.units.changes(kind)) {
            visit(Change::Unit { before, after });
        }
        for (_, before, after) in self.facilities.changes() {
            visit(Change::Facility { before, after });
        }
        for (country, at) in self.bmaps.changes() {
            visit(Change::Memory(country, at));
        }
        for (country, key, before) in self.seen_sectors.changes() {
            if let Some(row) = before.or_else(|| self.seen_sectors.get(key)) {
                visit(Change::Memory(country, row.at));
            }
        }
        for (country, key, _) in self.seen_units.changes() {
            visit(Change::Sighting(country, key));
        }
        for (_, before, after) in self.countries.changes() {
            visit(Change::Country(after.id));
            if (&before.name, before.status) != (&after.name, after.status) {
                visit(Change::Roster);
            }
        }
        for (number, ..) in self.accounts.changes() {
            visit(Change::Country(CountryId(number as u16)));
        }
        for (country, ..) in self.mail.changes() {
            visit(Change::Country(country));
        }
        let has_turned = |(_, key, before): (_, _, Option<&super::Stance>)| {
            let shown = |stance: &super::Stance| (stance.relation, stance.contact.map(|strength| strength > 0));
            before.map(shown) != self.stances.get(key).map(shown)
        };
        if self.stances.changes().any(has_turned) {
            visit(Change::Roster);
        }
        if self.state.is_edited() {
            visit(Change::State);
        }
    }
}
