//! Handing countries to the computer or to a new player, and whom bots must leave in peace.

use super::countries::CountryEvent;
use super::{absence, relations};
use crate::rules::Game;
use crate::world::{Account, Country, CountryId, Place, Stamp, Status, World};

/// A hash that no password matches. It takes the place of a generated start's password, which anybody could guess.
const NO_PASSWORD: &str = "!";

const NAMES: [&str; 16] = [
    "Arkadia",
    "Brumland",
    "Calvaria",
    "Drakmark",
    "Elbrune",
    "Fennwick",
    "Galdova",
    "Halmstan",
    "Istrova",
    "Jorvane",
    "Kestrelia",
    "Lumbria",
    "Morvany",
    "Norrhavn",
    "Ostmere",
    "Pellucia",
];

/// Whether a country has a game for a bot to play: it is active or in sanctuary.
pub fn can_be_bot(country: &Country) -> bool {
    matches!(country.status, Status::Sanctuary | Status::Active)
}

pub fn has_password(world: &World, id: CountryId) -> bool {
    world.accounts[id].password_hash != NO_PASSWORD
}

/// Hands a country to a bot. One that is still called by its number gets a name; a player's keeps its name and
/// password.
pub fn hand_over(game: &mut Game, id: CountryId) {
    let name = (game.countries[id].name == id.to_string()).then(|| free_name(game, id)).flatten();
    game.countries.edit(id, |country| {
        country.is_bot = true;
        country.stand_in_since = None;
        country.name = name.unwrap_or_else(|| country.name.clone());
    });
    relations::forget_old_attacks(game, id);
    if game.accounts[id].password_hash.is_empty() {
        game.accounts.edit(id, |account| account.password_hash = NO_PASSWORD.to_owned());
    }
}

/// Gives a country, as it stands, to whoever has this password. Nothing of its last ruler's account is left.
pub fn give_to_new_player(game: &mut Game, id: CountryId, password_hash: String) {
    absence::end(game, id);
    super::steward::forget(game, id);
    game.accounts.edit(id, |account| *account = Account { password_hash, ..Account::default() });
    game.countries.edit(id, |country| {
        country.is_done = false;
        country.wants_update = false;
        country.user.clear();
        country.address.clear();
        country.login = Stamp::default();
        country.time_used = 0;
    });
    game.tell(id, CountryEvent::GivenToNewPlayer);
}

fn free_name(world: &World, id: CountryId) -> Option<String> {
    let numbered = NAMES.iter().map(|name| format!("{name}{id}"));
    let mut names = NAMES.iter().map(|&name| name.to_owned()).chain(numbered);
    names.find(|name| world.countries_in_use().all(|country| country.name != *name))
}

/// Hands over unclaimed starts, from the last, until `world.bots` have been. Returns how many there were none for.
///
/// Each start counts once, so a restart does not replace a bot that the deity has taken back.
pub fn start_bots(game: &mut Game) -> i32 {
    while game.state.bots_started < game.config.world.bots
        && let Some(id) = game.countries.iter().rfind(|country| game.is_unclaimed(country)).map(|country| country.id)
    {
        hand_over(game, id);
        game.state.edit(|state| state.bots_started += 1);
    }
    (game.config.world.bots - game.state.bots_started).max(0)
}

/// Whether a country is a person's, or a start that is waiting for one, against which no bot begins a war yet.
pub fn is_newcomer(world: &World, country: &Country) -> bool {
    let is_young = world.state.turn - country.first_turn < world.config.players.grace_updates;
    !country.is_computers() && (country.status == Status::Sanctuary || (country.status == Status::Active && is_young))
}

/// Whether `bot` must leave a sector overseas to a newcomer: it is on the land mass where one starts,
/// or no capital is nearer to it than that of one who has begun to play.
pub fn is_reserved(world: &World, bot: CountryId, at: Place) -> bool {
    let land_mass = |at: Place| world.sectors[at].deity_territory;
    let starts_there = |country: &Country| land_mass(country.capital) == land_mass(at);
    let players = world.countries.iter().filter(|country| can_be_bot(country));
    let nearest = players.clone().min_by_key(|country| world.grid.distance(country.capital, at));
    let claimants =
        players.filter(|country| starts_there(country)).chain(nearest.filter(|one| !world.is_unclaimed(one)));
    !starts_there(&world.countries[bot]) && claimants.into_iter().any(|country| is_newcomer(world, country))
}
