//! The stewards' sessions. They are kept apart from those of rulers, so nothing that asks who is there finds them.
//! A country's ferries are worked in such a session too, whether or not its steward has duties.

use super::{Engine, SessionKey, Sessions};
use crate::rules::economy::logistics::ferries;
use crate::rules::nation::steward;
use crate::world::{CountryId, Time, World};

/// What a steward's session is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Round {
    Duties,
    /// It was for duties, and may give no more orders.
    Recalled,
    Ferries,
}

impl Round {
    /// Who gives the session's orders, as the journal has it.
    pub fn author(self) -> &'static str {
        if self == Round::Ferries { "ferry" } else { "steward" }
    }
}

impl Sessions {
    pub fn add_steward(&mut self, country: CountryId, round: Round) -> SessionKey {
        let key = self.next_key(country);
        self.stewards.insert(key, round);
        key
    }

    pub fn remove_steward(&mut self, key: SessionKey) {
        self.stewards.remove(&key);
    }

    pub fn is_steward(&self, key: SessionKey) -> bool {
        self.stewards.contains_key(&key)
    }

    /// Stops a steward that is at work, since its plans no longer hold. It begins again if it still has duties.
    pub fn recall_steward(&mut self, country: CountryId) {
        for (key, round) in &mut self.stewards {
            if key.country == country && *round == Round::Duties {
                *round = Round::Recalled;
            }
        }
        self.wake_bots();
    }

    /// Whether this is a steward's session that may give no more orders.
    pub fn must_rest(&self, world: &World, key: SessionKey) -> bool {
        self.stewards.get(&key).is_some_and(|round| match round {
            Round::Duties => !steward::may_work(world, key.country),
            Round::Recalled => true,
            Round::Ferries => !ferries::may_work(world, key.country),
        })
    }
}

impl Engine {
    /// The rounds that are due, the ferries' first, and by the wall clock when the next of the other stewards has work.
    /// `None` if the server is stopping.
    pub async fn stewards_due(&self) -> Option<(Vec<(CountryId, Round)>, Option<Time>)> {
        let listed = self.look(|game, sessions| {
            let due = |id: CountryId| Some((id, steward::next_due(game, id, sessions.is_present(id))?));
            let all = game.countries_in_use().filter_map(|country| due(country.id));
            let (now, later): (Vec<_>, Vec<_>) = all.partition(|&(_, time)| time <= game.now());
            let plying = game.countries_in_use().filter(|country| ferries::due(game, country.id).next().is_some());
            let rounds = plying.map(|country| (country.id, Round::Ferries));
            (
                rounds.chain(now.into_iter().map(|(id, _)| (id, Round::Duties))).collect(),
                later.into_iter().map(|(_, time)| time).min(),
            )
        });
        listed.await.ok()
    }
}
