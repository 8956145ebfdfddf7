//! Who is logging in, and whether they still may by the time that they do.

use std::net::IpAddr;

use super::{bans, signup};
use crate::world::{CountryId, Phase, Status, World};

/// A country and its account, as they stood when somebody named it at login.
#[derive(Clone, Debug)]
pub struct Identity {
    pub country: CountryId,
    pub name: String,
    /// A visitor needs no password.
    pub is_visitor: bool,
    pub is_deity: bool,
    pub(super) password_hash: String,
    pub(super) ssh_keys: String,
}

impl Identity {
    pub fn of(world: &World, id: CountryId) -> Identity {
        let country = &world.countries[id];
        Identity {
            country: id,
            name: country.name.clone(),
            is_visitor: country.status == Status::Visitor,
            is_deity: country.status == Status::Deity,
            password_hash: world.accounts[id].password_hash.clone(),
            ssh_keys: world.accounts[id].ssh_keys.clone(),
        }
    }

    /// What a person who gives the wrong password is told.
    pub fn wrong_password(&self) -> String {
        format!("That is not the password of {}. The deity can set a new one.", self.name)
    }
}

/// Somebody whose password has been accepted, or the computer.
#[derive(Clone)]
pub struct Login {
    pub identity: Identity,
    pub user: String,
    pub address: IpAddr,
    pub company: Company,
    /// The computer gives no password, and may play only the countries that were handed to it.
    pub is_bot: bool,
}

/// Whether a login may share its country with sessions that are playing it already.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Company {
    Alone,
    /// As far as `players.max_sessions` allows.
    CoRulers,
}

/// Why a login cannot play.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// The country is being played by this `user@address`, which is left out for a visitor.
    InUse(Option<String>),
    /// The login is a deity's, from an address outside `deity.privip`.
    WrongAddress,
    /// The computer plays the country.
    Bot,
    /// A ban or a setting forbids the login, as this sentence says.
    Forbidden(String),
    /// The country or its password has changed, or the server is stopping.
    Void,
}

impl Refusal {
    /// What a person is told.
    pub fn explain(self, identity: &Identity) -> String {
        match self {
            Refusal::InUse(by) => {
                format!("{} is being played{}.", identity.name, by.map(|by| format!(" by {by}")).unwrap_or_default())
            }
            Refusal::WrongAddress => "A deity may not log in from this address: see deity.privip.".to_owned(),
            Refusal::Bot => "The computer plays that country. Ask the deity for it.".to_owned(),
            Refusal::Forbidden(why) => why,
            Refusal::Void => "That country has just changed. Please try again.".to_owned(),
        }
    }

    /// A few words for the journal.
    pub fn reason(&self) -> &str {
        match self {
            Refusal::InUse(_) => "the country is being played",
            Refusal::WrongAddress => "the address is not in deity.privip",
            Refusal::Bot => "the computer plays the country",
            Refusal::Forbidden(why) => why,
            Refusal::Void => "the country or its password has just changed",
        }
    }
}

impl Login {
    pub fn country(&self) -> CountryId {
        self.identity.country
    }

    /// Whether the login holds in the world as it now is.
    pub fn check(&self, world: &World) -> Result<(), Refusal> {
        let country = &world.countries[self.country()];
        let has_new_password = world.accounts[country.id].password_hash != self.identity.password_hash;
        if country.status == Status::Unused || has_new_password {
            Err(Refusal::Void)
        } else if self.is_bot {
            if country.is_bot { Ok(()) } else { Err(Refusal::Bot) }
        } else if let Some(ban) = bans::against(world, country.id, self.address) {
            Err(Refusal::Forbidden(ban))
        } else if country.is_computers() && !(country.has_resigned && world.phase() == Phase::Ended) {
            Err(Refusal::Bot)
        } else if country.status == Status::Deity && !world.config.deity.may_come_from(self.address) {
            Err(Refusal::WrongAddress)
        } else {
            self.check_claim(world).map_err(Refusal::Forbidden)
        }
    }

    /// Logging in with a start's number for its password is a way to claim it, and so has the limits of signing up.
    fn check_claim(&self, world: &World) -> Result<(), String> {
        let country = &world.countries[self.country()];
        let is_open = self.identity.password_hash.is_empty() && country.status != Status::Visitor;
        if is_open && world.config.players.by_invitation {
            Err("This game is by invitation, so a country's number is no password. \
                 Sign up with a code, in a browser or as new over telnet or SSH, or ask the deity."
                .to_owned())
        } else if world.is_unclaimed(country) {
            signup::check_claims(world, self.address)
        } else {
            Ok(())
        }
    }
}
