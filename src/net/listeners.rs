//! Opening the ports that the settings ask for, and serving them.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use russh::keys::PrivateKey;
use tokio::net::TcpListener;

use super::entrance::{self, Entrance};
use super::{port, ssh, web};
use crate::accounts::ssh_keys;
use crate::config::{Config, Listen};
use crate::credentials::{self, Certificate};
use crate::world::Stamp;

/// The open ports, each with what it needs. At least one is open.
pub struct Listeners {
    plain: Option<TcpListener>,
    ssh: Option<(TcpListener, PrivateKey)>,
    tls: Option<TcpListener>,
    web: Option<TcpListener>,
    certificate: Option<Arc<Certificate>>,
    pub addresses: Addresses,
}

/// Where each way in listens, with the real port if the configured one is 0.
#[derive(Clone, Copy, Debug)]
pub struct Addresses {
    pub plain: Option<SocketAddr>,
    pub ssh: Option<SocketAddr>,
    pub tls: Option<SocketAddr>,
    pub web: Option<SocketAddr>,
    /// Whether the web port is encrypted.
    pub has_https: bool,
    /// The first of them that is open.
    pub first: SocketAddr,
}

impl Addresses {
    /// Where a browser finds the web port, without a last slash. `None` if it is closed.
    pub fn web_url(&self, config: &Config) -> Option<String> {
        self.own_web_url().map(|own| config.server.web_url.or(own))
    }

    /// Where a browser on this machine finds the web port, whatever `server.web_url` says.
    pub fn own_web_url(&self) -> Option<String> {
        let mut address = self.web?;
        if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        Some(format!("{}://{address}", if self.has_https { "https" } else { "http" }))
    }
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
        let (ssh, web) = (open("ssh", config.server.ssh), open("web", config.server.web));
        let has_way_in =
            plain.is_some() || tls.is_some() || [&ssh, &web].iter().any(|port| matches!(port, Ok(Some(_))));
        let forgive = |opened, key, name| match opened {
            // Games that share a machine still start.
            Err(why) if !config.is_set(key) && has_way_in => {
                tracing::warn!("{name} is off: {why}, or \"\" to close it");
                Ok(None)
            }
            opened => opened,
        };
        let (ssh, web) = (forgive(ssh, "server.ssh", "SSH")?, forgive(web, "server.web", "The web port")?);
        let [plain_at, ssh_at, tls_at, web_at] =
            [&plain, &ssh, &tls, &web].map(|port| port.as_ref()?.local_addr().ok());
        let closed = "every way in is closed: give server.listen, server.ssh, server.tls or server.web an address";
        let first = plain_at.or(ssh_at).or(tls_at).or(web_at).ok_or(closed)?;
        // Browsers warn of a self-signed certificate.
        let has_https = web.is_some() && !config.server.tls_certificate.is_empty();
        Ok(Listeners {
            plain,
            ssh: ssh.map(|port| credentials::host_key(config).map(|key| (port, key))).transpose()?,
            certificate: (tls.is_some() || has_https)
                .then(|| Certificate::open(config, now).map(Arc::new))
                .transpose()?,
            tls,
            web,
            addresses: Addresses { plain: plain_at, ssh: ssh_at, tls: tls_at, web: web_at, has_https, first },
        })
    }

    pub fn host_key_fingerprint(&self) -> Option<String> {
        self.ssh.as_ref().map(|(_, key)| ssh_keys::fingerprint(key.public_key()))
    }

    pub fn certificate(&self) -> Option<Arc<Certificate>> {
        self.certificate.clone()
    }

    /// Serves every open port for ever.
    pub async fn serve(self, entrance: &Entrance) {
        let https = self.certificate.clone().filter(|_| self.addresses.has_https);
        let host_key = self.host_key_fingerprint();
        let tls = self.tls.zip(self.certificate);
        tokio::join!(
            if_open(self.plain.map(|listener| port::serve_port(listener, entrance))),
            if_open(self.ssh.map(|(listener, key)| ssh::serve_ssh(listener, entrance, key))),
            if_open(tls.map(|(listener, certificate)| port::serve_tls(listener, entrance, certificate))),
            if_open(self.web.map(|listener| web::serve_web(listener, entrance, self.addresses, host_key, https))),
        );
    }
}

async fn if_open(serving: Option<impl Future<Output = ()>>) {
    if let Some(serving) = serving {
        serving.await;
    }
}
