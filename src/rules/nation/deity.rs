//! Acts of a deity, and who hears of them.

use crate::config::Item;
use crate::rules::Game;
use crate::rules::core::news::{self, Action};
use crate::rules::core::sectors;
use crate::rules::core::units::Label;
use crate::world::{CountryId, Place, Sector, Status, effort};

/// One change that a deity has made.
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
    /// A figure that is kept from the owner.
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
    /// A change of place. Places stay places until they are worded, since each reader has its own coordinates.
    Place {
        what: &'static str,
        from: Place,
        to: Place,
    },
    Password,
    /// Goods given, or taken away if `amount` is negative.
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

    pub fn is_nothing(&self) -> bool {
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

/// Tells the acting deity of a change, and the owner too unless it is secret. Under GODNEWS the change may make news.
pub fn report(game: &mut Game, owner: CountryId, subject: Subject, change: Change) {
    // The bulletin is worded, filed and stored when the step ends, and costs more than the act.
    game.spend_effort(effort::PUT);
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

/// Reports that a copy has overwritten a sector or unit, each given with its owner. One is lost and the other gained,
/// even if both are the same country's.
pub fn report_replacement(game: &mut Game, (old, loser): (Subject, CountryId), (new, gainer): (Subject, CountryId)) {
    let nobody = CountryId::NOBODY;
    for (subject, from, to) in [(old, loser, nobody), (new, nobody, gainer)] {
        if from != to {
            report(game, from, subject, Change::Owner { from, to });
        }
    }
}

/// Has two sectors exchange all but their places. Rivers and facilities go along, so a dam keeps its water. Units stay.
pub fn swap_sectors(game: &mut Game, one: Place, other: Place) {
    let moves = [(game.sectors[one], other), (game.sectors[other], one)];
    let facilities = moves.iter().flat_map(|(sector, to)| game.facilities.at(sector.at).map(|row| (row.number, *to)));
    for (number, to) in facilities.collect::<Vec<_>>() {
        game.facilities.edit(number, |facility| facility.at = to);
    }
    for (sector, to) in moves {
        let change = Change::Place { what: "place", from: sector.at, to };
        report(game, sector.owner, Subject::Sector(sector.at), change);
        sectors::change(game, to, |there| {
            *there = Sector { at: to, distribution_centre: to, coastal: there.coastal, ..sector };
        });
    }
}
