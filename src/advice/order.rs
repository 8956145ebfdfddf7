//! The commands that advice is made of.

use crate::config::{Designation, FacilityType, Item, UnitType};
use crate::world::{Direction, Place, UnitId};

/// One command, with all its arguments.
#[derive(Clone, Debug)]
pub enum Order {
    Break,
    Capital(Place),
    Designate(Place, Designation),
    /// Claims a sector with one person.
    Explore {
        item: Item,
        from: Place,
        path: Vec<Direction>,
    },
    Move {
        item: Item,
        from: Place,
        amount: i32,
        to: Place,
    },
    Distribute {
        at: Place,
        centre: Place,
    },
    Threshold {
        item: Item,
        at: Place,
        amount: i32,
    },
    EndDelivery {
        item: Item,
        at: Place,
    },
    Stop(Place),
    Demobilize {
        at: Place,
        number: i32,
    },
    Load {
        unit: UnitId,
        item: Item,
        amount: i32,
    },
    Unload {
        ship: UnitId,
        item: Item,
        amount: i32,
    },
    Grind {
        at: Place,
        bars: i32,
    },
    /// Sails a ship, and charts what it then sees. That takes the prompt of `navigate`.
    Chart {
        ship: UnitId,
        path: Vec<Direction>,
    },
    Lookout(UnitId),
    /// Sails a ship, or marches a land unit.
    Travel {
        unit: UnitId,
        path: Vec<Direction>,
    },
    /// Puts soldiers ashore on empty land.
    Land {
        ship: UnitId,
        at: Place,
        soldiers: i32,
    },
    BuildFacility(Place, &'static FacilityType),
    BuildUnit(Place, &'static UnitType),
    /// A report or a page of the manual, where no order would help.
    Consult(&'static str),
}

impl Order {
    /// The sectors that the order changes.
    pub(super) fn places(&self) -> [Option<Place>; 2] {
        match *self {
            Order::Move { from, to, .. } => [Some(from), Some(to)],
            Order::Capital(at)
            | Order::Designate(at, _)
            | Order::Explore { from: at, .. }
            | Order::Distribute { at, .. }
            | Order::Threshold { at, .. }
            | Order::EndDelivery { at, .. }
            | Order::Stop(at)
            | Order::Grind { at, .. }
            | Order::Demobilize { at, .. }
            | Order::Land { at, .. }
            | Order::BuildFacility(at, _)
            | Order::BuildUnit(at, _) => [Some(at), None],
            Order::Break | Order::Consult(_) | Order::Lookout(_) => [None; 2],
            Order::Load { .. } | Order::Unload { .. } | Order::Travel { .. } | Order::Chart { .. } => [None; 2],
        }
    }

    /// The ship or land unit that the order is for.
    pub(super) fn unit(&self) -> Option<UnitId> {
        match *self {
            Order::Load { unit, .. } | Order::Travel { unit, .. } | Order::Lookout(unit) => Some(unit),
            Order::Unload { ship, .. } | Order::Chart { ship, .. } | Order::Land { ship, .. } => Some(ship),
            _ => None,
        }
    }
}
