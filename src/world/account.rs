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
    }
}

impl Account {
    /// Sets a password on the deity's word. Whoever had the old one may be losing the country, so their keys go too.
    pub fn reset_password(&mut self, password_hash: String) {
        self.password_hash = password_hash;
        self.ssh_keys.clear();
    }
}

impl Row for Account {
    type Indexes = ();
}

impl World {
    /// Whether a country is a generated start that nobody has played yet.
    pub fn is_unclaimed(&self, country: &Country) -> bool {
        let has_password = !self.accounts[country.id].password_hash.is_empty();
        country.status == Status::Sanctuary && !has_password && country.login == Stamp::default()
    }
}
