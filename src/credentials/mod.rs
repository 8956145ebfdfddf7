//! How the server proves who it is: the host key for SSH, and the certificate for TLS.

mod certificate;
mod host_key;

use std::fs;
use std::path::Path;

pub use certificate::Certificate;
pub use host_key::host_key;

use crate::store;

const ADVICE: &str = "the server must be able to read and write the game's folder";

/// The text of a file of secrets, which is made first if it is missing. Only its owner may read it.
fn read_or_make(file: &Path, make: impl FnOnce() -> Result<String, String>) -> Result<Vec<u8>, String> {
    if !file.exists() {
        let text = make()?;
        let written = store::write_whole(file, |partial| fs::write(partial, text));
        written.map_err(|why| format!("cannot write {} ({why}): {ADVICE}", file.display()))?;
    }
    fs::read(file).map_err(|why| format!("cannot read {} ({why}): {ADVICE}", file.display()))
}
