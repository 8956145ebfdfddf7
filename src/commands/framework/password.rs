//! Taking a new password, which leaves the session only as a hash.

use super::{Context, Outcome, Prompt, Stop, fail, say};
use crate::accounts::passwords::{self, KEPT_BY_COMMANDS};

impl Context<'_> {
    /// The hash of the next argument. A person who is asked for it types it twice, unseen.
    pub async fn new_password(&mut self, question: &str) -> Outcome<String> {
        if let Some(password) = self.given() {
            return self.hash_password(&password).await;
        }
        let password = self.read(Prompt::Secret(question)).await?;
        passwords::check(&password).map_err(Stop::Usage)?;
        if self.terminal().is_person && self.read(Prompt::Secret("The same again: ")).await? != password {
            fail!("Those two differ, so nothing is changed.");
        }
        self.hash_password(&password).await
    }

    /// Checks a password, hashes the part of it that counts, and says so if that is not all of it.
    pub async fn hash_password(&mut self, password: &str) -> Outcome<String> {
        debug_assert!(self.is_secret, "`{}` takes a password, so its row needs the mark Secret", self.name());
        self.admit().await?;
        passwords::check(password).map_err(Stop::Usage)?;
        let kept = passwords::shorten(password).to_owned();
        if kept != password {
            say!(self, "Only the first {KEPT_BY_COMMANDS} characters of that password count.");
        }
        self.note("gives a new password".to_owned());
        let hasher = self.services().accounts.hasher.clone();
        hasher
            .hash(kept, self.config())
            .await
            .map_err(|_| Stop::Failed("The server could not hash that password.".to_owned()))
    }
}
