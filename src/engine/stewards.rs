//! The stewards' sessions. They are kept apart from those of rulers, so nothing that asks who is there finds them.

use super::{Engine, SessionKey, Sessions};
use crate::rules::nation::steward;
use crate::world::{CountryId, Time, World};

impl Sessions {
    pub fn add_steward(&mut self, country: CountryId) -> SessionKey {
        let key = self.next_key(country);
        self.stewards.insert(key, false);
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
        for (key, is_recalled) in &mut self.stewards {
            *is_recalled |= key.country == country;
        }
        self.wake_bots();
    }

    /// Whether this is a steward's session that may give no more orders.
    pub fn must_rest(&self, world: &World, key: SessionKey) -> bool {
        self.stewards.get(&key).is_some_and(|&is_recalled| is_recalled || !steward::may_work(world, key.country))
    }
}

impl Engine {
    /// The countries whose stewards have work now, and by the wall clock when the next of the others has.
    /// `None` if the server is stopping.
    pub async fn stewards_due(&self) -> Option<(Vec<CountryId>, Option<Time>)> {
        let listed = self.run(Box::new(|game, sessions| {
            let due = |id: CountryId| Some((id, steward::next_due(game, id, sessions.is_logged_in(id))?));
            let all = game.countries_in_use().filter_map(|country| due(country.id));
            let (now, later): (Vec<_>, Vec<_>) = all.partition(|&(_, time)| time <= game.now());
            (now.into_iter().map(|(id, _)| id).collect(), later.into_iter().map(|(_, time)| time).min())
        }));
        listed.await.ok()
    }
}
