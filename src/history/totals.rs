//! Each country's name and figures, and how those change from one frame to the next.

use std::collections::{BTreeMap, BTreeSet};

use super::figures::{Figure, Figures};
use crate::config::Symbol;
use crate::rules::nation::politics::ranking;
use crate::world::record::record;
use crate::world::{Country, CountryId, Rank, Status, World};

record! {
    /// Who has a country number.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Identity {
        0 => pub name: String,
        /// `Unused` unless the country is in sanctuary or active.
        1 => pub status: Status,
        2 => pub first_turn: i32,
    }
}

impl Identity {
    pub fn of(country: &Country) -> Identity {
        match country.status {
            status @ (Status::Sanctuary | Status::Active) => {
                Identity { name: country.name.clone(), status, first_turn: country.first_turn }
            }
            _ => Identity::default(),
        }
    }

    /// Whether `later` is the same country, under any name, and not a new one that has been given its number.
    pub fn lives_on_as(&self, later: &Identity) -> bool {
        match (self.status, later.status) {
            (Status::Sanctuary, Status::Sanctuary | Status::Active) => true,
            (Status::Active, Status::Active) => self.first_turn == later.first_turn,
            _ => false,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Totals {
    pub identity: Identity,
    pub figures: Figures,
}

record! {
    /// How a country differs from the frame before.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Change {
        0 => pub country: CountryId,
        /// `None` if it is as it was.
        1 => pub identity: Option<Identity>,
        /// What each figure has gained.
        2 => pub gains: Vec<i64>,
    }
}

/// The countries that play, as of some frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roster(pub BTreeMap<CountryId, Totals>);

impl Roster {
    pub(super) fn of(world: &World) -> Roster {
        let totals = |rank: &Rank| {
            let country = &world.countries[rank.country];
            let figures = std::array::from_fn(|place| Figure::ALL[place].measure(country, rank));
            (rank.country, Totals { identity: Identity::of(country), figures })
        };
        let ranks = ranking::survey(world).ranks;
        Roster(ranks.iter().map(totals).filter(|(_, totals)| totals.identity.status != Status::Unused).collect())
    }

    /// Sets a country's totals, or takes it off the roster if it does not play.
    pub fn put(&mut self, country: CountryId, totals: Totals) {
        match totals.identity.status {
            Status::Unused => self.0.remove(&country),
            _ => self.0.insert(country, totals),
        };
    }

    pub fn apply(&mut self, changes: &[Change]) {
        for change in changes {
            let mut totals = self.0.remove(&change.country).unwrap_or_default();
            if let Some(identity) = &change.identity {
                totals.identity = identity.clone();
            }
            for (figure, &gain) in totals.figures.iter_mut().zip(&change.gains) {
                *figure = figure.wrapping_add(gain);
            }
            self.put(change.country, totals);
        }
    }

    /// The changes that turn this roster into `later`.
    pub fn changes_to(&self, later: &Roster) -> Vec<Change> {
        let absent = Totals::default();
        let change = |&country: &CountryId| {
            let [old, new] = [self, later].map(|roster| roster.0.get(&country).unwrap_or(&absent));
            (old != new).then(|| Change {
                country,
                identity: (old.identity != new.identity).then(|| new.identity.clone()),
                gains: new.figures.iter().zip(old.figures).map(|(new, old)| new.wrapping_sub(old)).collect(),
            })
        };
        self.0.keys().chain(later.0.keys()).collect::<BTreeSet<_>>().into_iter().filter_map(change).collect()
    }
}
