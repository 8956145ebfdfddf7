//! How to reach the game without a browser, as seen from where a request has come.

use std::net::SocketAddr;

use axum::http::HeaderMap;

use crate::config::is_local_host;
use crate::net::web::{Site, client};

pub struct Way {
    pub name: &'static str,
    pub command: String,
    pub remark: &'static str,
    pub fingerprint: Option<String>,
}

pub fn of(site: &Site, headers: &HeaderMap, has_free_start: bool) -> Vec<Way> {
    let (asked, ports) = (client::host(headers), &site.addresses);
    let named = site.engine.config().server.web_url.host().or(asked.as_ref().map(|asked| asked.host()));
    let named = named.unwrap_or("localhost").trim_matches(['[', ']']);
    let reach = |port: Option<SocketAddr>| Some((host_of(port?, ports.web?, named)?, port?.port()));
    let way = |name, command, remark| Way { name, command, remark, fingerprint: None };
    let mut ways = Vec::new();
    if let Some((host, port)) = reach(ports.ssh) {
        let (user, remark) = match has_free_start {
            true => ("new", "Signs you up. From then on, put your country in place of new."),
            false => ("COUNTRY", "It asks for your country's password."),
        };
        let ssh = way("SSH", format!("ssh -p {port} {user}@{host}"), remark);
        ways.push(Way { fingerprint: site.public.host_key.clone(), ..ssh });
    }
    if let Some((host, port)) = reach(ports.plain) {
        ways.push(way("Telnet", format!("telnet {host} {port}"), "Or any MUD client. It is not encrypted."));
        ways.push(way(
            "Empire clients",
            format!("empire -s {} COUNTRY PASSWORD", joined(&host, port)),
            "Sign up by one of the other ways first.",
        ));
    }
    if let Some((host, port)) = reach(ports.tls) {
        let command = format!("openssl s_client -quiet -connect {}", joined(&host, port));
        ways.push(way("TLS", command, "Or a MUD client with TLS turned on."));
    }
    ways
}

/// The host at which a port is found by somebody who finds the web port at `named`. `None` if it is out of reach.
fn host_of(port: SocketAddr, web: SocketAddr, named: &str) -> Option<String> {
    match port.ip() {
        own if own.is_loopback() => is_local_host(named).then(|| own.to_string()),
        own if own.is_unspecified() || own == web.ip() => Some(named.to_owned()),
        own => Some(own.to_string()),
    }
}

fn joined(host: &str, port: u16) -> String {
    if host.contains(':') { format!("[{host}]:{port}") } else { format!("{host}:{port}") }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_port_is_named_as_its_reader_can_reach_it() {
        let host = |port: &str, named| super::host_of(port.parse().unwrap(), "192.0.2.1:80".parse().unwrap(), named);
        assert_eq!(host("0.0.0.0:1", "game.example").unwrap(), "game.example");
        assert_eq!(host("192.0.2.1:1", "game.example").unwrap(), "game.example");
        assert_eq!(host("192.0.2.2:1", "game.example").unwrap(), "192.0.2.2");
        assert_eq!(host("127.0.0.1:1", "localhost").unwrap(), "127.0.0.1");
        assert_eq!(host("127.0.0.1:1", "game.example"), None);
    }
}
