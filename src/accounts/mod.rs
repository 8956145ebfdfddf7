//! Who may rule a country: the rules for names and passwords, signing up, invitations, bans, and checking a login.
//!
//! Every way in uses this, and so do `change`, `edit`, `add`, `empired passwd` and the import.

pub mod bans;
mod deity;
mod former;
mod guesses;
mod hasher;
pub mod invitations;
pub mod links;
mod login;
pub mod names;
pub mod passwords;
pub mod signup;
mod source;
pub mod ssh_keys;
pub mod tokens;
mod turns;

pub use deity::{appoint_deity, check_deity, configure_deity};
pub use hasher::Hasher;
pub use login::{Company, Identity, Login, Refusal};
pub use source::Source;

use std::sync::Arc;

use crate::config::ConfigError;
use crate::engine::Engine;
use guesses::{Guesses, Secret};
use links::Links;
use turns::Turns;

/// Why an account could not be set up. Its text names the cause.
#[derive(Debug, thiserror::Error)]
pub enum AccountError {
    #[error(transparent)]
    Config(#[from] ConfigError),
    #[error("cannot hash a password: there is no randomness")]
    NoRandomness,
}

/// Checks passwords. All listeners share one, so that a guesser gains nothing by trying each in turn.
pub struct Accounts {
    pub hasher: Hasher,
    pub links: Arc<Links>,
    guesses: Guesses,
    turns: Turns,
}

impl Accounts {
    pub fn new() -> Accounts {
        Accounts {
            hasher: Hasher::default(),
            links: Arc::default(),
            guesses: Guesses::new(),
            turns: Turns::new(hasher::AT_ONCE),
        }
    }

    /// Whether `password` is the country's. A source that has guessed wrong too often waits for the answer. After any
    /// wait it is asked whether the sender `has_gone`, and if so nothing is checked.
    pub async fn verify(
        &self,
        identity: &Identity,
        password: &str,
        source: Source,
        engine: &Engine,
        has_gone: impl Future<Output = bool>,
    ) -> Option<bool> {
        if identity.is_visitor {
            return Some(true);
        }
        let guesser = (source, Secret::Password(identity.country));
        let slow_lane = self.guesses.pace(guesser, engine).await;
        let turn = self.turns.take(source).await?;
        if (slow_lane.is_some() || turn.was_awaited) && has_gone.await {
            return None;
        }
        let is_right = self.matches(identity, password).await;
        if is_right {
            self.guesses.forget(guesser);
        }
        Some(is_right)
    }

    /// Whether `code` is that of an unused invitation. Guesses are slowed as those at a password are. `None` if the
    /// server is stopping.
    pub async fn verify_invitation(&self, code: String, source: Source, engine: &Engine) -> Option<bool> {
        let guesser = (source, Secret::Invitation);
        let _slow_lane = self.guesses.pace(guesser, engine).await;
        let is_right = engine.run(Box::new(move |game, _| invitations::find(game, &code).is_some())).await.ok()?;
        if is_right {
            self.guesses.excuse(guesser);
        }
        Some(is_right)
    }

    async fn matches(&self, identity: &Identity, password: &str) -> bool {
        let hash = &identity.password_hash;
        if hash.is_empty() {
            return password == identity.country.to_string();
        }
        for form in passwords::stored_forms(password) {
            if self.hasher.verify(form, hash.clone()).await {
                return true;
            }
        }
        false
    }
}

/// How many games came before this one, its turn, and the identity under which each bot logs in. `None` if the server is stopping.
pub async fn list_bots(engine: &Engine) -> Option<(u32, i32, Vec<Identity>)> {
    let listed = engine.look(|game, _| {
        let bots = game.countries.iter().filter(|country| country.is_bot);
        (game.state.life.games_before, game.state.turn, bots.map(|country| Identity::of(game, country.id)).collect())
    });
    listed.await.ok()
}
