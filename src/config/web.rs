//! The web port's public address, and whose addresses are believed.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use ipnet::IpNet;
use ureq::http::Uri;

use super::{DeitySettings, ServerSettings};

/// Where players find the web port, if the deity has said. It has a scheme and a host, and no path.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WebUrl(Option<Uri>);

impl WebUrl {
    pub fn host(&self) -> Option<&str> {
        self.0.as_ref()?.host()
    }

    /// Whether it is set, and to more than a name for this machine.
    pub fn is_public(&self) -> bool {
        self.host().is_some_and(|host| !is_local_host(host))
    }

    pub fn has_host(&self, host: &str) -> bool {
        self.host().is_some_and(|own| own.eq_ignore_ascii_case(host))
    }

    pub fn port(&self) -> Option<u16> {
        self.0.as_ref().map(|url| url.port_u16().unwrap_or(usual_port(url)))
    }

    /// This URL, or if none is set the port's own.
    pub fn or(&self, own: String) -> String {
        self.origin().unwrap_or(own)
    }

    /// The URL as a browser writes it in `Origin`: without a last slash, or the scheme's usual port.
    pub fn origin(&self) -> Option<String> {
        let url = self.0.as_ref()?;
        let port = url.port_u16().filter(|&port| port != usual_port(url)).map(|port| format!(":{port}"));
        Some(format!("{}://{}{}", url.scheme_str()?, url.host()?, port.unwrap_or_default()))
    }
}

fn usual_port(url: &Uri) -> u16 {
    if url.scheme_str() == Some("https") { 443 } else { 80 }
}

impl FromStr for WebUrl {
    type Err = String;

    fn from_str(text: &str) -> Result<WebUrl, String> {
        let is_web = |url: &Uri| matches!(url.scheme_str(), Some("http" | "https")) && url.host() > Some("");
        match text.parse().ok().filter(is_web) {
            None if text.is_empty() => Ok(WebUrl(None)),
            None => Err("it is no URL: write one like \"https://empire.example.org\"".to_owned()),
            Some(url) if url.path() != "/" || text.contains(['?', '#', '@']) => {
                Err("the pages need a host or a port of their own: give only the scheme, host and port".to_owned())
            }
            url => Ok(WebUrl(url)),
        }
    }
}

impl fmt::Display for WebUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.origin().unwrap_or_default())
    }
}

/// Whether a URL's host can only mean the machine on which it is used.
pub fn is_local_host(host: &str) -> bool {
    let address = host.trim_start_matches('[').trim_end_matches(']').parse();
    host.eq_ignore_ascii_case("localhost") || address.is_ok_and(|address: IpAddr| address.to_canonical().is_loopback())
}

/// Reads an address, or a network.
pub(super) fn parse_network(text: &str) -> Result<IpNet, String> {
    let network = text.parse().or_else(|_| text.parse().map(|address: IpAddr| address.to_canonical().into()));
    network.map_err(|_| format!("\"{text}\" is no address or network, such as \"127.0.0.1\" or \"10.0.0.0/8\""))
}

impl ServerSettings {
    /// What the deity is unlikely to have meant by the settings of the web port.
    pub fn web_warning(&self) -> Option<&'static str> {
        let (has_url, has_proxies) = (self.web_url.0.is_some(), !self.web_proxies.is_empty());
        let is_on_loopback = self.web.0.is_some_and(|address| address.ip().is_loopback());
        if self.web.0.is_none() && (has_url || has_proxies) {
            Some("server.web_url and server.web_proxies are not used: give server.web an address.")
        } else if is_on_loopback && has_proxies && !has_url {
            Some("Browsers that come through server.web_proxies are refused: give their address in server.web_url.")
        } else if is_on_loopback && !has_proxies && self.web_url.is_public() {
            Some(
                "All browsers count as one unknown address, for bans and wrong passwords: \
                 name the proxy of server.web_url in server.web_proxies.",
            )
        } else {
            None
        }
    }

    pub fn is_proxy(&self, address: IpAddr) -> bool {
        self.web_proxies.iter().any(|proxies| proxies.contains(&address))
    }
}

impl DeitySettings {
    /// Whether `privip` names this address.
    pub fn lists(&self, address: IpAddr) -> bool {
        self.privip.iter().any(|listed| listed.to_canonical() == address)
    }

    pub fn may_come_from(&self, address: IpAddr) -> bool {
        self.privip.is_empty() || self.lists(address)
    }
}
