//! Handing a newcomer one of the starts that nobody has played.

use super::{Identity, names};
use crate::world::{CountryId, World};

/// The start that the next newcomer gets. The error says why there is none.
pub fn next_start(world: &World) -> Result<CountryId, String> {
    if !world.config.players.open_signup {
        return Err("This game does not hand out countries. Ask the deity for one.".to_owned());
    }
    match world.countries.iter().find(|country| world.is_unclaimed(country)) {
        Some(start) => Ok(start.id),
        None if !world.config.players.visitors => {
            Err("Every sanctuary is taken. Ask the deity for a country.".to_owned())
        }
        None => {
            Err("Every sanctuary is taken. Ask the deity for a country, or type visitor to look around.".to_owned())
        }
    }
}

/// Gives the next start a name and a password. Both checks are made again, since others may have signed up meanwhile.
pub fn claim(world: &mut World, name: String, password_hash: String) -> Result<Identity, String> {
    names::check_for_signup(world, &name)?;
    let id = next_start(world)?;
    world.countries.edit(id, |country| country.name = name);
    world.accounts.edit(id, |account| account.password_hash = password_hash);
    Ok(Identity::of(world, id))
}
