//! What a password may be. Every place that sets one asks [`check`].

use rand::seq::IndexedRandom;

use super::former;
use crate::config::characters;

/// The most characters in a password.
const MAX_LENGTH: usize = 100;
/// How many characters of a password count when a command in the game sets it, as in Wolfpack.
pub const KEPT_BY_COMMANDS: usize = 19;
/// As a whole line these stand for Ctrl-C and Ctrl-D, so nobody could give them at a question.
const SIGNALS: [&str; 2] = ["aborted", "ctld"];
const RANDOM_LENGTH: usize = 14;
/// The characters of a random password: none that is easily taken for another.
const RANDOM_LETTERS: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";

/// Whether a password may be set. One that may can be given at login by a person and by every client.
pub fn check(password: &str) -> Result<(), String> {
    characters::check_sendable("A password", password)?;
    if password.is_empty() || password.len() > MAX_LENGTH {
        Err(format!("A password has 1 to {MAX_LENGTH} characters."))
    } else if SIGNALS.contains(&password) {
        Err("A password cannot be that word, which means something else at login. Choose another.".to_owned())
    } else {
        Ok(())
    }
}

/// The part of a password that counts, when a command in the game sets it.
pub fn shorten(password: &str) -> &str {
    password.char_indices().nth(KEPT_BY_COMMANDS).map_or(password, |(end, _)| &password[..end])
}

/// Each text that may have been hashed when this password was set, the likeliest first. A password that [`check`]
/// accepts has only itself and, if it is long, its start.
pub(super) fn stored_forms(typed: &str) -> Vec<String> {
    let mut forms = vec![typed.to_owned()];
    for spelling in std::iter::once(typed.to_owned()).chain(former::spellings(typed)) {
        let form = shorten(&spelling).to_owned();
        if !forms.contains(&form) {
            forms.push(form);
        }
    }
    forms
}

/// A password for somebody who has chosen none.
pub fn random() -> String {
    random_letters(RANDOM_LENGTH)
}

pub(super) fn random_letters(length: usize) -> String {
    (0..length).filter_map(|_| RANDOM_LETTERS.choose(&mut rand::rng())).map(|&byte| char::from(byte)).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_plain_password_costs_one_hash() {
        assert_eq!(super::stored_forms("se?ame"), ["se?ame"]);
    }
}
