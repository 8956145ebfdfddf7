//! The tokens by which a browser logs in again without the password. Only their hashes are stored.

use std::fmt::{self, Write};

use blake2::{Blake2s256, Digest};

use super::{Identity, passwords};
use crate::world::{CountryId, Stamp, World};

/// About 150 bits, so that guessing needs no slowing down.
const LETTERS: usize = 32;
/// The hexadecimal digits that are kept of a token's hash, and of the password's.
const DIGITS: usize = 32;
const SECONDS_PER_DAY: i64 = 86_400;

/// One line of an account's `web_tokens`.
struct Stored<'a> {
    hash: &'a str,
    /// Made from the account's password hash at the time, so that any change of password kills the token.
    seal: &'a str,
    issued: Stamp,
}

impl fmt::Display for Stored<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {} {}", self.hash, self.seal, self.issued.0)
    }
}

fn digest(text: &str) -> String {
    let mut digits = String::new();
    for byte in Blake2s256::digest(text).iter().take(DIGITS / 2) {
        // Writing to a String cannot fail.
        let _ = write!(digits, "{byte:02x}");
    }
    digits
}

/// A country's tokens that still hold, oldest first.
fn living(world: &World, country: CountryId) -> impl Iterator<Item = Stored<'_>> {
    let account = &world.accounts[country];
    let seal = digest(&account.password_hash);
    let lifetime = i64::from(world.config.players.web_login_days) * SECONDS_PER_DAY;
    let stored = account.web_tokens.lines().filter_map(|line| {
        let mut words = line.split(' ');
        Some(Stored { hash: words.next()?, seal: words.next()?, issued: Stamp(words.next()?.parse().ok()?) })
    });
    stored.filter(move |token| token.seal == seal && world.now().stamp().seconds_since(token.issued) < lifetime)
}

/// The country that has a token with this hash, living or not. Its number may change from one game to the next.
fn holder(world: &World, hash: &str) -> Option<CountryId> {
    world.countries_in_use().map(|country| country.id).find(|&id| world.accounts[id].web_tokens.contains(hash))
}

/// Makes a token for somebody who has proved an identity. The oldest beyond the allowance make way.
pub fn issue(world: &mut World, identity: &Identity) -> String {
    let token = passwords::random_letters(LETTERS);
    let new = Stored { hash: &digest(&token), seal: &digest(&identity.password_hash), issued: world.now().stamp() };
    let mut lines: Vec<String> = living(world, identity.country).chain([new]).map(|kept| kept.to_string()).collect();
    lines.drain(..lines.len().saturating_sub(world.config.allowances.web_logins as usize));
    world.accounts.edit(identity.country, |account| account.web_tokens = lines.concat());
    token
}

/// Whose token this is, if it still holds.
pub fn find(world: &World, token: &str) -> Option<Identity> {
    let hash = digest(token);
    let country = holder(world, &hash)?;
    living(world, country).any(|stored| stored.hash == hash).then(|| Identity::of(world, country))
}

pub fn revoke(world: &mut World, token: &str) {
    let hash = digest(token);
    if let Some(country) = holder(world, &hash) {
        let others = living(world, country).filter(|stored| stored.hash != hash);
        let lines: String = others.map(|stored| stored.to_string()).collect();
        world.accounts.edit(country, |account| account.web_tokens = lines);
    }
}
