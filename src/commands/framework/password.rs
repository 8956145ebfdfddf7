//! Taking a new password, which leaves the session only as a hash.

use super::{Context, Outcome, Stop, fail, say};
use crate::accounts::passwords::{self, MAX_LENGTH};

impl Context<'_> {
    /// The hash of the next argument. A person who is asked for it types it twice, unseen.
    pub async fn new_password(&mut self, question: &str) -> Outcome<String> {
        if let Some(password) = self.given() {
            return self.hash_password(&password).await;
        }
        let password = self.ask_secret(question).await?;
        if password.is_empty() {
            return Err(Stop::Usage("A password cannot be empty.".to_owned()));
        }
        if self.terminal().is_person && self.ask_secret("The same again: ").await? != password {
            fail!("Those two differ, so nothing is changed.");
        }
        self.hash_password(&password).await
    }

    /// Hashes the part of a password that counts, and says so if that is not all of it.
    pub async fn hash_password(&mut self, password: &str) -> Outcome<String> {
        self.admit().await?;
        let kept = passwords::shorten(password).to_owned();
        if kept != password {
            say!(self, "Only the first {MAX_LENGTH} characters of a password count.");
        }
        let hasher = self.services().accounts.hasher.clone();
        hasher.hash(kept).await.map_err(|_| Stop::Failed("The server could not hash that password.".to_owned()))
    }
}
