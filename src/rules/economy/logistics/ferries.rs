//! Which ferries there are, and when they work. The work itself is done with commands. A ferry ends with its ship in
//! [`units::change`](crate::rules::core::units::change).

use crate::config::Navigation;
use crate::rules::Game;
use crate::rules::nation::steward;
use crate::world::{CountryId, Ferry, Place, World, key};

/// Whether a sector is a harbor or canal of the country's, however little of it stands.
pub fn is_port(world: &World, country: CountryId, at: Place) -> bool {
    world.sectors[at].owner == country
        && matches!(world.sector_type(at).navigation, Navigation::Harbor | Navigation::Canal)
}

/// A port of a ferry that the country no longer has.
pub fn lost_port(world: &World, country: CountryId, ferry: &Ferry) -> Option<Place> {
    [ferry.from, ferry.to].into_iter().find(|&at| !is_port(world, country, at))
}

pub fn find(world: &World, country: CountryId, ship: u32) -> Option<&Ferry> {
    world.ferries.get(key(country, ship.into()))
}

/// Whether `allowances.ferries` lets this ship be a ferry.
pub fn has_room_for(world: &World, country: CountryId, ship: u32) -> bool {
    find(world, country, ship).is_some() || world.ferries.of(country).count() < world.config.allowances.ferries as usize
}

/// Files a ferry as having worked in this turn, in place of any that its ship was.
pub fn set_to_work(game: &mut Game, country: CountryId, ferry: Ferry) {
    let turn = game.state.turn;
    game.ferries.put(key(country, ferry.ship.into()), Ferry { turn, ..ferry });
}

pub fn cancel(game: &mut Game, country: CountryId, ship: u32) {
    game.ferries.remove(key(country, ship.into()));
}

/// Whether a country's ferries may work. They rest while the computer plays it, which has its own plans for its ships,
/// and while `ferry` is disabled, since nobody could then cancel them.
pub fn may_work(world: &World, id: CountryId) -> bool {
    steward::may_act_for(world, id) && !world.config.deity.has_disabled("ferry")
}

/// The country's ferries that have not worked since the last update.
pub fn due(world: &World, country: CountryId) -> impl Iterator<Item = &Ferry> {
    let may_work = may_work(world, country);
    world.ferries.of(country).map(|(_, ferry)| ferry).filter(move |ferry| may_work && ferry.turn != world.state.turn)
}
