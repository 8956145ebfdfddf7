//! Who is at the other end of a request, which may have come through proxies.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use axum::http::HeaderMap;
use axum::http::header::HOST;
use axum::http::uri::Authority;

use crate::config::{Config, is_local_host};
use crate::net::listeners::Addresses;

/// Stands for an address that a proxy hides. Strangers share its guesses and its limits, and it is no deity's.
pub const UNKNOWN: IpAddr = IpAddr::V4(Ipv4Addr::UNSPECIFIED);
const FORWARDED_FOR: &str = "x-forwarded-for";
/// Headers by which a proxy gives itself away.
const SIGNS_OF_A_PROXY: [&str; 7] =
    [FORWARDED_FOR, "x-forwarded-proto", "x-forwarded-host", "x-real-ip", "forwarded", "via", "cf-connecting-ip"];

/// The other end of the connection itself.
#[derive(Clone, Copy)]
pub struct Peer {
    pub address: IpAddr,
    pub is_encrypted: bool,
}

/// Whoever has made a request. Every handler can have it as an `Extension`.
#[derive(Clone, Copy, Debug)]
pub struct Client {
    /// [`UNKNOWN`] if it cannot be told.
    pub address: IpAddr,
}

impl Client {
    pub(super) fn of(peer: Peer, headers: &HeaderMap, config: &Config, ports: &Addresses) -> Client {
        if config.server.is_proxy(peer.address) {
            return Client { address: forwarded_address(headers, config).unwrap_or(UNKNOWN) };
        }
        let is_relayed = SIGNS_OF_A_PROXY.iter().any(|&name| headers.contains_key(name));
        let is_doubtful = match peer.address.is_loopback() {
            true => is_relayed || !names_this_machine(headers) || may_have_local_proxy(config, ports),
            false => is_relayed && config.deity.lists(peer.address),
        };
        Client { address: if is_doubtful { UNKNOWN } else { peer.address } }
    }

    /// Whether a deity could log in from here.
    pub fn is_deitys(&self, config: &Config) -> bool {
        config.deity.may_come_from(self.address)
    }
}

/// The host and port that a request is for.
pub(super) fn host(headers: &HeaderMap) -> Option<Authority> {
    headers.get(HOST)?.to_str().ok()?.parse().ok().filter(|host: &Authority| !host.as_str().contains('@'))
}

fn names_this_machine(headers: &HeaderMap) -> bool {
    host(headers).is_some_and(|host| is_local_host(host.host()))
}

/// Each proxy adds its own peer at the end, so the last entry that is no proxy's is the last that can be believed.
/// A loopback address never is: a proxy that adds nothing would pass a forged one on.
fn forwarded_address(headers: &HeaderMap, config: &Config) -> Option<IpAddr> {
    let entries = headers.get_all(FORWARDED_FOR).iter().flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
    let mut addresses = entries.rev().map(|entry| {
        let entry = str::from_utf8(entry).ok()?.trim();
        let address = entry.parse().or_else(|_| entry.parse().map(|with_port: SocketAddr| with_port.ip()));
        address.ok().map(|address: IpAddr| address.to_canonical())
    });
    let client = addresses.find(|address| !address.is_some_and(|address| config.server.is_proxy(address)))??;
    Some(client).filter(|client| !client.is_loopback())
}

/// Whether the settings suggest that strangers come through a proxy on this machine, which need send no sign of it.
fn may_have_local_proxy(config: &Config, ports: &Addresses) -> bool {
    let url = &config.server.web_url;
    let is_served_directly = ports.web.is_some_and(|own| !own.ip().is_loopback() && url.port() == Some(own.port()));
    let is_named = config.server.web_proxies.iter().any(|proxies| proxies.addr().is_loopback());
    is_named || (url.is_public() && !is_served_directly)
}
