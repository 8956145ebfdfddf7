//! What a server prints once it has started: which game it is, and how to get in.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use crate::Server;
use crate::notices::{self, count};
use crate::world::{CountryId, Phase};

pub fn banner(server: &Server) -> String {
    let game = &server.game;
    let (config, folder) = (game.config, game.config.path(&game.config.server.data_dir));
    let free = game.countries.iter().filter(|country| game.is_unclaimed(country)).count();
    let deity = &game.countries[CountryId::DEITY].name;

    let mut text = match server.is_new {
        true => format!("Made a new world, {} by {}, in {}.\n", game.grid.width, game.grid.height, folder.display()),
        false => format!("Opened the game in {} at turn {}.\n", folder.display(), game.state.turn),
    };
    if let bots @ 1.. = game.countries.iter().filter(|country| country.is_bot).count() {
        text += &format!("It has {}, which `info Bots` introduces.\n", count(bots, "computer opponent"));
    }
    if !config.preset_name().is_empty() {
        text += &format!("Its preset is {0}, which `empired example {0}` shows.\n", config.preset_name());
    }
    if let Some(state) = notices::phase(game) {
        text += &format!("{state}\n");
    }
    if game.phase() == Phase::Ended && config.game.restart_after == 0 {
        let preset = Some(config.preset_name()).filter(|name| !name.is_empty());
        let flag = preset.map(|name| format!(" --preset {name}")).unwrap_or_default();
        text += &format!("To start another, stop the server and run `empired new --force{flag}`.\n");
    }
    text += &format!("Listening on {}. Ctrl-C stops the server.\n\n", server.address());
    text += &ways_in(server, if config.players.takes_newcomers() { free } else { 0 });
    if config.players.by_invitation {
        text += "  Invite:    the deity's `invite` makes the codes that new asks for\n";
    } else if !config.players.open_signup && free > 0 {
        text += &format!(
            "  Beware:    the password of {} is still the country's number. `empired passwd N` sets another\n",
            count(free, "start")
        );
    }
    text + &match &server.deity_password {
        Some(password) => format!("  As deity:  log in as {deity} with the password {password}   (shown only now)\n\n"),
        None => format!("  As deity:  log in as {deity}\n\n"),
    }
}

/// The command for each way in. `free` starts are open to newcomers.
fn ways_in(server: &Server, free: usize) -> String {
    let (listeners, mut text) = (&server.listeners, String::new());
    let sign_up = if free > 0 { format!("   and type new ({free} free)") } else { String::new() };
    if let Some(url) = listeners.addresses.web_url(server.game.config) {
        text += &format!("  In a browser: {url}/play\n");
    }
    if let Some(address) = listeners.addresses.plain {
        text += &format!("  To play:   telnet {} {}{sign_up}\n", host(address), address.port());
    }
    if let (Some(address), Some(fingerprint)) = (listeners.addresses.ssh, listeners.host_key_fingerprint()) {
        let (user, later) =
            if free > 0 { ("new", "   and later your country in place of new") } else { ("COUNTRY", "") };
        text += &format!("  By SSH:    ssh -p {} {user}@{}{later}\n", address.port(), host(address));
        text += &format!("  Host key:  {fingerprint}\n");
    }
    if let (Some(address), Some(certificate)) = (listeners.addresses.tls, listeners.certificate()) {
        let reachable = SocketAddr::new(host(address), address.port());
        text += &format!("  By TLS:    openssl s_client -quiet -connect {reachable}\n");
        if certificate.is_self_signed {
            text += &format!("             Its certificate is self-signed: {}\n", certificate.chain_file.display());
        }
    }
    text
}

/// An address at which this machine reaches a port.
fn host(address: SocketAddr) -> IpAddr {
    if address.ip().is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { address.ip() }
}
