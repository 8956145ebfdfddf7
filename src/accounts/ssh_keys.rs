//! The public keys with which a country's rulers log in over SSH, without its password.

use russh::keys::ssh_key::public::KeyData;
use russh::keys::{HashAlg, PublicKey};

use super::Identity;
use crate::config::characters;
use crate::world::{CountryId, World};

/// A shorter RSA key is too weak, and a longer one is more than the SSH library can check.
const RSA_BITS: std::ops::RangeInclusive<u32> = 2048..=8192;
const MAX_OWNER_CHARS: usize = 16;
const MAX_COMMENT_CHARS: usize = 80;

/// A registered key, as a list shows it.
pub struct Listed {
    pub kind: String,
    pub fingerprint: String,
    pub comment: String,
}

fn parsed(lines: &str) -> impl Iterator<Item = PublicKey> {
    lines.lines().filter_map(|line| PublicKey::from_openssh(line).ok())
}

impl Identity {
    /// If this key is registered, whose it is: the user that its comment names, as in `kim@laptop`, or nobody's name.
    pub fn owner_of_ssh_key(&self, key: &PublicKey) -> Option<String> {
        let registered = parsed(&self.ssh_keys).find(|registered| registered.key_data() == key.key_data())?;
        let name = registered.comment().as_str_lossy().chars().take_while(char::is_ascii_alphanumeric);
        Some(name.take(MAX_OWNER_CHARS).collect())
    }
}

/// Reads a line of a `.pub` file. The error says what is wrong with it.
pub fn parse(line: &str) -> Result<PublicKey, String> {
    let advice = "Paste the one line of a file such as ~/.ssh/id_ed25519.pub, which `ssh-keygen` makes.";
    if line.contains("PRIVATE KEY") {
        return Err(format!("That is a private key, which must stay on your own machine. {advice}"));
    }
    let words: Vec<&str> = line.trim().trim_matches('"').split_whitespace().collect();
    let mut key = PublicKey::from_openssh(&words.join(" ")).map_err(|_| format!("That is no public key. {advice}"))?;
    match key.key_data() {
        KeyData::Ed25519(_) | KeyData::Ecdsa(_) => {}
        KeyData::Rsa(rsa) if RSA_BITS.contains(&rsa.key_size()) => {}
        KeyData::Rsa(rsa) => {
            let (least, most) = RSA_BITS.into_inner();
            return Err(format!("An RSA key needs {least} to {most} bits, and that one has {}.", rsa.key_size()));
        }
        _ => return Err(format!("A key must be Ed25519, ECDSA or RSA, and that one is {}.", key.algorithm())),
    }
    let comment: String = words.get(2..).unwrap_or_default().join(" ").chars().take(MAX_COMMENT_CHARS).collect();
    key.set_comment(characters::visible(&comment).0);
    Ok(key)
}

pub fn fingerprint(key: &PublicKey) -> String {
    key.fingerprint(HashAlg::Sha256).to_string()
}

pub fn list(world: &World, country: CountryId) -> Vec<Listed> {
    let listed = |key: PublicKey| Listed {
        kind: key.algorithm().to_string(),
        fingerprint: fingerprint(&key),
        comment: key.comment().as_str_lossy().to_owned(),
    };
    parsed(&world.accounts[country].ssh_keys).map(listed).collect()
}

/// Registers a key. The error says why not.
pub fn add(world: &mut World, country: CountryId, key: PublicKey) -> Result<(), String> {
    let mut keys: Vec<PublicKey> = parsed(&world.accounts[country].ssh_keys).collect();
    let most = world.config.allowances.ssh_keys;
    if let Some(index) = keys.iter().position(|registered| registered.key_data() == key.key_data()) {
        return Err(format!("That key is registered already, as number {}.", index + 1));
    } else if keys.len() >= most as usize {
        return Err(format!("A country may have at most {most} (allowances.ssh_keys). Remove one first."));
    }
    keys.push(key);
    store(world, country, keys);
    Ok(())
}

/// Removes the key that has this fingerprint, if there is one.
pub fn remove(world: &mut World, country: CountryId, unwanted: &str) {
    let keys = parsed(&world.accounts[country].ssh_keys).filter(|key| fingerprint(key) != unwanted).collect();
    store(world, country, keys);
}

fn store(world: &mut World, country: CountryId, keys: Vec<PublicKey>) {
    let lines: Vec<String> = keys.iter().filter_map(|key| key.to_openssh().ok()).collect();
    world.accounts.edit(country, |account| account.ssh_keys = lines.join("\n"));
}
