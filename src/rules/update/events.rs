//! What a production report can say.

use super::{Entry, Symptom, Tally, Trouble};
use crate::config::{Item, Level};
use crate::rules::Game;
use crate::rules::core::news::{self, Action};
use crate::rules::core::units::{self, Label};
use crate::world::{CountryId, Place, UnitId, World};

/// The sector or unit that a line of the report is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Sector(Place),
    Unit(Label, Place),
}

impl Subject {
    pub(super) fn unit(world: &World, id: UnitId) -> Subject {
        Subject::Unit(units::label(world, id), world.units[id].at)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum UpdateEvent {
    Starved {
        subject: Subject,
        dead: i32,
    },
    Plague {
        subject: Subject,
        symptom: Symptom,
    },
    Irradiated {
        subject: Subject,
        item: Item,
        lost: i32,
    },
    Unrest(Place),
    /// An occupied sector's people have come over to its owner.
    WonOver(Place),
    Guerrillas(Place, GuerrillaEvent),
    /// A unit lost efficiency, because its upkeep could not be paid.
    Neglected {
        unit: Label,
        lost: i32,
    },
    SatelliteSeen {
        owner: CountryId,
        at: Place,
    },
    MadeLevel {
        at: Place,
        level: Level,
        amount: f64,
    },
    LevelTooLow {
        at: Place,
        level: Level,
        minimum: i16,
    },
    /// There was no room for all that a sector could have made.
    Backlog {
        at: Place,
        item: Item,
    },
    NotDelivered {
        from: Place,
        to: Place,
        item: Item,
        why: Barrier,
    },
    NoPathToCentre {
        at: Place,
        centre: Place,
    },
    Trouble(Trouble, Tally),
    Summary(Box<Summary>),
}

/// Why a delivery was not made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Barrier {
    ForeignSector,
    /// Civilians do not leave an occupied sector.
    OccupiedSender,
    /// Civilians do not settle in an occupied sector.
    OccupiedReceiver,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GuerrillaEvent {
    Raid {
        unit: Label,
        killed: i32,
    },
    /// The guerrillas have the sector to themselves.
    Subversion,
    /// Guerrillas have disrupted the sector. `severity` is the percentage of work lost.
    Sabotage {
        severity: i32,
    },
    /// The dead of a fight. The guerrillas' dead are known only to a country that has kept the sector.
    Fight {
        soldiers: i32,
        guerrillas: Option<i32>,
    },
    SetDown {
        unit: Label,
    },
    Uprising {
        loser: CountryId,
        winner: CountryId,
    },
}

/// The figures with which a production report ends.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub happiness_made: f64,
    pub education_made: f64,
    pub population: i64,
    pub happiness_rate: f64,
    pub education_rate: f64,
    pub technology: Discovery,
    pub research: Discovery,
    /// What the upkeep and repair of land units cost.
    pub army: f64,
    /// What the upkeep and repair of ships cost.
    pub navy: f64,
    /// What the upkeep and repair of planes cost.
    pub air_force: f64,
    pub facilities: Entry,
    pub electrification: f64,
    pub money_gained: i64,
    pub treasury: i64,
}

/// A gain in technology or research.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Discovery {
    pub own: f64,
    /// What leaked from other countries.
    pub share: f64,
}

/// Reports what has befallen a country's people. What happens to nobody's people makes no news.
pub(super) fn make_news(game: &mut Game, country: CountryId, action: Action) {
    if country != CountryId::NOBODY {
        news::report(game, country, action, CountryId::NOBODY, 1);
    }
}
