//! What proves that somebody may rule a country. It is kept apart, so that no copy of a `Country` holds a secret.

use super::record::record;
use super::table::Row;
use super::{Country, Stamp, Status, World};

record! {
    /// The login of one country number.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Account {
        /// An Argon2id hash. A generated start has none at first: its password is then its number.
        0 => pub password_hash: String,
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
