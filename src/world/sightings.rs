//! What each country has seen of foreign sectors and units. A row holds only what a report told that country.

use super::record::record;
use super::{CountryId, Grid, Place, Stamp, UnitId, key};
use crate::config::{Ability, Config, Designation, Item, TypeId, UnitKind, UnitType, symbols};

symbols! {
    /// The means by which something was seen.
    pub enum Source {
        Lookout = 0 "lookout",
        Radar = 1 "radar",
        Sonar = 2 "sonar",
        Coastwatch = 3 "coastwatch",
        Skywatch = 4 "skywatch",
        Spy = 5 "spy",
        Flight = 6 "flight",
        Satellite = 7 "satellite",
        Combat = 8 "combat",
        /// A march, a voyage or a trip of goods.
        Travel = 9 "travel",
        /// The country's own people, who saw it happen on their land.
        Witness = 10 "witness",
        Map = 11 "map",
        /// Another country's `sharebmap`.
        Friend = 12 "friend",
    }
}

record! {
    /// When and how something was seen.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Seen {
        0 => pub turn: i32,
        /// The [timestamp](super::World::timestamp) of the sighting.
        1 => pub stamp: Stamp,
        2 => pub source: Source,
    }
}

/// A figure that a report of a sector can give.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    Efficiency,
    Road,
    Rail,
    Defense,
    Stock(Item),
}

impl Figure {
    /// The percentages, in the order of reports.
    pub const WORKS: [Figure; 4] = [Figure::Efficiency, Figure::Road, Figure::Rail, Figure::Defense];
    pub const CIVILIANS: Figure = Figure::Stock(Item::Civilians);
    pub const MILITARY: Figure = Figure::Stock(Item::Military);
    /// Every figure that is kept, with the name of its column.
    pub const ALL: [(&str, Figure); 12] = [
        ("effic", Figure::Efficiency),
        ("road", Figure::Road),
        ("rail", Figure::Rail),
        ("dfense", Figure::Defense),
        ("civil", Figure::CIVILIANS),
        ("milit", Figure::MILITARY),
        ("shell", Figure::Stock(Item::Shells)),
        ("gun", Figure::Stock(Item::Guns)),
        ("petrol", Figure::Stock(Item::Petrol)),
        ("iron", Figure::Stock(Item::Iron)),
        ("food", Figure::Stock(Item::Food)),
        ("bar", Figure::Stock(Item::Bars)),
    ];

    fn slot(self) -> Option<usize> {
        Figure::ALL.iter().position(|&(_, figure)| figure == self)
    }
}

record! {
    /// A foreign sector as a country last had a report of it. `None` stands for what the report did not say.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct SeenSector {
        0 => pub at: Place,
        1 => pub seen: Seen,
        2 => pub owner: Option<CountryId>,
        3 => pub old_owner: Option<CountryId>,
        /// The type, which may have been seen again since the date of the rest.
        4 => pub designation: Option<Designation>,
        5 => pub new_designation: Option<Designation>,
        /// The figures as they were rounded, in the order of [`Figure::ALL`].
        6 => pub figures: [Option<i32>; Figure::ALL.len()],
        /// The turn in which it was first seen to be foreign, or to have another owner than before.
        7 => pub first_turn: i32,
    }
}

impl SeenSector {
    pub fn new(at: Place, designation: impl Into<Option<Designation>>, source: Source) -> SeenSector {
        let designation = designation.into();
        SeenSector { at, designation, seen: Seen { source, ..Seen::default() }, ..SeenSector::default() }
    }

    /// Whether all that is known of the sector is that it is not free land.
    pub fn is_outline(&self) -> bool {
        self.owner.is_none() && self.designation.is_none()
    }

    pub fn figure(&self, figure: Figure) -> Option<i32> {
        self.figures[figure.slot()?]
    }

    pub fn with_figures(mut self, figures: impl IntoIterator<Item = (Figure, i32)>) -> SeenSector {
        for (slot, value) in figures.into_iter().filter_map(|(figure, value)| Some((figure.slot()?, value))) {
            self.figures[slot] = Some(value);
        }
        self
    }

    pub fn key(grid: Grid, observer: CountryId, at: Place) -> u64 {
        key(observer, grid.index(at) as u64)
    }
}

symbols! {
    /// What a report can say of a unit without naming its type.
    pub enum Class {
        /// None of the others, or not known to be.
        Plain = 0 "plain",
        Submarine = 1 "submarine",
        Spy = 2 "spy",
        Satellite = 3 "satellite",
    }
}

impl Class {
    pub fn of(unit_type: &UnitType) -> Class {
        match unit_type.kind {
            UnitKind::Ship if unit_type.can(Ability::Submarine) => Class::Submarine,
            UnitKind::Land if unit_type.can(Ability::Spy) => Class::Spy,
            UnitKind::Plane if unit_type.is_satellite() => Class::Satellite,
            _ => Class::Plain,
        }
    }
}

record! {
    /// A foreign unit where a country last saw it. `None` stands for what the report did not say. A row without a
    /// number is a *contact*: one unit or several, which could not be told apart.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct SeenUnit {
        /// The country that saw it.
        0 => pub observer: CountryId,
        1 => pub at: Place,
        2 => pub seen: Seen,
        3 => pub kind: UnitKind,
        4 => pub number: Option<u32>,
        5 => pub owner: Option<CountryId>,
        6 => pub type_id: Option<TypeId>,
        7 => pub class: Class,
        /// The letter by which a picture, such as a radar's, showed a contact.
        8 => pub letter: Option<u8>,
        9 => pub efficiency: Option<i32>,
        10 => pub military: Option<i32>,
        11 => pub tech: Option<i32>,
    }
}

impl SeenUnit {
    /// A contact of which nothing is known but its kind and place.
    pub fn contact(kind: UnitKind, at: Place, source: Source) -> SeenUnit {
        SeenUnit { kind, at, seen: Seen { source, ..Seen::default() }, ..SeenUnit::default() }
    }

    pub fn owned_by(self, owner: impl Into<Option<CountryId>>) -> SeenUnit {
        SeenUnit { owner: owner.into(), ..self }
    }

    pub fn of_class(self, class: Class) -> SeenUnit {
        SeenUnit { class, ..self }
    }

    pub fn id(&self) -> Option<UnitId> {
        self.number.map(|number| UnitId { kind: self.kind, number })
    }

    pub fn unit_type(&self, config: &'static Config) -> Option<&'static UnitType> {
        self.type_id.map(|type_id| config.tables.unit_type(self.kind, type_id))
    }

    /// The types that the unit can be, for all that is known of it.
    pub fn possible_types(self, config: &'static Config) -> impl Iterator<Item = &'static UnitType> {
        config.tables.unit_types(self.kind).iter().filter(move |row| match (self.type_id, self.letter) {
            (Some(type_id), _) => row.number == type_id,
            (None, Some(letter)) => row.map_letter() == letter,
            (None, None) => Class::of(row) == self.class,
        })
    }

    /// Whether the unit could begin an invasion, for all that is known of it.
    pub fn could_invade(self, config: &'static Config) -> bool {
        match self.kind {
            UnitKind::Ship => self.possible_types(config).any(|ship| ship.stats.guns + ship.stats.land_units > 0),
            kind => kind == UnitKind::Land,
        }
    }

    /// An observer has one row for each numbered unit, and one contact for each kind, owner and sector.
    pub fn key(&self, grid: Grid) -> u64 {
        let Some(id) = self.id() else {
            let owner = u64::from(self.owner.unwrap_or_default().0);
            let contact = 1 << 39 | (self.kind.index() as u64) << 37 | owner << 27 | grid.index(self.at) as u64;
            return key(self.observer, contact);
        };
        SeenUnit::key_of(self.observer, id)
    }

    pub fn key_of(observer: CountryId, id: UnitId) -> u64 {
        key(observer, (id.kind as u64) << 32 | u64::from(id.number))
    }

    /// The group of an observer's rows at a place. Those of the places to its east follow, one for each x.
    pub fn group(observer: CountryId, at: Place) -> u64 {
        key(observer, (at.y() as u64) << 16 | at.x() as u64)
    }
}
