//! Opening the ports that the settings ask for, and serving them.

use std::net::SocketAddr;
use std::sync::Arc;

use russh::keys::PrivateKey;
use tokio::net::TcpListener;

use super::entrance::{self, Entrance};
use super::{port, ssh};
use crate::accounts::ssh_keys;
use crate::config::{Config, Listen};
use crate::credentials::{self, Certificate};
use crate::world::Stamp;

/// The open ports, each with what it needs. At least one is open.
pub struct Listeners {
    plain: Option<TcpListener>,
    ssh: Option<(TcpListener, PrivateKey)>,
    tls: Option<(TcpListener, Arc<Certificate>)>,
    pub addresses: Addresses,
}

/// Where each way in listens, with the real port if the configured one is 0.
#[derive(Clone, Copy, Debug)]
pub struct Addresses {
    pub plain: Option<SocketAddr>,
    pub ssh: Option<SocketAddr>,
    pub tls: Option<SocketAddr>,
    /// The first of them that is open.
    pub first: SocketAddr,
}

/// Opens the port of the setting `server.NAME`, which has the flag `--NAME`.
fn open(name: &str, listen: Listen) -> Result<Option<TcpListener>, String> {
    let Some(address) = listen.0 else { return Ok(None) };
    let advice = format!("choose another address with --{name} or server.{name}");
    entrance::bind(address).map(Some).map_err(|error| format!("cannot listen on {address}: {error}: {advice}"))
}

impl Listeners {
    /// The error names the cause and the fix.
    pub fn open(config: &Config, now: Stamp) -> Result<Listeners, String> {
        let plain = open("listen", config.server.listen)?;
        let tls = open("tls", config.server.tls)?;
        let ssh = match open("ssh", config.server.ssh) {
            // Games that share a machine still start.
            Err(why) if !config.is_set("server.ssh") && (plain.is_some() || tls.is_some()) => {
                tracing::warn!("SSH is off: {why}, or \"\" to close it");
                None
            }
            opened => opened?,
        };
        let [plain_at, ssh_at, tls_at] = [&plain, &ssh, &tls].map(|port| port.as_ref()?.local_addr().ok());
        let closed = "every way in is closed: give server.listen, server.ssh or server.tls an address";
        let first = plain_at.or(ssh_at).or(tls_at).ok_or(closed)?;
        Ok(Listeners {
            plain,
            ssh: ssh.map(|port| credentials::host_key(config).map(|key| (port, key))).transpose()?,
            tls: tls.map(|port| Certificate::open(config, now).map(|found| (port, Arc::new(found)))).transpose()?,
            addresses: Addresses { plain: plain_at, ssh: ssh_at, tls: tls_at, first },
        })
    }

    pub fn host_key_fingerprint(&self) -> Option<String> {
        self.ssh.as_ref().map(|(_, key)| ssh_keys::fingerprint(key.public_key()))
    }

    pub fn certificate(&self) -> Option<Arc<Certificate>> {
        self.tls.as_ref().map(|(_, certificate)| certificate.clone())
    }

    /// Serves every open port for ever.
    pub async fn serve(self, entrance: &Entrance) {
        tokio::join!(
            if_open(self.plain.map(|listener| port::serve_port(listener, entrance))),
            if_open(self.ssh.map(|(listener, key)| ssh::serve_ssh(listener, entrance, key))),
            if_open(self.tls.map(|(listener, certificate)| port::serve_tls(listener, entrance, certificate))),
        );
    }
}

async fn if_open(serving: Option<impl Future<Output = ()>>) {
    if let Some(serving) = serving {
        serving.await;
    }
}
