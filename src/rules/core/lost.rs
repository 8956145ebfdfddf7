//! The records by which clients learn what is no longer a country's.

use crate::rules::Game;
use crate::world::{CountryId, Loss, Lost, Place, World, key};

/// Notes that a sector or unit has passed from one owner to another. It is then set aside from neither's steward.
pub fn record_transfer(game: &mut Game, what: Loss, at: Place, from: CountryId, to: CountryId) {
    if from != CountryId::NOBODY {
        let key = key_of(game, from, what, at);
        let stamp = game.timestamp();
        game.lost.put(key, Lost { stamp, owner: from, what, at });
        game.set_aside.remove(key);
    }
    let regained = key_of(game, to, what, at);
    game.lost.remove(regained);
    game.set_aside.remove(regained);
}

/// The key of a country's record of losing a sector or unit. A country has at most one record for each.
pub fn key_of(world: &World, owner: CountryId, what: Loss, at: Place) -> u64 {
    let thing = match what {
        Loss::Sector => world.grid.index(at) as u64,
        Loss::Unit(id) => (id.kind as u64) << 32 | u64::from(id.number),
    };
    key(owner, thing)
}
