//! A server whose world the test can reach.

use std::fs;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use tempfile::TempDir;

use super::clients::{Client, Way, connect, encrypt};
use crate::commands::Services;
use crate::engine::Engine;
use crate::rules::Game;
use crate::store::CERTIFICATE_FILE;
use crate::world::{CountryId, Status};
use crate::{Clock, Config, Server};

const START: Duration = Duration::from_secs(1_800_000_000);

/// A game on disk, which can be served again and again.
pub struct Harness {
    folder: TempDir,
    clock: Clock,
}

/// A game that is being served.
pub struct Running {
    pub engine: Engine,
    pub services: Arc<Services>,
    address: SocketAddr,
    /// Of the ports for TLS, SSH and the web.
    other_addresses: [Option<SocketAddr>; 3],
    certificate: PathBuf,
}

impl Harness {
    pub fn new(size: (i32, i32), settings: &str) -> Harness {
        Harness::listening("", size, settings)
    }

    pub fn with_every_way_in(size: (i32, i32), settings: &str) -> Harness {
        Harness::listening("127.0.0.1:0", size, settings)
    }

    /// `other` is where the ports other than the plain one listen.
    fn listening(other: &str, (width, height): (i32, i32), settings: &str) -> Harness {
        // The clock of MOB_ACCESS runs only towards an update.
        let updates = if settings.contains("MOB_ACCESS = true") { "interval" } else { "manual" };
        let base = format!(
            "server = {{ listen = '127.0.0.1:0', tls = '{other}', ssh = '{other}', web = '{other}', password_memory_kb = 8 }}\n\
             deity.password = 'x'\ntime.updates = '{updates}'\n\
             players = {{ max_idle = 100000, max_idle_visitor = 100000, max_sessions = 100, web_seat_time = 0 }}\n\
             world = {{ generator = 'blank', width = {width}, height = {height}, max_countries = 8, seed = 1, dice_seed = 1 }}"
        );
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("config.toml"), format!("{base}\n{settings}")).unwrap();
        Harness { folder, clock: Clock::manual(SystemTime::UNIX_EPOCH + START) }
    }

    /// Starts the server, and stops it when `play` is done.
    pub async fn serve<T>(&self, play: impl AsyncFnOnce(&Running) -> T) -> T {
        let config = Config::load(&self.folder.path().join("config.toml")).unwrap();
        let server = Server::start(config, self.clock.clone()).await.unwrap();
        let (address, services, mut result) = (server.address(), server.services.clone(), None);
        let other_addresses = [server.tls_address(), server.ssh_address(), server.web_address()];
        let (slot, certificate) = (&mut result, self.folder.path().join("game").join(CERTIFICATE_FILE));
        let running = move |engine| Running { engine, services, address, other_addresses, certificate };
        server.run_beside(|engine| async move { *slot = Some(play(&running(engine)).await) }).await.unwrap();
        result.expect("the server stopped by itself")
    }
}

impl Running {
    pub async fn with_game<T: Send + 'static>(&self, step: impl FnOnce(&mut Game) -> T + Send + 'static) -> T {
        self.engine.run(Box::new(|game, _| step(game))).await.expect("the test's own step failed")
    }

    pub async fn has_panicked(&self) -> bool {
        self.engine.run(Box::new(|_, sessions| sessions.broken_steps > 0)).await.unwrap()
    }

    /// Waits for the commands of clients that have hung up to end, and for the stewards that are due then.
    pub async fn until_all_have_left(&self) {
        while !self.engine.run(Box::new(|_, sessions| sessions.countries().is_empty())).await.unwrap() {
            tokio::task::yield_now().await;
        }
        self.until_stewards_are_done().await;
    }

    pub async fn until_stewards_are_done(&self) {
        self.services.bot_wait.finished().await;
    }

    pub fn wait(&self, seconds: u64) {
        let now = Duration::from_millis(self.engine.clock.now().0 as u64);
        self.engine.clock.set(SystemTime::UNIX_EPOCH + now + Duration::from_secs(seconds));
    }

    pub async fn update(&self) {
        self.engine.run(Box::new(|_, sessions| sessions.request_update())).await.unwrap();
    }

    /// Logs a country in. Whatever play has done to its name and password, it gets its number for both.
    pub async fn log_in(&self, id: CountryId) -> Client {
        self.admit(id).await;
        let mut client = Client::program(connect(self.address).await, id, "kill").await;
        // The answer to `kill` reads like a session's end, and the first prompt is still to come.
        client.hear().await;
        client
    }

    /// The same, beside the country's other sessions.
    pub async fn join(&self, id: CountryId, way: Way) -> Client {
        self.admit(id).await;
        let [tls, ssh, web] = self.other_addresses;
        match way {
            Way::Client => Client::program(connect(self.address).await, id, "options join").await,
            Way::Tls => {
                Client::program(encrypt(connect(tls.unwrap()).await, &self.certificate).await, id, "options join").await
            }
            Way::Telnet => Client::telnet(connect(self.address).await, id).await,
            Way::Ssh => Client::ssh(connect(ssh.unwrap()).await, id).await,
            Way::Web => Client::page(connect(web.unwrap()).await, id).await,
        }
    }

    async fn admit(&self, id: CountryId) {
        self.with_game(move |game| {
            game.state.edit(|state| state.closed = None);
            for number in 0..game.countries.len() {
                game.countries.edit(number, |country| country.name = number.to_string());
            }
            game.accounts.edit(id, |account| account.password_hash.clear());
            game.countries.edit(id, |country| {
                country.time_used = 0;
                country.status = country.status.max(Status::New);
            });
        })
        .await;
    }
}
