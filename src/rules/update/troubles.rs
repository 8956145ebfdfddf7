//! What goes wrong in many sectors at once. Each cause is summed up in one line of the report, however large the
//! country.

use super::accounts::Accounts;
use super::{Lack, UpdateEvent};
use crate::rules::Game;
use crate::world::Place;

/// How many places a line names. The rest are only counted.
const PLACES_NAMED: usize = 6;

/// Something that goes wrong in many sectors or units at once. The variants are in the order of the report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trouble {
    Revolt,
    /// Births that a full sector had no room for.
    NoRoomForBabies,
    NoFoodForBabies,
    /// People above a sector's limit, who vanished.
    Overcrowded,
    Idle(Lack),
    /// A sector did no work, because its country was broke.
    NoMoneyForWork,
    NoMoneyForRepair,
    NoMoneyForDelivery,
    NoMoneyForDistribution,
    /// Distribution did not take the cheapest path, because the country has too many far centres to search from.
    Detour,
}

/// How often one trouble struck a country, and where.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    /// How many sectors or units the trouble struck.
    pub cases: usize,
    /// How many people the trouble cost, if it is of that kind.
    pub people: i64,
    /// The first few places that the trouble struck.
    pub places: Vec<Place>,
}

#[derive(Default)]
pub(super) struct Troubles(Vec<(Trouble, Tally)>);

impl Troubles {
    pub fn note(&mut self, trouble: Trouble, at: Place) {
        self.tally(trouble, at);
    }

    /// Notes a trouble that cost people. It is no trouble unless somebody was lost.
    pub fn note_loss(&mut self, trouble: Trouble, at: Place, people: i32) {
        if people > 0 {
            self.tally(trouble, at).people += i64::from(people);
        }
    }

    fn tally(&mut self, trouble: Trouble, at: Place) -> &mut Tally {
        let index = self.0.iter().position(|(known, _)| *known == trouble).unwrap_or_else(|| {
            self.0.push((trouble, Tally::default()));
            self.0.len() - 1
        });
        let tally = &mut self.0[index].1;
        tally.cases += 1;
        if tally.places.len() < PLACES_NAMED {
            tally.places.push(at);
        }
        tally
    }
}

pub(super) fn report(game: &mut Game, accounts: &mut Accounts) {
    for (country, account) in accounts.iter_mut() {
        let Troubles(mut troubles) = std::mem::take(&mut account.troubles);
        troubles.sort_by_key(|&(trouble, _)| trouble);
        for (trouble, tally) in troubles {
            game.tell(country, UpdateEvent::Trouble(trouble, tally));
        }
    }
}
