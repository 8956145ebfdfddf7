//! Starting a server, running it, and stopping it cleanly.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::accounts::{self, AccountError};
use crate::bots::Bots;
use crate::commands::{self, Services};
use crate::config::{Config, ConfigError};
use crate::engine::{self, Clock, Engine};
use crate::net::{Entrance, Listeners};
use crate::notices;
use crate::rules::Game;
use crate::rules::clock::phases;
use crate::rules::nation::handover;
use crate::store::{self, Beacon, Presence, Saved, Store, StoreError};
use crate::webhook;
use crate::world::Status;
use crate::worldgen::start::{self, Seeds};

/// How long sessions get to say goodbye.
const STOP_GRACE: Duration = Duration::from_secs(3);
/// How long the webhook then gets for the events that still wait.
const WEBHOOK_GRACE: Duration = Duration::from_secs(2);

/// Why a server could not start, or had to stop. Its text names the cause and the fix.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl From<ConfigError> for Error {
    fn from(error: ConfigError) -> Error {
        Error(error.to_string())
    }
}

impl From<AccountError> for Error {
    fn from(error: AccountError) -> Error {
        Error(error.to_string())
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Error {
        Error(error.to_string())
    }
}

/// A game that is open and listening. Nobody is served until [`Server::run_until`].
pub struct Server {
    pub(crate) listeners: Listeners,
    pub(crate) services: Arc<Services>,
    clock: Clock,
    beacon: Beacon,
    store: Store,
    pub(crate) game: Game,
    pub(crate) is_new: bool,
    /// The password that was made up for a new game's deity. It is never known again.
    pub(crate) deity_password: Option<String>,
}

impl Server {
    /// Opens the configured game, or makes it if there is none.
    pub async fn start(config: Config, clock: Clock) -> Result<Server, Error> {
        Server::start_watched(config, clock, |_, _| ()).await
    }

    /// Starts, and tells `watch` how many of the ticks that were missed have been run, of how many.
    pub(crate) async fn start_watched(
        mut config: Config,
        clock: Clock,
        watch: impl Fn(usize, usize),
    ) -> Result<Server, Error> {
        if let Some(saved) = Saved::find(&config)? {
            saved.lend_size(&mut config)?;
        }
        let config = config.leak();
        let services = Arc::new(Services::new(config)?);
        let mut store = Store::open(config)?;
        let saved = store.load(config)?;
        // Before a game is made, so that a port in use cannot swallow the one showing of the deity's password.
        let listeners = Listeners::open(config, clock.wall_time().stamp()).map_err(Error)?;
        if let Some(certificate) = listeners.certificate() {
            services.controls.reload_with(certificate);
        }
        if let Some(url) = listeners.addresses.own_web_url() {
            services.accounts.links.own_url.get_or_init(|| url);
        }

        let is_new = saved.is_none();
        let mut game = match saved {
            Some(world) => resume(Game::new(world), &clock, watch),
            None => create(config, &clock)?,
        };
        let deity_password = match is_new {
            true => accounts::appoint_deity(&mut game, &services.accounts.hasher).await?,
            false => accounts::configure_deity(&mut game, &services.accounts.hasher).await.map(|()| None)?,
        };
        if let missing @ 1.. = handover::start_bots(&mut game) {
            tracing::warn!(missing, "too few starts are unclaimed for world.bots; the deity's `bot` hands over others");
        }
        phases::open(&mut game);
        for warning in warnings(&game) {
            tracing::warn!("{warning}");
        }
        notices::file(&mut game);
        game.keep_changes();
        store.commit(&mut game)?;
        for warning in store::prune(config) {
            tracing::warn!("{warning}");
        }
        let mut beacon = Beacon::new(store.folder());
        // It is shown again once the server runs, and a failure is reported then.
        let _ = beacon.show(&Presence {
            process: std::process::id(),
            started: clock.wall_time().stamp(),
            countries: Vec::new(),
        });
        Ok(Server { listeners, services, clock, beacon, store, game, is_new, deity_password })
    }

    /// Where the server listens: the plain port, or if that is closed the first that is open. This has the real port if
    /// the configured one is 0.
    pub fn address(&self) -> SocketAddr {
        self.listeners.addresses.first
    }

    /// Where the server listens for SSH, if it does.
    pub fn ssh_address(&self) -> Option<SocketAddr> {
        self.listeners.addresses.ssh
    }

    /// Where the server listens for TLS, if it does.
    pub fn tls_address(&self) -> Option<SocketAddr> {
        self.listeners.addresses.tls
    }

    /// Where the server listens for browsers, if it does.
    pub fn web_address(&self) -> Option<SocketAddr> {
        self.listeners.addresses.web
    }

    /// Serves players until `stop` completes or the deity's `shutdown` falls due, then tells them, saves and closes the game.
    pub async fn run_until(self, stop: impl Future<Output = ()>) -> Result<(), Error> {
        self.run_beside(|_| stop).await
    }

    /// Serves players until `work`, which gets the way to the world actor, completes.
    pub(crate) async fn run_beside<F: Future<Output = ()>>(self, work: impl FnOnce(Engine) -> F) -> Result<(), Error> {
        let (engine, actor) = Engine::start(self.game, self.store, self.clock);
        let mut posting = tokio::spawn(webhook::run(engine.posts(), engine.clock.clone()));
        let (tasks, stopping) = (TaskTracker::new(), CancellationToken::new());
        tasks.spawn(Bots::new(engine.clone(), self.services.clone(), stopping.clone()).run());
        let entrance = Entrance::new(engine.clone(), self.services.clone(), tasks.clone(), stopping.clone());
        tokio::select! {
            () = self.services.controls.obey(&engine) => {}
            () = work(engine.clone()) => {}
            () = engine::status::keep_beacon(&engine, self.beacon) => {}
            // These end only if the actor has.
            () = engine.clone().keep_time() => {}
            () = engine.clone().succeed_games() => {}
            () = self.listeners.serve(&entrance) => {}
        }
        tracing::info!("stopping");
        stopping.cancel();
        tasks.close();
        let _ = tokio::time::timeout(STOP_GRACE, tasks.wait()).await;
        engine.stop().await;
        let ended = tokio::task::spawn_blocking(|| actor.join()).await;
        if tokio::time::timeout(WEBHOOK_GRACE, &mut posting).await.is_err() {
            tracing::warn!("server.webhook has not taken the last events, which are dropped");
            posting.abort();
        }
        match ended {
            Ok(Ok(saved)) => {
                saved.map_err(|error| Error(format!("stopped, because the game could not be saved: {error}")))
            }
            _ => Err(Error("stopped by an internal error; everything that was answered is saved".to_owned())),
        }
    }
}

/// The configured seeds, or random ones.
pub(crate) fn seeds(config: &Config) -> Seeds {
    let [world, dice] = [config.world.seed, config.world.dice_seed].map(|seed| seed.unwrap_or_else(rand::random));
    Seeds { world, dice }
}

fn create(config: &'static Config, clock: &Clock) -> Result<Game, Error> {
    let new =
        start::new_game(config, seeds(config), clock.wall_time()).map_err(|no_room| Error(no_room.to_string()))?;
    if new.missing_sectors > 0 {
        tracing::warn!(missing = new.missing_sectors, "the islands lacked room, and are all smaller alike");
    }
    Ok(new.game)
}

fn resume(mut game: Game, clock: &Clock, watch: impl Fn(usize, usize)) -> Game {
    let resumed = engine::resume(&mut game, clock.wall_time(), &watch);
    // This erases any progress bar, ahead of the log's lines.
    drop(watch);
    for warning in resumed.warnings {
        tracing::warn!("{warning}");
    }
    if resumed.skipped > 0 {
        tracing::warn!(skipped = resumed.skipped, "updates fell due while the server was down");
    }
    game
}

/// What the deity is unlikely to have meant by the files and settings of a game that is about to be served.
pub(crate) fn warnings(game: &Game) -> Vec<String> {
    let config = game.config;
    let mut warnings = config.warnings();
    let (_, not_pages) = commands::custom_pages(config);
    let advice = "a page's name ends in .md, and it lies in server.info_dir or in its commands or concepts";
    let unread = not_pages.iter().filter(|file| !config.is_in_use(file));
    warnings.extend(unread.map(|file| format!("{} is not read: {advice}.", file.display())));
    warnings.extend(engine::schedule_warnings(game));
    if phases::is_start_ignored(game) {
        warnings.push(config.blame("game.start", "it has no effect, since the game has begun.").to_string());
    }
    if !config.server.tls_certificate.is_empty() && config.server.tls.0.or(config.server.web.0).is_none() {
        warnings.push("server.tls_certificate is not used: give server.tls or server.web an address.".to_owned());
    }
    warnings.extend(config.server.web_warning().map(str::to_owned));
    let visitor = game.countries.iter().find(|country| country.status == Status::Visitor);
    let is_private = accounts::signup::needs_code(game);
    if let Some(visitor) = visitor.filter(|_| config.players.visitors && is_private) {
        warnings.push(format!(
            "Sign-up is closed, but anybody can log in as {}, read the news and announce. \
             players.visitors = false stops that.",
            visitor.name
        ));
    }
    warnings
}
