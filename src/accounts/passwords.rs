//! What a password may be.

use rand::seq::IndexedRandom;

use super::names::any_client_can_send;

/// The most characters in a password.
pub const MAX_LENGTH: usize = 19;
const RANDOM_LENGTH: usize = 14;
/// The characters of a random password: none that is easily taken for another.
const RANDOM_LETTERS: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";

/// Whether a newcomer may sign up with this password.
pub fn check_for_signup(password: &str) -> Result<(), String> {
    if password.is_empty() || password.len() > MAX_LENGTH || !any_client_can_send(password) {
        return Err(format!("A password has 1 to {MAX_LENGTH} plain ASCII characters, and no double quote."));
    }
    Ok(())
}

/// Whether `empired passwd` may set this password.
pub fn check_from_shell(password: &str) -> Result<(), String> {
    if shorten(password) != password {
        Err(format!("a password has at most {MAX_LENGTH} characters"))
    } else if password.trim() != password || password.contains(|letter: char| letter.is_control() || letter == '"') {
        Err("a password cannot begin or end with a space, or hold a quote or a control character".to_owned())
    } else {
        Ok(())
    }
}

/// The part of a password that counts, when a command in the game sets it.
pub fn shorten(password: &str) -> &str {
    password.char_indices().nth(MAX_LENGTH).map_or(password, |(end, _)| &password[..end])
}

/// A password for somebody who has chosen none.
pub fn random() -> String {
    (0..RANDOM_LENGTH).filter_map(|_| RANDOM_LETTERS.choose(&mut rand::rng())).map(|&byte| char::from(byte)).collect()
}
