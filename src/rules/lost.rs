//! The records by which clients learn what is no longer a country's.

use super::Game;
use crate::world::{CountryId, Loss, Lost, Place, key};

/// Notes that a sector or unit has passed from one owner to another.
pub fn record_transfer(game: &mut Game, what: Loss, at: Place, from: CountryId, to: CountryId) {
    let thing = match what {
        Loss::Sector => game.grid.index(at) as u64,
        Loss::Unit(id) => (id.kind as u64) << 32 | u64::from(id.number),
    };
    if from != CountryId::NOBODY {
        let stamp = game.now().stamp();
        game.lost.put(key(from, thing), Lost { stamp, owner: from, what, at });
    }
    game.lost.remove(key(to, thing));
}
