//! Starting a server, running it, and stopping it cleanly.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use rand::seq::IndexedRandom;
use tokio::net::{TcpListener, TcpSocket};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::bots::Bots;
use crate::commands::Services;
use crate::config::{Config, ConfigError};
use crate::engine::{Clock, Engine, Passwords};
use crate::rules::nation::{countries, handover};
use crate::rules::{Game, clock, settle};
use crate::store::{Saved, Store, StoreError};
use crate::world::{CountryId, DeityLogin, World};
use crate::worldgen::start::{self, Seeds};
use crate::{net, notices};

/// How long sessions get to say goodbye.
const STOP_GRACE: Duration = Duration::from_secs(3);
/// Connections that may wait to be accepted, as when everybody comes back after a restart.
const BACKLOG: u32 = 4096;
const PASSWORD_LENGTH: usize = 14;
/// Without the characters that are easily taken for each other.
const PASSWORD_LETTERS: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";

/// Why a server could not start, or had to stop. Its text names the cause and the fix.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl From<ConfigError> for Error {
    fn from(error: ConfigError) -> Error {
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
    listener: TcpListener,
    address: SocketAddr,
    pub(crate) services: Arc<Services>,
    clock: Clock,
    store: Store,
    pub(crate) game: Game,
    pub(crate) is_new: bool,
    /// One that was made up for a new game. It is never known again.
    pub(crate) deity_password: Option<String>,
}

impl Server {
    /// Opens the configured game, or makes it if there is none.
    pub async fn start(mut config: Config, clock: Clock) -> Result<Server, Error> {
        if let Some(saved) = Saved::find(&config)? {
            saved.lend_size(&mut config)?;
        }
        let config = config.leak();
        let services = Arc::new(Services::new(config)?);
        let mut store = Store::open(config)?;
        // Before a game is made, so that a port in use cannot swallow the one showing of the deity's password.
        let (listener, address) = bind(config.server.listen)?;

        let saved = store.load(config)?;
        let is_new = saved.is_none();
        let mut game = match saved {
            Some(world) => resume(Game::new(world), &clock),
            None => create(config, &clock)?,
        };
        let deity_password = match is_new {
            true => appoint_deity(&mut game, &services.passwords).await?,
            false => configure_deity(&mut game, &services.passwords, None).await.map(|()| None)?,
        };
        if let missing @ 1.. = handover::start_bots(&mut game) {
            tracing::warn!(missing, "too few starts are unclaimed for world.bots; the deity's `bot` hands over others");
        }
        notices::file(&mut game);
        game.keep_changes();
        store.commit(&mut game)?;
        Ok(Server { listener, address, services, clock, store, game, is_new, deity_password })
    }

    /// Where it listens. This has the real port if the configured one is 0.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves players until `stop` completes or the deity's `shutdown` falls due, then tells them, saves and closes the game.
    pub async fn run_until(self, stop: impl Future<Output = ()>) -> Result<(), Error> {
        self.run_beside(|_| stop).await
    }

    /// The same until `work`, which gets the way to the world actor, completes.
    pub(crate) async fn run_beside<F: Future<Output = ()>>(self, work: impl FnOnce(Engine) -> F) -> Result<(), Error> {
        let (engine, actor) = Engine::start(self.game, self.store, self.clock);
        let (tasks, stopping) = (TaskTracker::new(), CancellationToken::new());
        tasks.spawn(Bots::new(engine.clone(), self.services.clone(), stopping.clone()).run());
        tokio::select! {
            () = self.services.controls.obey(&engine) => {}
            () = work(engine.clone()) => {}
            // This ends only if the actor has.
            () = engine.clone().keep_time() => {}
            () = net::listen(self.listener, engine.clone(), self.services.clone(), tasks.clone(), stopping.clone()) => {}
        }
        tracing::info!("stopping");
        stopping.cancel();
        tasks.close();
        let _ = tokio::time::timeout(STOP_GRACE, tasks.wait()).await;
        engine.stop().await;
        match tokio::task::spawn_blocking(|| actor.join()).await {
            Ok(Ok(saved)) => {
                saved.map_err(|error| Error(format!("stopped, because the game could not be saved: {error}")))
            }
            _ => Err(Error("stopped by an internal error; everything that was answered is saved".to_owned())),
        }
    }
}

fn listen(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let two servers share the port.
    socket.set_reuseaddr(cfg!(not(windows)))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

fn bind(address: SocketAddr) -> Result<(TcpListener, SocketAddr), Error> {
    let bound = listen(address).and_then(|listener| Ok((listener.local_addr()?, listener)));
    let advice = "choose another address with --listen or server.listen";
    let (address, listener) = bound.map_err(|error| Error(format!("cannot listen on {address}: {error}: {advice}")))?;
    Ok((listener, address))
}

/// The configured seeds, or random ones.
pub(crate) fn seeds(config: &Config) -> Seeds {
    let [world, dice] = [config.world.seed, config.world.dice_seed].map(|seed| seed.unwrap_or_else(rand::random));
    Seeds { world, dice }
}

fn create(config: &'static Config, clock: &Clock) -> Result<Game, Error> {
    let new = start::new_game(config, seeds(config), clock.now()).map_err(|no_room| Error(no_room.to_string()))?;
    if new.missing_sectors > 0 {
        tracing::warn!(missing = new.missing_sectors, "the islands lacked room, and are all smaller alike");
    }
    Ok(new.game)
}

fn resume(mut game: Game, clock: &Clock) -> Game {
    game.set_time(clock.now());
    settle::settle_everybody(&mut game);
    let skipped = clock::resume(&mut game);
    if skipped > 0 {
        tracing::warn!(skipped, "updates fell due while the server was down");
    }
    game
}

pub(crate) fn random_password() -> String {
    (0..PASSWORD_LENGTH)
        .filter_map(|_| PASSWORD_LETTERS.choose(&mut rand::rng()))
        .map(|&byte| char::from(byte))
        .collect()
}

pub(crate) async fn hash(passwords: &Passwords, password: String) -> Result<String, Error> {
    passwords.hash(password).await.ok_or_else(|| Error("cannot hash a password: there is no randomness".to_owned()))
}

/// Gives a new game's deity the configured password, or else a random one, which it returns.
pub(crate) async fn appoint_deity(world: &mut World, passwords: &Passwords) -> Result<Option<String>, Error> {
    let made_up = world.config.deity.password.is_empty().then(random_password);
    configure_deity(world, passwords, made_up.clone()).await?;
    Ok(made_up)
}

/// Whether the deity can take `deity.name`, if that has been edited.
pub(crate) fn check_deity_name(world: &World) -> Result<(), ConfigError> {
    let config = world.config;
    if world.state.configured_deity.name == config.deity.name {
        return Ok(());
    }
    countries::check_name(world, CountryId::DEITY, &config.deity.name).map_err(|why| config.blame("deity.name", why))
}

/// Applies `deity.name` and `deity.password` if they have been edited. Otherwise what was set in the game stands.
pub(crate) async fn configure_deity(
    world: &mut World,
    passwords: &Passwords,
    made_up: Option<String>,
) -> Result<(), Error> {
    check_deity_name(world)?;
    let (config, DeityLogin { name, mut password_hash }) = (world.config, world.state.configured_deity.clone());
    if name != config.deity.name {
        world.countries.edit(CountryId::DEITY, |deity| deity.name = config.deity.name.clone());
    }
    let password = made_up.unwrap_or_else(|| config.deity.password.clone());
    if !password.is_empty() && !passwords.verify(password.clone(), password_hash.clone()).await {
        password_hash = hash(passwords, password).await?;
        world.accounts.edit(CountryId::DEITY, |account| account.password_hash = password_hash.clone());
    }
    world.state.edit(|state| state.configured_deity = DeityLogin { name: config.deity.name.clone(), password_hash });
    Ok(())
}
