//! The certificate of the TLS port: the deity's own, or a self-signed one.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError, RwLock};

use chrono::{DateTime, Datelike};
use rcgen::{CertificateParams, DnType, KeyPair, date_time_ymd};
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::rustls::{self, ServerConfig};

use crate::config::{Config, decode_text};
use crate::store::{self, CERTIFICATE_FILE, CERTIFICATE_KEY_FILE};
use crate::world::Stamp;

/// Players pin a self-signed certificate, so it must outlast the game.
const YEARS_VALID: i32 = 20;

/// The certificate in force, which a reload replaces for the connections that follow.
pub struct Certificate {
    pub chain_file: PathBuf,
    key_file: PathBuf,
    pub is_self_signed: bool,
    in_force: RwLock<Arc<ServerConfig>>,
}

impl Certificate {
    /// Reads the configured files, or else those in the game's folder, which are made if need be.
    pub fn open(config: &Config, now: Stamp) -> Result<Certificate, String> {
        if let Some(certificate) = Certificate::configured(config)? {
            return Ok(certificate);
        }
        let [chain_file, key_file] =
            [CERTIFICATE_FILE, CERTIFICATE_KEY_FILE].map(|name| store::game_folder(config).join(name));
        let unmade = |why: rcgen::Error| format!("cannot make a certificate for TLS: {why}");
        let key = super::read_or_make(&key_file, || Ok(KeyPair::generate().map_err(unmade)?.serialize_pem()))?;
        super::read_or_make(&chain_file, || self_signed(config, &String::from_utf8_lossy(&key), now).map_err(unmade))?;
        Certificate::new(chain_file, key_file, true)
    }

    /// Reads the files that the deity has named, if any.
    pub fn configured(config: &Config) -> Result<Option<Certificate>, String> {
        let settings = &config.server;
        if settings.tls_certificate.is_empty() {
            return Ok(None);
        }
        Certificate::new(config.path(&settings.tls_certificate), config.path(&settings.tls_key), false).map(Some)
    }

    fn new(chain_file: PathBuf, key_file: PathBuf, is_self_signed: bool) -> Result<Certificate, String> {
        let in_force = RwLock::new(load(&chain_file, &key_file)?);
        Ok(Certificate { chain_file, key_file, is_self_signed, in_force })
    }

    pub fn server_config(&self) -> Arc<ServerConfig> {
        self.in_force.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Reads the files again. If they are bad, the old certificate stays in force.
    pub fn reload(&self) -> Result<(), String> {
        let loaded = load(&self.chain_file, &self.key_file);
        *self.in_force.write().unwrap_or_else(PoisonError::into_inner) =
            loaded.map_err(|why| format!("{why}. The old certificate stays in force."))?;
        Ok(())
    }
}

fn read_pem(file: &Path) -> Result<String, String> {
    let bytes = fs::read(file).map_err(|why| format!("cannot read {}: {why}", file.display()))?;
    let advice = "convert it with `openssl x509 -inform der`, or a key with `openssl pkey -inform der`";
    Ok(decode_text(&bytes).map_err(|_| format!("{} is not PEM text: {advice}", file.display()))?.into_owned())
}

#[allow(deprecated, reason = "ring lacks post-quantum algorithms, but the other provider is slow to build")]
fn load(chain_file: &Path, key_file: &Path) -> Result<Arc<ServerConfig>, String> {
    let (chain_name, key_name) = (chain_file.display(), key_file.display());
    let chain: Vec<_> = CertificateDer::pem_slice_iter(read_pem(chain_file)?.as_bytes())
        .collect::<Result<_, _>>()
        .map_err(|why| format!("{chain_name} is damaged ({why}): copy it again"))?;
    if chain.is_empty() {
        return Err(format!(
            "{chain_name} has no line BEGIN CERTIFICATE: name a PEM certificate in server.tls_certificate"
        ));
    }
    let key = PrivateKeyDer::from_pem_slice(read_pem(key_file)?.as_bytes())
        .map_err(|_| format!("{key_name} has no PEM private key without a passphrase: name one in server.tls_key"))?;
    let builder = ServerConfig::builder_with_provider(Arc::new(rustls::crypto::ring::default_provider()));
    let builder = builder.with_safe_default_protocol_versions();
    match builder.and_then(|builder| builder.with_no_client_auth().with_single_cert(chain, key)) {
        Ok(config) => Ok(Arc::new(config)),
        Err(rustls::Error::InconsistentKeys(_)) => Err(format!(
            "{key_name} is not the key of the first certificate in {chain_name}: name the two that belong together"
        )),
        Err(why) => Err(format!("{chain_name} and {key_name} cannot serve TLS: {why}")),
    }
}

fn self_signed(config: &Config, key_pem: &str, now: Stamp) -> Result<String, rcgen::Error> {
    let mut names = ["localhost", "127.0.0.1", "::1"].map(str::to_owned).to_vec();
    let address = config.server.tls.0.map(|address| address.ip());
    names.extend(address.filter(|ip| !ip.is_unspecified() && !ip.is_loopback()).map(|ip| ip.to_string()));
    let mut params = CertificateParams::new(names)?;
    params.distinguished_name.push(DnType::CommonName, "empired");
    // From the year before, for players whose clocks are behind.
    let year = DateTime::from_timestamp(now.0.into(), 0).unwrap_or_default().year();
    (params.not_before, params.not_after) = (date_time_ymd(year - 1, 1, 1), date_time_ymd(year + YEARS_VALID, 1, 1));
    Ok(params.self_signed(&KeyPair::from_pem(key_pem)?)?.pem())
}
