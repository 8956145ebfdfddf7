//! Plans for bulk orders: the plain orders that one `claim`, `feed`, `spread`, `gather`, `sail` or `ferry` stands for.
//!
//! Each function changes the copy that it plans on as its orders will change the game.

pub mod ferry;
pub mod goods;
mod hauling;
pub mod land;
pub mod sailing;
mod stocks;

pub use stocks::{Quota, room};

use crate::config::Item;
use crate::rules::economy::logistics::loading::Way;
use crate::world::{Direction, Place, UnitId};

/// One bulk order stands for no more orders than this.
pub const MOST_ORDERS: usize = 1000;

/// One command, with all its arguments.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Move {
        item: Item,
        from: Place,
        amount: i32,
        to: Place,
    },
    Explore {
        item: Item,
        from: Place,
        path: Vec<Direction>,
        to: Place,
    },
    /// A ship that `looks` does so after each step, or once if the path is empty.
    Navigate {
        ship: UnitId,
        path: Vec<Direction>,
        looks: bool,
    },
    Transfer {
        way: Way,
        ship: UnitId,
        item: Item,
        amount: i32,
    },
}

/// An order of a plan, and the mobility that it takes.
#[derive(Clone, Debug, PartialEq)]
pub struct Planned {
    pub action: Action,
    pub mobility: f64,
}

/// Why a plan goes no further.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    /// All is done that can be.
    Done,
    /// What comes next depends on what these orders bring into view.
    OutOfSight,
    /// The plan has [`MOST_ORDERS`], or has searched for as long as one may.
    TooLong,
    NoMobility,
    NoCrew,
    /// The ship has been all the way round.
    Circled,
    NoCoast,
    NothingUnknown,
    NoRoute(Place),
    NothingToLoad(Place),
    NoRoom(Place),
}

#[derive(Debug)]
pub struct Plan {
    pub orders: Vec<Planned>,
    pub end: End,
}
