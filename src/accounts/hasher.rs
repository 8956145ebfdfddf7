//! Argon2id password hashes, worked out off the actor and only a few at a time.

use std::sync::Arc;

use argon2::password_hash::phc::{Output, ParamsString, PasswordHash, Salt};
use argon2::password_hash::try_generate_salt;
use argon2::{Algorithm, Argon2, Block, Params, Version};
use tokio::sync::Semaphore;

use super::AccountError;
use crate::config::Config;

/// glibc keeps a freed block for later, unless it is over 32 MiB. Only what is used of a block is ever resident.
const UNPOOLED_BYTES: usize = 33 << 20;
/// Many passes over little memory, so that a crowd of logins stays small. A hash must fit the 0.5 s that zec waits.
const PASSES: u32 = 5;
pub const AT_ONCE: usize = 2;

#[derive(Clone)]
pub struct Hasher {
    permits: Arc<Semaphore>,
}

impl Default for Hasher {
    fn default() -> Hasher {
        Hasher { permits: Arc::new(Semaphore::new(AT_ONCE)) }
    }
}

impl Hasher {
    /// A salted hash in the standard text form.
    pub async fn hash(&self, password: String, config: &Config) -> Result<String, AccountError> {
        let memory_kib = config.server.password_memory_kb as u32;
        let hash = self.off_thread(move || {
            let params = Params::new(memory_kib, PASSES, 1, None).ok()?;
            let salt = Salt::new(&try_generate_salt().ok()?).ok()?;
            let hash = PasswordHash {
                algorithm: Algorithm::Argon2id.ident(),
                version: Some(Version::V0x13.into()),
                params: ParamsString::try_from(&params).ok()?,
                hash: Some(derive(&password, &salt, params)?),
                salt: Some(salt),
            };
            Some(hash.to_string())
        });
        hash.await.ok_or(AccountError::NoRandomness)
    }

    /// Whether `hash` was made from `password`.
    pub async fn verify(&self, password: String, hash: String) -> bool {
        let is_right = self.off_thread(move || {
            let stored = PasswordHash::new(&hash).ok()?;
            let derived = derive(&password, stored.salt.as_ref()?, Params::try_from(&stored).ok()?)?;
            // Outputs are compared in constant time.
            Some(derived == stored.hash?)
        });
        is_right.await == Some(true)
    }

    async fn off_thread<T: Send + 'static>(&self, work: impl FnOnce() -> Option<T> + Send + 'static) -> Option<T> {
        let permit = self.permits.clone().acquire_owned().await.ok()?;
        let done = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            work()
        });
        done.await.ok()?
    }
}

fn derive(password: &str, salt: &Salt, params: Params) -> Option<Output> {
    let mut output = [0; Params::DEFAULT_OUTPUT_LEN];
    let mut memory = Vec::with_capacity(UNPOOLED_BYTES / Block::SIZE);
    memory.resize(params.block_count(), Block::default());
    let hasher = Argon2::new(Algorithm::Argon2id, Version::V0x13, params);
    hasher.hash_password_into_with_memory(password.as_bytes(), salt, &mut output, &mut memory).ok()?;
    Output::new(&output).ok()
}

#[cfg(test)]
mod tests {
    use argon2::password_hash::{PasswordHasher, PasswordVerifier};

    use super::*;

    #[tokio::test]
    async fn hashes_are_those_of_the_standard_format() {
        let hasher = Hasher::default();
        let ours = hasher.hash("sesame".to_owned(), Config::for_test("")).await.unwrap();
        assert!(ours.starts_with("$argon2id$v=19$m=7168,t=5,p=1$"), "{ours}");
        assert!(Argon2::default().verify_password(b"sesame", &PasswordHash::new(&ours).unwrap()).is_ok());

        let theirs = Argon2::default().hash_password(b"sesame").unwrap().to_string();
        assert!(hasher.verify("sesame".to_owned(), theirs).await);
        assert!(hasher.verify("sesame".to_owned(), ours.clone()).await);
        assert!(!hasher.verify("barley".to_owned(), ours).await);
    }
}
