//! Who hears of it when a deity changes something.

use super::Game;
use super::news::{self, Action};
use super::units::Label;
use crate::config::Item;
use crate::world::{CountryId, Place, Status};

#[derive(Clone, Debug, PartialEq)]
pub struct Act {
    pub deity: CountryId,
    pub subject: Subject,
    pub change: Change,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Sector(Place),
    Unit(Label),
    Country(CountryId),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// A figure for which more is better.
    Amount {
        what: &'static str,
        from: f64,
        to: f64,
    },
    /// The same, but kept from the owner.
    Secret {
        what: &'static str,
        from: f64,
        to: f64,
    },
    Other {
        what: &'static str,
        from: String,
        to: String,
    },
    /// Places stay places until they are worded, since each reader has its own coordinates.
    Place {
        what: &'static str,
        from: Place,
        to: Place,
    },
    Password,
    /// Negative for goods taken away.
    Gift {
        item: Item,
        amount: i32,
    },
    Owner {
        from: CountryId,
        to: CountryId,
    },
}

impl Change {
    pub fn other(what: &'static str, from: impl ToString, to: impl ToString) -> Change {
        Change::Other { what, from: from.to_string(), to: to.to_string() }
    }

    fn is_nothing(&self) -> bool {
        match self {
            Change::Amount { from, to, .. } | Change::Secret { from, to, .. } => from == to,
            Change::Other { from, to, .. } => from == to,
            Change::Place { from, to, .. } => from == to,
            Change::Owner { from, to } => from == to,
            Change::Gift { amount, .. } => *amount == 0,
            Change::Password => false,
        }
    }
}

/// Tells the acting deity, and the owner unless the change is secret. Under GODNEWS it may make news.
pub fn report(game: &mut Game, owner: CountryId, subject: Subject, change: Change) {
    let deity = game.actor().unwrap_or(CountryId::DEITY);
    let affected = match change {
        _ if change.is_nothing() => vec![],
        Change::Secret { .. } => vec![],
        Change::Owner { from, to } => vec![(from, Some(Action::DeityHarmed)), (to, Some(Action::DeityHelped))],
        Change::Amount { from, to, .. } => {
            vec![(owner, Some(if to > from { Action::DeityHelped } else { Action::DeityHarmed }))]
        }
        Change::Gift { amount, .. } => {
            vec![(owner, Some(if amount > 0 { Action::DeityGave } else { Action::DeityTook }))]
        }
        Change::Other { .. } | Change::Place { .. } | Change::Password => vec![(owner, None)],
    };
    let act = Act { deity, subject, change };
    for (country, action) in affected.into_iter().filter(|&(country, _)| country != deity) {
        game.tell(country, act.clone());
        match action.filter(|_| game.config.options.godnews && game.countries[country].status != Status::Deity) {
            Some(Action::DeityTook) => news::report(game, country, Action::DeityTook, deity, 1),
            Some(action) => news::report(game, deity, action, country, 1),
            None => {}
        }
    }
    game.tell(deity, act);
}
