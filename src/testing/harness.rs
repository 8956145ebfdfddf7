//! A server whose world the test can reach, and a client that takes whatever it is sent.

use std::fs;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

use crate::commands::Services;
use crate::engine::Engine;
use crate::rules::Game;
use crate::world::{CountryId, Status};
use crate::{Clock, Config, Server};

/// Only a server that hangs makes a test wait this long.
const TIMEOUT: Duration = Duration::from_secs(120);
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
}

impl Harness {
    pub fn new((width, height): (i32, i32), settings: &str) -> Harness {
        // The clock of MOB_ACCESS runs only towards an update.
        let updates = if settings.contains("MOB_ACCESS = true") { "interval" } else { "manual" };
        let base = format!(
            "server = {{ listen = '127.0.0.1:0', ssh = '', web = '' }}\ndeity.password = 'x'\ntime.updates = '{updates}'\n\
             players = {{ max_idle = 100000, max_idle_visitor = 100000, max_sessions = 100 }}\n\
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
        let slot = &mut result;
        server
            .run_beside(|engine| async move { *slot = Some(play(&Running { engine, services, address }).await) })
            .await
            .unwrap();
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
        let mut client = self.enter(id, "kill").await;
        // The answer to `kill` reads like a session's end, and the first prompt is still to come.
        client.hear().await;
        client
    }

    /// The same, beside the country's other sessions.
    pub async fn join(&self, id: CountryId) -> Client {
        self.enter(id, "options join").await
    }

    async fn enter(&self, id: CountryId, before_playing: &str) -> Client {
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
        let mut client = Client { stream: BufReader::new(TcpStream::connect(self.address).await.unwrap()) };
        client.say(format!("coun {id}\npass {id}\n{before_playing}\nplay").as_bytes()).await;
        client
    }
}

pub struct Client {
    stream: BufReader<TcpStream>,
}

/// What the server wants after its output.
#[derive(Clone, Debug, PartialEq)]
pub enum Awaits {
    Command,
    Answer(String),
    /// The session is over.
    Nothing,
    /// The session ended without a word, as it does if its task panics.
    Broken,
}

impl Client {
    pub async fn say(&mut self, line: &[u8]) -> (String, Awaits) {
        // If the server has closed, reading says so.
        let _ = self.stream.write_all(&[line, b"\n"].concat()).await;
        self.hear().await
    }

    async fn hear(&mut self) -> (String, Awaits) {
        let mut output = String::new();
        loop {
            let mut line = Vec::new();
            let read = tokio::time::timeout(TIMEOUT, self.stream.read_until(b'\n', &mut line));
            let _ = read.await.expect("the server hangs");
            let line = String::from_utf8_lossy(&line);
            output += &line;
            match line.chars().next() {
                Some('6') => return (output, Awaits::Command),
                Some('4') => return (output, Awaits::Answer(line[2..].trim_end_matches('\n').to_owned())),
                Some('3') => return (output, Awaits::Nothing),
                None => return (output, Awaits::Broken),
                Some('c') => drop(self.stream.write_all(b"census *\nnonsense\nmap #\nctld\n").await),
                Some(id) => assert!("01289de".contains(id) && line[1..].starts_with(' '), "a forged line: {line:?}"),
            }
        }
    }
}
