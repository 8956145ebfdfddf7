//! What a country may be called, and which country a typed name means.
//!
//! A name that is chosen must pass [`check`]. One that a game has already is kept, if it passes [`check_saved`].

use super::{former, signup};
use crate::config::characters;
use crate::config::names::{self, Miss};
use crate::world::{Country, CountryId, World};

/// What a newcomer types at login.
const SIGN_UP: &str = "new";
/// What a person may type in place of a name at login, in any letter case.
const LOGIN_WORDS: [&str; 8] = [SIGN_UP, "quit", "bye", "exit", "help", "play", "aborted", "ctld"];
/// A first line that is one of these is taken for an Empire client's.
const CLIENT_VERBS: [&str; 9] = ["client", "coun", "kill", "options", "pass", "play", "quit", "sanc", "user"];

/// Whether `country` may take this name. It may also keep the one that it has, or go by its own number.
pub fn check(world: &World, country: CountryId, name: &str) -> Result<(), String> {
    if name == country.to_string() || name == world.countries[country].name {
        return check_saved(world, country, name);
    }
    check_chosen(name, world.countries_in_use().filter(|other| other.id != country))
}

/// Whether a newcomer may sign up under this name.
pub fn check_for_signup(world: &World, name: &str) -> Result<(), String> {
    check_chosen(name, world.countries_in_use())
}

/// Whether `country` may go on under a name that it had in a saved or exported game.
pub fn check_saved(world: &World, country: CountryId, name: &str) -> Result<(), String> {
    names::check_country_name(name)?;
    match world.countries_in_use().find(|other| other.name == name && other.id != country) {
        Some(other) => Err(format!("Country #{} is already called {name}.", other.id)),
        None => Ok(()),
    }
}

/// The one rule for a new name: its owner can log in with it from any client, others can write to it, and nobody takes
/// it for another's.
fn check_chosen<'a>(name: &str, mut others: impl Iterator<Item = &'a Country>) -> Result<(), String> {
    characters::check_sendable("A name", name)?;
    names::check_country_name(name)?;
    if !name.starts_with(|first: char| first.is_ascii_alphabetic()) {
        return Err("A name begins with a letter.".to_owned());
    }
    if name.contains("(#") {
        return Err("A name cannot have \"(#\", which reports put before a country's number.".to_owned());
    }
    if LOGIN_WORDS.contains(&name.to_lowercase().as_str()) || CLIENT_VERBS.contains(&name) {
        return Err(format!("\"{name}\" means something else at login. Choose another name."));
    }
    match others.find(|other| look_alike(name, &other.name)).map(|other| &other.name) {
        Some(other) if other.eq_ignore_ascii_case(name) => {
            Err(format!("A country is already called {other}. Choose another name."))
        }
        Some(other) => Err(format!("{name} is too easily taken for the country {other}. Choose another name.")),
        None => Ok(()),
    }
}

/// Whether two names differ only in letter case, in signs and spaces, or in `0` for `O` and `1` or `I` for `l`.
fn look_alike(one: &str, other: &str) -> bool {
    let is_same = |outline: fn(char) -> char| {
        let [one, other] = [one, other].map(|name| name.chars().filter(|letter| letter.is_alphanumeric()).map(outline));
        one.eq(other)
    };
    let in_any_case = |letter: char| if letter == '0' { 'o' } else { letter.to_ascii_lowercase() };
    let by_shape = |letter| match letter {
        '0' => 'O',
        '1' | 'I' => 'l',
        _ => letter,
    };
    other.contains(char::is_alphabetic) && (is_same(in_any_case) || is_same(by_shape))
}

/// The country with this name in this letter case, as a client must give it.
pub fn find_exact<'a>(world: &'a World, name: &str) -> Option<&'a Country> {
    let called = |name: &str| world.countries_in_use().find(|country| country.name == name);
    called(name).or_else(|| former::spellings(name).find_map(|spelling| called(&spelling)))
}

/// The country that a person means by a name, in any letter case. The error suggests a near one.
///
/// While there is a start to hand out, `new` means no country, though an older game may have one called so. That one
/// answers to its name in double quotes, as does one whose name begins or ends with a space.
pub fn find_typed<'a>(world: &'a World, typed: &str) -> Result<&'a Country, String> {
    let in_any_case = |name| world.countries_in_use().find(|country| country.name.eq_ignore_ascii_case(name));
    let unquoted = typed.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let found = match typed.eq_ignore_ascii_case(SIGN_UP) && signup::next_start(world).is_ok() {
        true => find_exact(world, typed).filter(|_| typed != SIGN_UP),
        false => {
            [typed].into_iter().chain(unquoted).find_map(|name| find_exact(world, name).or_else(|| in_any_case(name)))
        }
    };
    found.ok_or_else(|| match characters::first_not_plain(typed) {
        Some(letter) => format!("No country has that name, which has {letter}. {}", letter.remedy()),
        None => {
            let suggestible = world.countries_in_use().filter(|_| !world.hides_strangers());
            let near = names::nearest(typed, suggestible.map(|country| country.name.as_str()));
            Miss::Unknown(near.map(str::to_owned)).explain(typed, "country called")
        }
    })
}
