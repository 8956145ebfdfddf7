//! `empired serve`

use std::io::{IsTerminal, Write};
use std::net::{Ipv4Addr, SocketAddr};

use clap::Args;
use tracing::Level;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};

use super::ConfigOption;
use crate::config::{LogLevel, parse_listen_address};
use crate::notices::count;
use crate::world::CountryId;
use crate::{Clock, Server};

/// The database, its log, backups and the like, with plenty to spare.
const FILES_OF_THE_GAME: u64 = 100;
/// While standard error takes nothing, this many log lines wait, and later ones are dropped.
const WAITING_LOG_LINES: usize = 4096;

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
    let mut config = options.config.load()?;
    if let Some(bots) = options.bots {
        super::set_bots(&mut config, bots)?;
    }
    let settings = config.settings_mut();
    settings.server.listen = options.listen.unwrap_or(settings.server.listen);
    if options.blitz {
        settings.make_blitz();
    }
    let _log = start_logging(config.server.log);
    // The usual limit of 1024 files is too low for a full game. If it cannot be raised, idle connections make room.
    let _ = rlimit::increase_nofile_limit(config.server.max_connections as u64 + FILES_OF_THE_GAME);
    tokio::runtime::Runtime::new()?.block_on(async {
        let stop = stop_signal()?;
        let server = Server::start(config, Clock::system()).await?;
        #[cfg(unix)]
        reload_on_hangup(&server)?;
        // A closed standard output is no reason not to serve.
        let _ = std::io::stdout().write_all(banner(&server).as_bytes());
        Ok(server.run_until(stop).await?)
    })
}

/// Starts the thread that writes the log. Dropping the guard writes the lines that still wait.
pub(super) fn start_logging(level: LogLevel) -> WorkerGuard {
    let level = match level {
        LogLevel::Error => Level::ERROR,
        LogLevel::Warn => Level::WARN,
        LogLevel::Info => Level::INFO,
        LogLevel::Debug => Level::DEBUG,
    };
    let logger = tracing_subscriber::fmt().with_max_level(level).with_target(false).log_internal_errors(false);
    let (writer, guard) =
        NonBlockingBuilder::default().buffered_lines_limit(WAITING_LOG_LINES).finish(std::io::stderr());
    logger.with_writer(writer).with_ansi(std::io::stderr().is_terminal()).init();
    guard
}

/// Listens from the moment it is called, so that a signal during start-up also stops the server cleanly.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(unix)]
fn reload_on_hangup(server: &Server) -> std::io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut hangups, services) = (signal(SignalKind::hangup())?, server.services.clone());
    tokio::spawn(async move {
        while hangups.recv().await.is_some() {
            services.controls.request_reload();
        }
    });
    Ok(())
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
