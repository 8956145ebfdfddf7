//! What proves that somebody may rule a country, and the aliases that they type. It is kept apart, so that no copy of a
//! `Country` holds a secret.

use super::record::record;
use super::table::Row;
use super::{Country, Stamp, Status, World};

record! {
    /// The login of one country number.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Account {
        /// An Argon2id hash. A generated start has none at first: its password is then its number.
        0 => pub password_hash: String,
        /// The public keys that need no password over SSH, one to a line, as OpenSSH writes them.
        1 => pub ssh_keys: String,
        /// One to a line, sorted: a name, a space, and the commands that it stands for.
        2 => pub aliases: String,
        /// The address, or IPv6 /64, from which the country was claimed as a start. Empty if the deity gave it out.
        3 => pub claimed_from: String,
        /// If the deity has banned the country, the reason, which may be empty.
        4 => pub ban: Option<String>,
        /// The hashes of the tokens by which browsers log in again, one to a line.
        5 => pub web_tokens: String,
    }
}

impl Account {
    /// Sets a password on the deity's word. Whoever had the old one may be losing the country, so their keys go too.
    pub fn reset_password(&mut self, password_hash: String) {
        self.password_hash = password_hash;
        self.ssh_keys.clear();
        self.web_tokens.clear();
    }
}

impl Row for Account {
    type Indexes = ();
}

impl World {
    /// Whether a country is a generated start that nobody has played yet, and that is not banned.
    pub fn is_unclaimed(&self, country: &Country) -> bool {
        let account = &self.accounts[country.id];
        let is_untouched = account.password_hash.is_empty() && account.ban.is_none();
        country.status == Status::Sanctuary && is_untouched && country.login == Stamp::default()
    }
}
