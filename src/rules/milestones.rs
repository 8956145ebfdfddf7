//! The events of a game that everybody may know of. They hold no place, and no figure that the game hides.

use crate::world::{CountryId, Victory};

/// A public event. Rules report one with [`Game::proclaim`](super::Game::proclaim).
#[derive(Clone, Debug, PartialEq)]
pub enum Milestone {
    Began,
    /// The update with this number has run. The first is 1.
    Updated(i32),
    WarDeclared {
        by: CountryId,
        on: CountryId,
    },
    CapitalSacked {
        by: CountryId,
        victim: CountryId,
    },
    Defeated(CountryId),
    Resigned(CountryId),
    /// These allies hold `victory.land_share`, and win if they keep it for so many more updates.
    NearVictory {
        leaders: Vec<CountryId>,
        updates_left: i32,
    },
    Paused,
    Resumed,
    Ended {
        winners: Vec<CountryId>,
        victory: Victory,
    },
}
