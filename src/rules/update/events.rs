//! What a production report can say.

use super::{Entry, Symptom, Tally, Trouble};
use crate::config::{Item, Level};
use crate::rules::Game;
use crate::rules::core::news::{self, Action};
use crate::rules::core::units::{self, Label};
use crate::world::{CountryId, Place, UnitId, World};

/// Where people live and goods lie.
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
    /// Its upkeep could not be paid.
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Barrier {
    ForeignSector,
    /// Civilians move neither out of nor into an occupied sector.
    OccupiedSender,
    OccupiedReceiver,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GuerrillaEvent {
    Raid {
        unit: Label,
        killed: i32,
    },
    /// They have the sector to themselves.
    Subversion,
    /// `severity` is the percentage of work lost.
    Sabotage {
        severity: i32,
    },
    /// The guerrillas' dead are known only to a country that has kept the sector.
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

/// How a production report ends.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub happiness_made: f64,
    pub education_made: f64,
    pub population: i64,
    pub happiness_rate: f64,
    pub education_rate: f64,
    pub technology: Discovery,
    pub research: Discovery,
    /// What upkeep and repair cost.
    pub army: f64,
    pub navy: f64,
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

/// What happens to nobody's people makes no news.
pub(super) fn make_news(game: &mut Game, country: CountryId, action: Action) {
    if country != CountryId::NOBODY {
        news::report(game, country, action, CountryId::NOBODY, 1);
    }
}
