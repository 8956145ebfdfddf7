//! Argon2id password hashes, worked out off the actor and only a few at a time.

use std::sync::Arc;

use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use argon2::{Algorithm, Argon2, Params, Version};
use tokio::sync::Semaphore;

/// Little memory and more passes, so that a crowd of logins stays small. A hash must fit the 0.5 s that zec waits.
const MEMORY_KIB: u32 = 7 * 1024;
const PASSES: u32 = 5;
const AT_ONCE: usize = 2;

#[derive(Clone)]
pub struct Passwords(Arc<Semaphore>);

impl Default for Passwords {
    fn default() -> Passwords {
        Passwords(Arc::new(Semaphore::new(AT_ONCE)))
    }
}

impl Passwords {
    /// `None` only if the system has no randomness to give.
    pub async fn hash(&self, password: String) -> Option<String> {
        self.off_thread(move || {
            let hasher =
                Argon2::new(Algorithm::Argon2id, Version::V0x13, Params::new(MEMORY_KIB, PASSES, 1, None).ok()?);
            Some(hasher.hash_password(password.as_bytes()).ok()?.to_string())
        })
        .await
    }

    pub async fn verify(&self, password: String, hash: String) -> bool {
        let check =
            move || Argon2::default().verify_password(password.as_bytes(), &PasswordHash::new(&hash).ok()?).ok();
        self.off_thread(check).await.is_some()
    }

    async fn off_thread<T: Send + 'static>(&self, work: impl FnOnce() -> Option<T> + Send + 'static) -> Option<T> {
        let turn = self.0.clone().acquire_owned().await.ok()?;
        let done = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            work()
        });
        done.await.ok()?
    }
}
