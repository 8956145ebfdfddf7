//! What each session's present command has begun and not finished. `rules::settle` finishes it.

use std::ops::Index;

use serde::{Deserialize, Serialize};

use super::record::record;
use super::table::Row;
use super::{CountryId, Place, PlagueStage, Sortie, Table, UnitRef};
use crate::config::{Item, symbols};

record! {
    /// What one command has begun and not finished.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Underway {
        0 => pub bill: Bill,
        1 => pub load: Option<Load>,
        /// The planes or nukes that the load consists of, if it is a transport.
        2 => pub convoy: Vec<UnitRef>,
        3 => pub sortie: Sortie,
        /// The part of each marching unit's mobility that its record cannot hold. Sorted by unit.
        4 => pub fractions: Vec<(UnitRef, f64)>,
        5 => pub return_fire: ReturnFire,
        /// Whom the command has sized up for an attack, and where. They are told if no battle follows.
        6 => pub threat: Option<(CountryId, Place)>,
    }
}

impl Underway {
    /// Whether nothing is under way but the command's own price.
    pub fn is_only_a_fee(&self) -> bool {
        *self == Underway { bill: Bill { fee: self.bill.fee, ..Bill::default() }, ..Underway::default() }
    }
}

/// Numbers the logins since the server started, from 1. Steps that belong to no session have the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SessionId(pub u64);

record! {
    /// The sessions of one country that have something under way.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct BusySessions {
        0 => rows: Vec<(SessionId, Underway)>,
    }
}

impl Row for BusySessions {
    type Indexes = ();
}

/// What is under way, by country and session.
///
/// Indexing by country, and [`edit`](Self::edit), reach the row of the session whose step is running.
/// A rule that limits a country must count [all its rows](Self::of).
pub struct UnderwayTable {
    countries: Table<BusySessions>,
    running: SessionId,
    /// What a session that has no row is doing.
    nothing: Underway,
}

impl UnderwayTable {
    pub(super) fn new(countries: usize) -> UnderwayTable {
        let countries = Table::new(vec![BusySessions::default(); countries]);
        UnderwayTable { countries, running: SessionId::default(), nothing: Underway::default() }
    }

    /// Makes this the session whose step is running, and returns the one that was.
    pub fn switch_to(&mut self, session: SessionId) -> SessionId {
        std::mem::replace(&mut self.running, session)
    }

    pub fn running(&self) -> SessionId {
        self.running
    }

    /// What every session of a country has under way.
    pub fn of(&self, country: CountryId) -> impl Iterator<Item = &Underway> {
        self.countries[country].rows.iter().map(|(_, underway)| underway)
    }

    /// The sessions of a country that have something under way.
    pub fn busy_sessions(&self, country: CountryId) -> Vec<SessionId> {
        self.countries[country].rows.iter().map(|&(session, _)| session).collect()
    }

    /// Changes the running session's row, which exists only while it holds something.
    pub fn edit<T>(&mut self, country: CountryId, change: impl FnOnce(&mut Underway) -> T) -> T {
        self.countries.edit(country, |BusySessions { rows }| {
            let index = rows.iter().position(|&(session, _)| session == self.running).unwrap_or_else(|| {
                rows.push((self.running, Underway::default()));
                rows.len() - 1
            });
            let result = change(&mut rows[index].1);
            if rows[index].1 == self.nothing {
                rows.remove(index);
            }
            result
        })
    }

    pub(super) fn table(&mut self) -> &mut Table<BusySessions> {
        &mut self.countries
    }
}

impl Index<CountryId> for UnderwayTable {
    type Output = Underway;

    fn index(&self, country: CountryId) -> &Underway {
        let row = self.countries[country].rows.iter().find(|&&(session, _)| session == self.running);
        row.map_or(&self.nothing, |(_, underway)| underway)
    }
}

record! {
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Bill {
        /// The command's own price in BTUs, which a usage error waives.
        0 => pub fee: i32,
        /// BTUs on top of the fee, which nothing waives.
        1 => pub btus: i32,
        /// The command's cost, which is negative if it has earned money.
        2 => pub dollars: f64,
    }
}

symbols! {
    pub enum Purpose {
        Move = 0 "move",
        /// A move that carries nothing and pays nothing.
        Test = 1 "test",
        Explore = 2 "explore",
        /// Planes or nukes, and no goods.
        Transport = 3 "transport",
    }
}

record! {
    /// Goods or people that have left one sector and not yet reached another.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Load {
        0 => pub purpose: Purpose,
        1 => pub item: Item,
        2 => pub amount: i32,
        3 => pub weight: f64,
        4 => pub from: Place,
        5 => pub at: Place,
        6 => pub has_moved: bool,
        /// Mobility used so far, which the start sector pays on arrival.
        7 => pub spent: f64,
        /// Whether mines and interdiction can find the load.
        8 => pub exposed: bool,
        9 => pub damage: i32,
        // What it brings from its start sector.
        10 => pub work: i32,
        11 => pub disloyalty: i32,
        12 => pub plague: PlagueStage,
        /// What the start sector has paid of `spent` ahead of the arrival, because a co-ruler gave an order meanwhile.
        13 => pub prepaid: i32,
        /// The most mobility that the trip can use in all, once a co-ruler may have used some of it.
        14 => pub ceiling: Option<f64>,
    }
}

impl Load {
    /// A load that has yet to leave, with no goods and no weight.
    pub fn empty(purpose: Purpose, from: Place) -> Load {
        Load { purpose, from, at: from, ..Load::default() }
    }
}

impl Purpose {
    /// Whether such a trip takes goods or people out of their sector.
    pub fn takes_goods(self) -> bool {
        matches!(self, Purpose::Move | Purpose::Explore)
    }
}

record! {
    /// The answer that a country's guns have drawn, which falls after their last shot.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct ReturnFire {
        /// How many shots the command has fired, misses included.
        0 => pub shots: i32,
        /// The most guns that answered any one of them.
        1 => pub most_guns: i32,
        /// Each gun that has answered, and its hit.
        2 => pub rolled: Vec<(GunRef, i32)>,
        3 => pub owed: Vec<OwedFire>,
    }
}

/// A gun that has answered a shot. Saves store a variant by its position, so add new ones at the end.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum GunRef {
    Fort(Place),
    Unit(UnitRef),
}

record! {
    /// The answer to one shot.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct OwedFire {
        /// Where the shot came from. The answer falls on that sector, unless a ship fired.
        0 => pub at: Place,
        1 => pub ship: Option<UnitRef>,
        /// Whose side answered.
        2 => pub defender: CountryId,
        /// The mean of the answering guns' hits.
        3 => pub mean: i32,
    }
}
