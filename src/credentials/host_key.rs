//! The key by which SSH clients know the server again.

use russh::keys::ssh_key::LineEnding;
use russh::keys::{Algorithm, PrivateKey};

use crate::config::Config;
use crate::store::{self, HOST_KEY_FILE};

/// The host key in the game's folder, which is made at the first start.
pub fn host_key(config: &Config) -> Result<PrivateKey, String> {
    let file = store::game_folder(config).join(HOST_KEY_FILE);
    let text = super::read_or_make(&file, || {
        let key =
            PrivateKey::random(&mut rand::rng(), Algorithm::Ed25519).and_then(|key| key.to_openssh(LineEnding::LF));
        key.map(|text| text.to_string()).map_err(|why| format!("cannot make a host key for SSH: {why}"))
    })?;
    let advice = "put the original back, or delete it to get a new one, of which every player's ssh will warn";
    match PrivateKey::from_openssh(text.trim_ascii()) {
        Ok(key) if !key.is_encrypted() => Ok(key),
        Ok(_) => Err(format!("the host key {} has a passphrase: {advice}", file.display())),
        Err(why) => Err(format!("{} is no OpenSSH private key ({why}): {advice}", file.display())),
    }
}
