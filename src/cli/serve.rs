//! `empired serve`

use std::io::Write;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::OnceLock;

use clap::Args;
#[cfg(unix)]
use tokio::signal::unix::{Signal, SignalKind, signal};

use super::ConfigOption;
use super::log::{self, Log};
use super::progress::Progress;
use crate::config::{Config, parse_listen_address};
use crate::notices::count;
use crate::world::CountryId;
use crate::{Clock, Server};

/// The database, its log, backups and the like, with plenty to spare.
const FILES_OF_THE_GAME: u64 = 100;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    config: ConfigOption,
    /// The address and port, in place of server.listen [default: 127.0.0.1:6665]
    #[arg(long, value_name = "ADDR", value_parser = parse_listen_address)]
    listen: Option<SocketAddr>,
    /// A fast game: an update every 4.8 minutes, and BTUs that never run out
    #[arg(long)]
    blitz: bool,
    /// How many countries the computer plays, in place of world.bots
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(i32).range(0..))]
    bots: Option<i32>,
}

impl Options {
    /// A flag that was given, other than `--config`, which every subcommand shares.
    pub fn first_own_flag(&self) -> Option<&'static str> {
        let Options { config: _, listen, blitz, bots } = self;
        let flags = [("--listen", listen.is_some()), ("--blitz", *blitz), ("--bots", bots.is_some())];
        flags.into_iter().find_map(|(flag, is_given)| is_given.then_some(flag))
    }
}

pub fn run(options: Options) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Runtime::new()?;
    // Before anything that takes time, since until then a signal kills the process.
    let _inside = runtime.enter();
    let stop = stop_signal()?;
    #[cfg(unix)]
    let hangups = signal(SignalKind::hangup())?;

    let config = configure(&options)?;
    let _log = Log::start(config.server.log);
    // The usual limit of 1024 files is too low for a full game. If it cannot be raised, idle connections make room.
    let _ = rlimit::increase_nofile_limit(config.server.max_connections as u64 + FILES_OF_THE_GAME);
    runtime.block_on(async {
        let progress = OnceLock::new();
        let watch = move |done, all| progress.get_or_init(Progress::start).set("missed ticks", done, all);
        let server = Server::start_watched(config, Clock::system(), watch).await?;
        #[cfg(unix)]
        reload_on(hangups, &server);
        log::take_panics();
        let banner = banner(&server);
        // A closed standard output is no reason not to serve.
        log::wait_briefly_for(move || drop(std::io::stdout().write_all(banner.as_bytes())));
        Ok(server.run_until(stop).await?)
    })
}

fn configure(options: &Options) -> anyhow::Result<Config> {
    let mut config = options.config.load_quietly()?;
    if let Some(bots) = options.bots {
        super::set_bots(&mut config, bots)?;
    }
    let settings = config.settings_mut();
    settings.server.listen = options.listen.unwrap_or(settings.server.listen);
    if options.blitz {
        super::make_blitz(&mut config);
    }
    Ok(config)
}

/// Listens from the moment it is called, so that a signal during start-up also stops the server cleanly.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(unix)]
fn reload_on(mut hangups: Signal, server: &Server) {
    let services = server.services.clone();
    tokio::spawn(async move {
        while hangups.recv().await.is_some() {
            services.controls.request_reload();
        }
    });
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

fn banner(server: &Server) -> String {
    let (game, address) = (&server.game, server.address());
    let (config, folder) = (game.config, game.config.path(&game.config.server.data_dir));
    let free = game.countries.iter().filter(|country| game.is_unclaimed(country)).count();
    let host = if address.ip().is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { address.ip() };
    let deity = &game.countries[CountryId::DEITY].name;

    let mut text = match server.is_new {
        true => format!("Made a new world, {} by {}, in {}.\n", game.grid.width, game.grid.height, folder.display()),
        false => format!("Opened the game in {} at turn {}.\n", folder.display(), game.state.turn),
    };
    if let bots @ 1.. = game.countries.iter().filter(|country| country.is_bot).count() {
        text += &format!("It has {}, which `info Bots` introduces.\n", count(bots, "computer opponent"));
    }
    text +=
        &format!("Listening on {address}. Ctrl-C stops the server.\n\n  To play:   telnet {host} {}", address.port());
    if config.players.open_signup && free > 0 {
        text += &format!("   and type new ({free} free)");
    }
    if !config.players.open_signup && free > 0 {
        text += &format!(
            "\n  Beware:    the password of {} is still the country's number. `empired passwd N` sets another",
            count(free, "start")
        );
    }
    text += &match &server.deity_password {
        Some(password) => {
            format!("\n  As deity:  log in as {deity} with the password {password}   (shown only now)\n\n")
        }
        None => format!("\n  As deity:  log in as {deity}\n\n"),
    };
    text
}
