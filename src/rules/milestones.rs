//! The events of a game that everybody may know of. They hold no place, and no figure that the game hides.

use crate::world::{CountryId, Victory, World};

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

impl Milestone {
    /// The countries that it tells of.
    fn subjects(&self) -> Vec<CountryId> {
        match self {
            Milestone::WarDeclared { by, on: other } | Milestone::CapitalSacked { by, victim: other } => {
                vec![*by, *other]
            }
            Milestone::Defeated(country) | Milestone::Resigned(country) => vec![*country],
            Milestone::NearVictory { leaders: countries, .. } | Milestone::Ended { winners: countries, .. } => {
                countries.clone()
            }
            Milestone::Began | Milestone::Updated(_) | Milestone::Paused | Milestone::Resumed => Vec::new(),
        }
    }

    /// With option HIDDEN, a country hears only of those that it knows.
    pub fn reaches(&self, world: &World, reader: CountryId) -> bool {
        self.subjects().into_iter().all(|subject| world.knows(reader, subject))
    }

    /// Whether it may be told outside the game, where nobody has met any country.
    pub fn reaches_outsiders(&self, world: &World) -> bool {
        !world.hides_strangers() || self.subjects().is_empty()
    }
}
