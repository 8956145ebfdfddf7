use std::fs;
use std::net::SocketAddr;
use std::path::Path;
use std::thread::JoinHandle;
use std::time::{Duration, SystemTime};

use empired::{Clock, Config, Server};
use tempfile::TempDir;
use tokio::sync::oneshot;

use super::{Client, Page};

pub const DEITY: &str = "POGO";
pub const DEITY_PASSWORD: &str = "peter";
/// Where every test's clock starts, in seconds since 1970: Friday 2026-12-25, 12:00 UTC.
pub const START: u64 = 1_798_200_000;

/// The setting that opens the web port.
pub const WEB: &str = "server.web = '127.0.0.1:0'";

const BASE_SETTINGS: &str = r#"
    server = { listen = "127.0.0.1:0", ssh = "", web = "", backups = 0, password_memory_kb = 8 }
    deity = { password = "peter" }
    world = { generator = "blank", width = 32, height = 16, seed = 1, dice_seed = 1 }
    time = { updates = "manual" }
    players = { max_idle = 100000 }
"#;

const PRESET_SETTINGS: &str = r#"
    server = { listen = "127.0.0.1:0", ssh = "", web = "", backups = 0, password_memory_kb = 8 }
    deity = { password = "peter" }
    world = { seed = 1, dice_seed = 1 }
    time = { zone = "UTC" }
    players = { max_idle = 100000 }
"#;

/// Country 1, whose name and password are `1`: active, at the deity's coordinates, with 100 civilians in each sector
/// of 0:14,0:4. All are 100% parks but the capital at 0,0. Country 2 has no land yet.
const OPENING: &str = "add 1 1 1 p
    add 2 2 2 p
    designate 0:14,0:4 p
    designate 0,0 c
    give c 0:14,0:4 100
    edit l 0:14,0:4 o 1 O 1 e 100 m 127
    edit c 1 c 0,0 s 4 b 500 M 25000";

pub struct Game {
    folder: TempDir,
    clock: Clock,
    now: SystemTime,
    running: Option<Running>,
}

struct Running {
    address: SocketAddr,
    ssh: Option<SocketAddr>,
    tls: Option<SocketAddr>,
    web: Option<SocketAddr>,
    stop: oneshot::Sender<()>,
    thread: JoinHandle<Result<(), empired::Error>>,
}

impl Game {
    /// Open sea, 32 by 16, with manual updates. `settings` is TOML that overrides this, as in `options.BLITZ = true`.
    pub fn blank(settings: &str) -> Game {
        Game::blank_at(SystemTime::UNIX_EPOCH + Duration::from_secs(START), settings)
    }

    /// A blank game whose clock starts at this time.
    pub fn blank_at(now: SystemTime, settings: &str) -> Game {
        let mut game = Game::unstarted(now);
        game.configure(BASE_SETTINGS);
        game.configure(settings);
        game.start().unwrap();
        game
    }

    /// The default world, with countries `1` to `8` in sanctuary.
    pub fn generated(settings: &str) -> Game {
        Game::blank(&format!("world.generator = 'islands'\nworld.width = 64\nworld.height = 32\n{settings}"))
    }

    /// The game that a preset makes, from a fixed seed.
    pub fn of_preset(name: &str, settings: &str) -> Game {
        let mut game = Game::unstarted(SystemTime::UNIX_EPOCH + Duration::from_secs(START));
        fs::write(game.folder().join("config.toml"), format!("preset = '{name}'")).unwrap();
        game.configure(PRESET_SETTINGS);
        game.configure(settings);
        game.start().unwrap();
        game
    }

    /// A blank game after [`OPENING`] and then the deity's `commands`, with the deity and country 1 logged in.
    pub fn opened(settings: &str, commands: &str) -> (Game, Client, Client) {
        let game = Game::blank(settings);
        let (deity, player) = game.open(commands);
        (game, deity, player)
    }

    /// The same, for a blank game that is running already.
    pub fn open(&self, commands: &str) -> (Client, Client) {
        let mut deity = self.deity();
        deity.script(OPENING);
        deity.script(commands);
        (deity, self.login("1"))
    }

    fn unstarted(now: SystemTime) -> Game {
        Game { folder: tempfile::tempdir().unwrap(), clock: Clock::manual(now), now, running: None }
    }

    /// Holds `config.toml` and `game/`.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Changes the configuration file, for the next start.
    pub fn configure(&self, settings: &str) {
        let path = self.folder().join("config.toml");
        let mut config: toml::Table = fs::read_to_string(&path).unwrap_or_default().parse().unwrap();
        for (name, section) in settings.parse::<toml::Table>().unwrap() {
            let keys = config.entry(name).or_insert(toml::Table::new().into()).as_table_mut().unwrap();
            keys.extend(section.as_table().unwrap().clone());
        }
        fs::write(path, config.to_string()).unwrap();
    }

    pub fn start(&mut self) -> Result<(), String> {
        let config = Config::load(&self.folder().join("config.toml")).map_err(|error| error.to_string())?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let server = runtime.block_on(Server::start(config, self.clock.clone())).map_err(|error| error.to_string())?;
        let (address, (stop, stopped)) = (server.address(), oneshot::channel());
        let (ssh, tls, web) = (server.ssh_address(), server.tls_address(), server.web_address());
        let thread = std::thread::spawn(move || runtime.block_on(server.run_until(async { drop(stopped.await) })));
        self.running = Some(Running { address, ssh, tls, web, stop, thread });
        Ok(())
    }

    /// Stops cleanly. The server waits up to 3 s for clients to hang up, so drop them first.
    pub fn stop(&mut self) {
        if let Some(Running { stop, thread, .. }) = self.running.take() {
            drop(stop);
            thread.join().unwrap().unwrap();
        }
    }

    pub fn restart(&mut self) {
        self.stop();
        self.start().unwrap();
    }

    /// A second server, started from the files as a crash at this moment would leave them.
    pub fn after_crash(&self) -> Game {
        let mut copy = Game::unstarted(self.now);
        fs::create_dir(copy.folder().join("game")).unwrap();
        for file in ["config.toml", "game/game.db", "game/game.db-wal"] {
            fs::copy(self.folder().join(file), copy.folder().join(file)).unwrap();
        }
        copy.start().unwrap();
        copy
    }

    /// Moves the clock, back if `seconds` is negative. The next command sees everything that has fallen due.
    pub fn advance(&mut self, seconds: f64) {
        let span = Duration::from_secs_f64(seconds.abs());
        self.now = if seconds < 0.0 { self.now - span } else { self.now + span };
        self.clock.set(self.now);
    }

    pub fn address(&self) -> SocketAddr {
        self.running.as_ref().unwrap().address
    }

    pub fn ssh_address(&self) -> SocketAddr {
        self.running.as_ref().unwrap().ssh.unwrap()
    }

    pub fn tls_address(&self) -> SocketAddr {
        self.running.as_ref().unwrap().tls.unwrap()
    }

    pub fn web_address(&self) -> SocketAddr {
        self.running.as_ref().unwrap().web.unwrap()
    }

    /// A page of a country whose password is its name, at its first prompt. The game needs the setting [`WEB`].
    pub fn page(&self, name: &str) -> Page {
        Page::login(self.web_address(), name, name)
    }

    pub fn deity(&self) -> Client {
        Client::login(self.address(), DEITY, DEITY_PASSWORD)
    }

    /// One more session of a country whose password is its name.
    pub fn join(&self, name: &str) -> Client {
        Client::join(self.address(), name)
    }

    /// A country whose password is its name.
    pub fn login(&self, name: &str) -> Client {
        Client::login(self.address(), name, name)
    }
}

/// Asks the server to stop without waiting for it, since the test's clients may be dropped later.
impl Drop for Game {
    fn drop(&mut self) {
        self.running = None;
    }
}
