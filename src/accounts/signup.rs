//! Handing a newcomer one of the starts that nobody has played.

use std::net::IpAddr;

use super::{Identity, Source, bans, invitations, names};
use crate::english::count;
use crate::world::{Country, CountryId, Status, World};

/// What somebody whose code is no unused invitation's is told.
pub const BAD_CODE: &str = "That is not the code of an invitation, or it has been used or withdrawn. Ask the deity.";

/// What somebody who gives no code is told, if one is needed.
pub const NO_CODE: &str = "This game is by invitation. Ask the deity for a code.";

/// What a newcomer has chosen and shown.
pub struct Application {
    pub name: String,
    pub password_hash: String,
    pub address: IpAddr,
    pub code: Option<String>,
}

/// Whether signing up takes an invitation. A game that is closed to sign-ups still honours those that the deity makes.
pub fn needs_code(world: &World) -> bool {
    world.config.players.is_private()
}

/// The start that the next newcomer gets. The error says why there is none.
pub fn next_start(world: &World) -> Result<CountryId, String> {
    if !world.config.players.takes_newcomers() && world.invitations.iter().next().is_none() {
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

/// The start that a newcomer from this address would get. The error says why there is none.
pub fn start_for(world: &World, address: IpAddr) -> Result<CountryId, String> {
    if let Some(ban) = bans::against_address(world, address) {
        return Err(ban);
    }
    let start = next_start(world)?;
    if !needs_code(world) {
        check_claims(world, address)?;
    }
    Ok(start)
}

/// Whether `players.max_claims` lets this address claim another start. A country that its player has lost does not count.
pub(super) fn check_claims(world: &World, address: IpAddr) -> Result<(), String> {
    let (most, source) = (world.config.players.max_claims as usize, Source::of(address).network().to_string());
    let is_held = |country: &&Country| {
        let is_in_play = matches!(country.status, Status::Sanctuary | Status::Active) && !country.is_defeated;
        is_in_play && !country.is_computers() && world.accounts[country.id].claimed_from == source
    };
    if most > 0 && world.countries.iter().filter(is_held).count() >= most {
        let most = count(most, "country");
        return Err(format!("One address may claim only {most} (players.max_claims). Ask the deity for another."));
    }
    Ok(())
}

/// Records that a start is being claimed from this address.
pub fn note_claim(world: &mut World, start: CountryId, address: IpAddr) {
    world.accounts.edit(start, |account| account.claimed_from = Source::of(address).network().to_string());
}

/// Gives the next start a name and a password, and uses up the invitation. Every check is made again, since others may
/// have signed up meanwhile.
pub fn claim(world: &mut World, application: Application) -> Result<Identity, String> {
    let Application { name, password_hash, address, code } = application;
    let invitation = code.and_then(|code| invitations::find(world, &code));
    if invitation.is_none() && needs_code(world) {
        return Err(BAD_CODE.to_owned());
    }
    names::check_for_signup(world, &name)?;
    let id = start_for(world, address)?;
    if let Some(key) = invitation {
        world.invitations.remove(key);
    }
    world.countries.edit(id, |country| country.name = name);
    world.accounts.edit(id, |account| account.password_hash = password_hash);
    note_claim(world, id, address);
    Ok(Identity::of(world, id))
}
