//! What advice can be about.

use super::Duty;
use crate::config::{Designation, Item, Level, Resource, UnitKind, UnitType};
use crate::rules::core::storms::{Setback, Spell};
use crate::rules::update::Heading;
use crate::rules::update::forecast::Famine;
use crate::world::{CountryId, Phase, Place, Unit};

/// What an industry would have to have to make anything.
#[derive(Clone, Debug)]
pub enum Shortage {
    Materials(Vec<Item>),
    Resource(Resource),
    /// The country needs more than this much of a level.
    Level(Level, i16),
    Workers,
}

/// Something that is wrong, or about to be, or the next thing to do.
#[derive(Clone, Debug)]
pub enum Concern {
    /// The game is not running, so no order can be given.
    Halted(Phase),
    /// The country has no sector.
    Landless,
    NoCapital,
    War(Danger),
    Famine(Place, Famine),
    FamineAboard(Unit, Famine),
    /// The treasury would be this far below zero, if all work went ahead.
    Insolvency(i64, Books),
    /// At the present loss, the treasury lasts for this many updates.
    Deficit(i64, Books),
    /// Technology would lose more by ageing than the country's own work adds to it.
    TechnologyFalls {
        gain: f64,
        loss: f64,
        cause: Stall,
    },
    /// No school would teach anybody, so education falls.
    Unschooled,
    /// Too little is left in the ground to be worth working.
    WorkedOut(Place, Designation),
    /// No land at home has any more of what this industry digs.
    Depleted(Designation),
    Idle {
        at: Place,
        designation: Designation,
        shortage: Shortage,
    },
    /// These sectors have no room for their babies.
    Crowded(Vec<Place>),
    Backlog(Place, Item),
    CutOff {
        at: Place,
        centre: Place,
    },
    DeadEnd(Place, Item),
    /// What the sector makes has no way out.
    Stranded(Place, Item),
    Unpowered {
        electrification: f64,
        demand: f64,
    },
    /// These spells of weather have begun, or soon will.
    Weather(Vec<Spell>),
    Next(Step),
    /// The country lacks a ship for a job.
    Shipless(Role, &'static UnitType),
    Voyage(Unit, Aim),
    Forces(Measure),
    /// The treasury holds far more than the updates need. The types are the best that it could buy.
    IdleMoney(Vec<&'static UnitType>),
}

/// An update's income, and its greatest costs, the greatest first.
#[derive(Clone, Debug)]
pub struct Books {
    pub income: f64,
    pub costs: Vec<(Heading, f64)>,
}

/// Why a country makes too little technology.
#[derive(Clone, Debug)]
pub enum Stall {
    NoCentre,
    Centre(Place, Shortage),
    /// The centers work, but at this education they yield only this share of what they use.
    Yield(f64),
    Money,
}

/// What a country should do next to grow.
#[derive(Clone, Debug)]
pub enum Step {
    Break,
    Explore,
    Develop(Designation),
    Supply(Vec<Place>),
    /// Found a colony's harbor, or keep soldiers at work on it.
    Colony(Place),
    /// Give the homeland a harbor on the open sea.
    Port,
    Pave(usize),
    Wait,
}

/// What a ship is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// Charts the coasts, and lands a party on free ones.
    Scout,
    /// Takes civilians to the colonies.
    Ferry,
    /// Drills for oil at sea.
    Derrick,
    /// Takes an army overseas.
    Transport,
}

/// What a ship is to do next.
#[derive(Clone, Copy, Debug)]
pub enum Aim {
    Embark(Role),
    Chart,
    /// Sail to free land.
    Approach,
    /// Make sure that nobody owns this shore.
    Look(Place),
    /// Lie off a shore until a landing can be made.
    AwaitCalm(Setback),
    /// Land there with this many soldiers.
    Land(Place, i32),
    /// Sail to this colony's harbor.
    Deliver(Place),
    Unload(Item),
    Return,
    /// Sail to where there may be oil.
    Prospect,
    BringOil,
}

/// What is to be done about the army in any case.
#[derive(Clone, Debug)]
pub enum Measure {
    Guard,
    Man,
    Build(&'static UnitType),
    EndRecruiting,
}

/// Foreign units of one country, as they were last seen.
#[derive(Clone, Debug)]
pub struct Force {
    pub owner: Option<CountryId>,
    /// Each unit's kind, and its type if that is known.
    pub units: Vec<(UnitKind, Option<&'static UnitType>)>,
    /// Where the nearest was, and how many updates ago.
    pub at: Place,
    pub age: i32,
    /// The country's sector that is nearest to it.
    pub near: Place,
    pub distance: i32,
}

/// A threat from abroad.
#[derive(Clone, Debug)]
pub enum Danger {
    /// These countries are hostile to this one or it to them, or have attacked it.
    Enemies(Vec<CountryId>),
    /// Another country holds these sectors beside the capital's province.
    Foothold(Option<CountryId>, Vec<Place>),
    Near(Force),
    /// The capital has fewer soldiers than it should.
    Capital {
        soldiers: i32,
        wanted: i32,
    },
    /// These sectors face an enemy with too few soldiers.
    WeakFront(Vec<Place>),
    /// The country has nothing to meet a menace that it has seen. The type would.
    Unmatched(Menace, &'static UnitType),
}

/// A kind of enemy unit that takes its own answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Menace {
    LandUnits,
    Warships,
    Planes,
    Submarines,
}

impl Concern {
    /// Whose job this is. `None` for what only a ruler may decide.
    pub fn duty(&self) -> Option<Duty> {
        use Concern::*;
        Some(match self {
            Halted(_) | Landless | Deficit(..) | IdleMoney(_) | Next(Step::Break | Step::Wait) => return None,
            War(Danger::Unmatched(..)) | Weather(_) => return None,
            NoCapital | War(_) | Forces(_) | Shipless(Role::Transport, _) => Duty::Defence,
            Famine(..) | FamineAboard(..) => Duty::Food,
            Crowded(_) => Duty::People,
            Unpowered { .. } => Duty::Electricity,
            Shipless(Role::Derrick, _) | Voyage(_, Aim::Embark(Role::Derrick) | Aim::Prospect) => Duty::Industry,
            Voyage(_, Aim::Unload(Item::Oil) | Aim::BringOil) => Duty::Industry,
            Next(Step::Explore | Step::Colony(_) | Step::Port) | Shipless(..) | Voyage(..) => Duty::Settling,
            Insolvency(..) | TechnologyFalls { .. } | Unschooled | WorkedOut(..) | Depleted(_) => Duty::Industry,
            Idle { .. } | Backlog(..) | CutOff { .. } | DeadEnd(..) | Stranded(..) => Duty::Industry,
            Next(Step::Develop(_) | Step::Supply(_) | Step::Pave(_)) => Duty::Industry,
        })
    }
}
