//! Whose land a country has been told that foreign sectors are. Maps are coloured by it.

use crate::world::{CountryId, KnownOwner, Place, World, key};

/// Has a country remember who owns a sector now, because it is being shown a report that names the owner.
pub fn learn(world: &mut World, country: CountryId, at: Place) {
    let (owner, key) = (world.sectors.ground(at).owner, key(country, world.grid.index(at) as u64));
    let known = (owner != CountryId::NOBODY && owner != country).then_some(KnownOwner { at, owner });
    match known {
        _ if world.known_owners.get(key) == known.as_ref() => {}
        Some(known) => world.known_owners.put(key, known),
        None => world.known_owners.remove(key),
    }
}
