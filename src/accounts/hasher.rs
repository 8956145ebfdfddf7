//! Argon2id password hashes, worked out off the actor and only a few at a time.

use std::sync::{Arc, Mutex};

use argon2::password_hash::phc::{Output, ParamsString, PasswordHash, Salt};
use argon2::password_hash::try_generate_salt;
use argon2::{Algorithm, Argon2, Block, Params, Version};
use tokio::sync::Semaphore;

use super::AccountError;

/// Little memory and more passes, so that a crowd of logins stays small. A hash must fit the 0.5 s that zec waits.
const MEMORY_KIB: u32 = 7 * 1024;
const PASSES: u32 = 5;
pub const AT_ONCE: usize = 2;

#[derive(Clone)]
pub struct Hasher {
    permits: Arc<Semaphore>,
    /// Working memory is used again, because the allocator keeps blocks of this size once they are freed.
    spare_memory: Arc<Mutex<Vec<Vec<Block>>>>,
}

impl Default for Hasher {
    fn default() -> Hasher {
        Hasher { permits: Arc::new(Semaphore::new(AT_ONCE)), spare_memory: Arc::default() }
    }
}

impl Hasher {
    /// A salted hash in the standard text form.
    pub async fn hash(&self, password: String) -> Result<String, AccountError> {
        let hash = self.off_thread(move |memory| {
            let params = Params::new(MEMORY_KIB, PASSES, 1, None).ok()?;
            let salt = Salt::new(&try_generate_salt().ok()?).ok()?;
            let hash = PasswordHash {
                algorithm: Algorithm::Argon2id.ident(),
                version: Some(Version::V0x13.into()),
                params: ParamsString::try_from(&params).ok()?,
                hash: Some(derive(&password, &salt, params, memory)?),
                salt: Some(salt),
            };
            Some(hash.to_string())
        });
        hash.await.ok_or(AccountError::NoRandomness)
    }

    /// Whether `hash` was made from `password`.
    pub async fn verify(&self, password: String, hash: String) -> bool {
        let is_right = self.off_thread(move |memory| {
            let stored = PasswordHash::new(&hash).ok()?;
            let derived = derive(&password, stored.salt.as_ref()?, Params::try_from(&stored).ok()?, memory)?;
            // Outputs are compared in constant time.
            Some(derived == stored.hash?)
        });
        is_right.await == Some(true)
    }

    async fn off_thread<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Vec<Block>) -> Option<T> + Send + 'static,
    ) -> Option<T> {
        let (permit, spare_memory) = (self.permits.clone().acquire_owned().await.ok()?, self.spare_memory.clone());
        let done = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            let mut memory = spare_memory.lock().ok()?.pop().unwrap_or_default();
            let result = work(&mut memory);
            spare_memory.lock().ok()?.push(memory);
            result
        });
        done.await.ok()?
    }
}

fn derive(password: &str, salt: &Salt, params: Params, memory: &mut Vec<Block>) -> Option<Output> {
    let mut output = [0; Params::DEFAULT_OUTPUT_LEN];
    memory.resize(params.block_count(), Block::default());
    let hasher = Argon2::new(Algorithm::Argon2id, Version::V0x13, params);
    hasher.hash_password_into_with_memory(password.as_bytes(), salt, &mut output, memory).ok()?;
    Output::new(&output).ok()
}

#[cfg(test)]
mod tests {
    use argon2::password_hash::{PasswordHasher, PasswordVerifier};

    use super::*;

    #[tokio::test]
    async fn hashes_are_those_of_the_standard_format() {
        let hasher = Hasher::default();
        let ours = hasher.hash("sesame".to_owned()).await.unwrap();
        assert!(Argon2::default().verify_password(b"sesame", &PasswordHash::new(&ours).unwrap()).is_ok());

        let theirs = Argon2::default().hash_password(b"sesame").unwrap().to_string();
        assert!(hasher.verify("sesame".to_owned(), theirs).await);
        assert!(hasher.verify("sesame".to_owned(), ours.clone()).await);
        assert!(!hasher.verify("barley".to_owned(), ours).await);
    }
}
