//! What both manners of login do: find a country, check its password, and take its seat.

use std::net::IpAddr;
use std::sync::Arc;

use super::lobby::Source;
use crate::accounts::guesses::Guesses;
use crate::commands::{self, Login, Player, Refusal, Services, Terminal};
use crate::config::names::MAX_NAME_LENGTH;
use crate::engine::{Bell, Engine};
use crate::rules::Game;
use crate::world::{Country, CountryId, Status};

/// One connection's way into the game.
pub struct Gate {
    pub engine: Engine,
    pub services: Arc<Services>,
    pub guesses: Arc<Guesses>,
    pub address: IpAddr,
    pub bell: Bell,
}

/// What logging in needs to know of a country.
#[derive(Clone, Debug)]
pub struct Account {
    pub id: CountryId,
    pub name: String,
    pub is_visitor: bool,
    password_hash: String,
}

impl Account {
    pub fn of(world: &crate::world::World, country: &Country) -> Account {
        let (name, password_hash) = (country.name.clone(), world.accounts[country.id].password_hash.clone());
        Account { id: country.id, name, is_visitor: country.status == Status::Visitor, password_hash }
    }
}

impl Gate {
    /// Runs a step on nobody's behalf. `None` if the server is stopping.
    pub async fn run<T: Send + 'static>(&self, step: impl FnOnce(&mut Game) -> T + Send + 'static) -> Option<T> {
        self.engine.run(Box::new(move |game, _| step(game))).await.ok()
    }

    /// The country with exactly this name.
    pub async fn find(&self, name: String) -> Option<Account> {
        self.run(move |game| {
            game.countries_in_use().find(|country| country.name == name).map(|country| Account::of(game, country))
        })
        .await?
    }

    pub async fn accepts(&self, account: &Account, password: &str) -> bool {
        if account.is_visitor {
            return true;
        }
        let check = self.guesses.pace((Source::of(self.address), account.id), self.is_right(account, password));
        let accepted = self.bell.ended.run_until_cancelled(check).await;
        if accepted == Some(false) {
            tracing::info!(country = account.name, address = %self.address, "wrong password");
        }
        accepted == Some(true)
    }

    async fn is_right(&self, account: &Account, password: &str) -> bool {
        let matches =
            |password: &str| self.services.passwords.verify(password.to_owned(), account.password_hash.clone());
        // `change` keeps only the start of a long password.
        let shortened = password.get(..MAX_NAME_LENGTH).filter(|start| *start != password);
        (account.password_hash.is_empty() && password == account.id.to_string())
            || matches(password).await
            || (shortened.is_some() && matches(shortened.unwrap_or_default()).await)
    }

    fn login(&self, account: &Account, user: &str) -> Login {
        let password_hash = account.password_hash.clone();
        Login {
            country: account.id,
            password_hash,
            user: user.to_owned(),
            address: self.address,
            bell: self.bell.clone(),
            is_bot: false,
        }
    }

    /// For an account whose password has been accepted.
    pub async fn join(&self, account: &Account, user: &str, terminal: Terminal) -> Result<Player, Refusal> {
        let player =
            Player::join(self.engine.clone(), self.services.clone(), self.login(account, user), terminal).await?;
        tracing::info!(country = %account.id, name = account.name, user, address = %self.address, "logged in");
        Ok(player)
    }

    /// Ends the country's session, and returns whether it had one.
    pub async fn evict(&self, account: &Account, user: &str) -> Result<bool, Refusal> {
        let login = self.login(account, user);
        self.engine
            .run(Box::new(move |game, sessions| commands::evict(game, sessions, &login)))
            .await
            .unwrap_or(Err(Refusal::Void))
    }
}
