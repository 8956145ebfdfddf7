//! `empired serve`

use std::io::Write;
use std::sync::OnceLock;

use clap::Args;
#[cfg(unix)]
use tokio::signal::unix::{Signal, SignalKind, signal};

use super::ConfigOption;
use super::banner::banner;
use super::log::{self, Log};
use super::progress::Progress;
use crate::config::{BotLevel, Config, Listen, Symbol};
use crate::{Clock, Server};
#[cfg(unix)]
use crate::{commands::Reload, commands::Services, engine::Engine};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    config: ConfigOption,
    /// The address and port for telnet and clients, in place of server.listen; "" closes it [default: 127.0.0.1:6665]
    #[arg(long, value_name = "ADDR")]
    listen: Option<Listen>,
    /// The address and port for SSH, in place of server.ssh; "" closes it [default: 127.0.0.1:6622]
    #[arg(long, value_name = "ADDR")]
    ssh: Option<Listen>,
    /// An address and port for telnet and clients inside TLS, in place of server.tls
    #[arg(long, value_name = "ADDR")]
    tls: Option<Listen>,
    /// The address and port for browsers, in place of server.web; "" closes it [default: 127.0.0.1:6680]
    #[arg(long, value_name = "ADDR")]
    web: Option<Listen>,
    /// A fast game: an update every 4.8 minutes, and BTUs that never run out
    #[arg(long)]
    blitz: bool,
    /// How many countries the computer plays, in place of world.bots
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(i32).range(0..))]
    bots: Option<i32>,
    /// How well they play, in place of world.bot_level: easy, normal or hard
    #[arg(long, value_name = "LEVEL", value_parser = BotLevel::from_name)]
    bot_level: Option<BotLevel>,
}

impl Options {
    /// A flag that was given, other than `--config` and `--preset`, which every subcommand shares.
    pub fn first_own_flag(&self) -> Option<&'static str> {
        let Options { config: _, listen, ssh, tls, web, blitz, bots, bot_level } = self;
        let flags = [
            ("--listen", listen.is_some()),
            ("--ssh", ssh.is_some()),
            ("--tls", tls.is_some()),
            ("--web", web.is_some()),
            ("--blitz", *blitz),
            ("--bots", bots.is_some()),
            ("--bot-level", bot_level.is_some()),
        ];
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
    let log = Log::start(config.server.log);
    runtime.block_on(async {
        let progress = OnceLock::new();
        let watch = move |done, all| progress.get_or_init(Progress::start).set("missed ticks", done, all);
        let server = Server::start_watched(config, Clock::system(), watch).await?;
        log::take_panics();
        let banner = banner(&server);
        // A closed standard output is no reason not to serve.
        log::wait_briefly_for(move || drop(std::io::stdout().write_all(banner.as_bytes())));
        #[cfg(unix)]
        let services = server.services.clone();
        let served = server.run_beside(async |engine| {
            #[cfg(unix)]
            tokio::spawn(reload_on(hangups, engine.clone(), services));
            tokio::select! {
                () = stop => {}
                () = log.follow(engine.watch_config()) => {}
            }
        });
        Ok(served.await?)
    })
}

fn configure(options: &Options) -> anyhow::Result<Config> {
    let mut config = options.config.load_quietly()?;
    if let Some(bots) = options.bots {
        super::set_bots(&mut config, bots)?;
    }
    if let Some(level) = options.bot_level {
        super::set_bot_level(&mut config, level);
    }
    let addresses = [
        ("server.listen", options.listen),
        ("server.ssh", options.ssh),
        ("server.tls", options.tls),
        ("server.web", options.web),
    ];
    for (key, _) in addresses.into_iter().filter(|(_, address)| address.is_some()) {
        config.note_flag(key);
    }
    let settings = config.settings_mut();
    settings.server.listen = options.listen.unwrap_or(settings.server.listen);
    settings.server.ssh = options.ssh.unwrap_or(settings.server.ssh);
    settings.server.tls = options.tls.unwrap_or(settings.server.tls);
    settings.server.web = options.web.unwrap_or(settings.server.web);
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
async fn reload_on(mut hangups: Signal, engine: Engine, services: std::sync::Arc<Services>) {
    while hangups.recv().await.is_some() {
        Reload::run_and_log(&engine, &services).await;
    }
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
