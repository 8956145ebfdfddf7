//! What a country may be called, and which country a typed name means.
//!
//! A name's bare form is checked by `config::names::check_country_name`, since the setting `deity.name` has it too.

use crate::config::names::{self, Miss};
use crate::world::{Country, CountryId, World};

/// What a person may type in place of a name at login, in any letter case.
const LOGIN_WORDS: [&str; 8] = ["new", "quit", "bye", "exit", "help", "play", "aborted", "ctld"];
/// A first line that begins with one of these is taken for an Empire client's.
const CLIENT_VERBS: [&str; 9] = ["client", "coun", "kill", "options", "pass", "play", "quit", "sanc", "user"];

/// Whether `country` may take this name.
pub fn check(world: &World, country: CountryId, name: &str) -> Result<(), String> {
    names::check_country_name(name)?;
    match find_exact(world, name).filter(|other| other.id != country) {
        Some(other) => Err(format!("Country #{} is already called {name}.", other.id)),
        None => Ok(()),
    }
}

/// Whether a newcomer may sign up under this name. It must be one that its owner can log in with, from any client,
/// and that others can write to.
pub fn check_for_signup(world: &World, name: &str) -> Result<(), String> {
    names::check_country_name(name)?;
    if !name.starts_with(|first: char| first.is_ascii_alphabetic()) || !any_client_can_send(name) {
        Err("A name begins with a letter, and has only plain ASCII characters and no double quote.".to_owned())
    } else if LOGIN_WORDS.contains(&name.to_lowercase().as_str()) || CLIENT_VERBS.contains(&names::first_word(name)) {
        Err(format!("\"{name}\" means something else at login. Choose another name."))
    } else if find_in_any_case(world, name).is_some() {
        Err(format!("There is already a country called {name}. Choose another name."))
    } else {
        Ok(())
    }
}

/// Whether a name or password is plain enough for every Empire client.
pub(super) fn any_client_can_send(text: &str) -> bool {
    text.bytes().all(|byte| (byte.is_ascii_graphic() && byte != b'"') || byte == b' ')
}

/// The country with exactly this name, as a client must give it.
pub fn find_exact<'a>(world: &'a World, name: &str) -> Option<&'a Country> {
    world.countries_in_use().find(|country| country.name == name)
}

/// The country that a person means by a name, in any letter case. The error suggests a near one.
pub fn find_typed<'a>(world: &'a World, name: &str) -> Result<&'a Country, String> {
    find_in_any_case(world, name).ok_or_else(|| {
        let near = names::nearest(name, world.countries_in_use().map(|country| country.name.as_str()));
        Miss::Unknown(near.map(str::to_owned)).explain(name, "country called")
    })
}

fn find_in_any_case<'a>(world: &'a World, name: &str) -> Option<&'a Country> {
    find_exact(world, name).or_else(|| world.countries_in_use().find(|country| country.name.eq_ignore_ascii_case(name)))
}
