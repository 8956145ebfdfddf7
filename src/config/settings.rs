//! The settings of the server, its world and its clock. The others are in `players.rs`, `life.rs` and `constants.rs`.
//!
//! The comments in all four become `config.example.toml`; see `docs/development.md`.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use ipnet::IpNet;

use super::constants::*;
use super::hours::Hours;
use super::keys::sections;
use super::life::{GameSettings, VictorySettings};
use super::players::{AllowanceSettings, MailSettings, PlayerSettings, StewardSettings};
use super::storms::StormSettings;
use super::values::Lines;
use super::{Listen, WebUrl, Webhook, Zone, symbols};

symbols! {
    pub enum Generator {
        Islands = 0 "islands",
        Blank = 1 "blank",
    }
}

symbols! {
    /// How well the computer plays.
    pub enum BotLevel {
        Easy = 0 "easy",
        Normal = 1 "normal",
        Hard = 2 "hard",
    }
}

symbols! {
    pub enum UpdateMode {
        Interval = 0 "interval",
        Manual = 1 "manual",
        Schedule = 2 "schedule",
    }
}

symbols! {
    pub enum LogLevel {
        Error = 0 "error",
        Warn = 1 "warn",
        Info = 2 "info",
        Debug = 3 "debug",
    }
}

/// Every setting. A field has the name of its section in the file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub(crate) server: ServerSettings,
    pub(crate) journal: JournalSettings,
    pub(crate) deity: DeitySettings,
    pub(crate) world: WorldSettings,
    pub(crate) time: TimeSettings,
    pub(crate) players: PlayerSettings,
    pub(crate) game: GameSettings,
    pub(crate) victory: VictorySettings,
    pub(crate) steward: StewardSettings,
    pub(crate) mail: MailSettings,
    pub(crate) allowances: AllowanceSettings,
    pub(crate) weather: WeatherSettings,
    pub(crate) power: PowerSettings,
    pub(crate) btu: BtuSettings,
    pub(crate) options: Options,
    pub(crate) start: StartSettings,
    pub(crate) people: PeopleSettings,
    pub(crate) money: MoneySettings,
    pub(crate) levels: LevelSettings,
    pub(crate) mobility: MobilitySettings,
    pub(crate) march: MarchSettings,
    pub(crate) building: BuildingSettings,
    pub(crate) combat: CombatSettings,
    pub(crate) trade: TradeSettings,
    pub(crate) storms: StormSettings,
}

sections! {
    /// The server and its files. A relative path starts at this file's folder.
    server: ServerSettings {
        /// The address and port for telnet and Empire clients, which is not encrypted. "0.0.0.0:6665" lets other machines
        /// in, and "[::]:6665" those on IPv6 too. "" closes it.
        @Restart
        listen: Listen = Listen::local(6665);
        /// The address and port for SSH. "" closes it. Unless it is set here, a port that is in use is only warned of.
        @Restart
        ssh: Listen = Listen::local(6622);
        /// An address and port, such as "0.0.0.0:6666", that serves all that `listen` does, inside TLS.
        @Restart
        tls: Listen = Listen(None);
        /// The address and port for browsers. "" closes it. Unless it is set here, a port that is in use is only warned of.
        @Restart
        web: Listen = Listen::local(6680);
        /// Where players find that port, as in "https://empire.example.org", if that is not its own address.
        web_url: WebUrl = WebUrl::default();
        /// The addresses or networks of reverse proxies. Only their X-Forwarded-For is believed.
        web_proxies: Vec<IpNet> = Vec::new();
        /// A PEM file with the certificate for TLS, and its chain. With it, `web` serves HTTPS. Left empty, a self-signed
        /// one is made and kept, for `tls` alone.
        @Restart
        tls_certificate: String = String::new();
        /// A PEM file with that certificate's private key. Both files are read again on a reload.
        @Restart
        tls_key: String = String::new();
        /// Seconds of silence after which a new connection is taken for a person, and told what to type. An Empire
        /// client that is slower than this to speak gives up at that line. 0 never sends it.
        hint_delay: i32 = 2, from 0 to 3600 SECONDS;
        /// The URL of a Discord or Slack webhook, to which the game's public events are posted. Keep it secret.
        webhook: Webhook = Webhook(None);
        /// Minutes before an update at which the webhook gets a reminder, if the turn is longer. 0 sends none.
        webhook_reminder: i32 = 60, from 0 to 100_000 MINUTES;
        /// The folder that holds the game.
        @Restart
        data_dir: String = "game".to_owned();
        /// The game is copied to backups/ in data_dir before each update. This many copies are kept; 0 makes none.
        backups: i32 = 5, from 0 to 10_000;
        /// Games that `new`, `import`, `restore` or an upgrade has replaced go to backups/ too. The latest this many are
        /// kept; 0 keeps all.
        keep_replaced: i32 = 0, from 0 to 10_000;
        /// Ended games go to archives/ in data_dir. The latest this many are kept; 0 keeps all.
        keep_archives: i32 = 0, from 0 to 10_000;
        /// A folder of rule tables that replace the built-in ones of the same name.
        @Restart
        rules_dir: String = String::new();
        /// A folder of Markdown pages that replace or join those of the manual.
        @Restart
        info_dir: String = String::new();
        /// Wait for the disk at each commit. Without it a power cut, but not a crash, can lose the last orders.
        @Restart
        sync_every_commit: bool = false;
        /// The most connections at once. Beyond it the oldest that is not logged in is dropped, from the address
        /// that has the most such. If all are playing, the newcomer is refused.
        @Restart
        max_connections: i32 = 2000, from 1 to 100_000;
        /// The most bytes in one line of input. A longer one is refused whole.
        @Restart
        max_line_bytes: i32 = 4096, from 1024 to 65_536;
        /// Flashes that wait for a player who is not reading. Later ones are dropped.
        @Restart
        max_waiting_flashes: i32 = 64, from 1 to 10_000;
        /// Tries at one country's password, from one address, that are checked at once. The next waits a second,
        /// and each later one twice as long. The right password, or 15 minutes without a try, clears the count.
        free_password_tries: i32 = 3, from 1 to 1000;
        /// The longest wait before a try at a password is checked, in seconds.
        max_password_delay: i32 = 8, from 0 to 60 SECONDS;
        /// The memory that hashing a new password takes, in each of Argon2id's five passes. OWASP advises at least the
        /// default. A login takes longer in proportion, and zec gives up after half a second.
        password_memory_kb: i32 = 7168, from 8 to 32768;
        /// What is logged to standard error: "error", "warn", "info" or "debug".
        log: LogLevel = LogLevel::Info;
    }

    /// The record of who did what and when, in journal/ in data_dir. It never holds a password.
    journal: JournalSettings {
        /// Keeps the journal. Turning it off deletes nothing.
        enabled: bool = true;
        /// Megabytes that it may take. The oldest entries go first, those of a country with over a quarter before any other.
        max_mb: i32 = 64, from 1 to 100_000;
        /// Records the orders of bots and stewards too.
        bots: bool = true;
    }

    /// The deity, country 0, who runs the game.
    deity: DeitySettings {
        /// The deity's country name.
        @Restart
        name: String = "POGO".to_owned();
        /// The deity's password. Left empty, a new game gets a random one, printed once. Changing it here resets it.
        @Restart
        password: String = String::new();
        /// Your name, as `version` shows it to players.
        privname: String = String::new();
        /// Your e-mail address, as `version` shows it.
        privlog: String = String::new();
        /// The addresses from which a deity may log in. An empty list allows any.
        privip: Vec<IpAddr> = vec![Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()];
        /// Commands that only a deity may use.
        disabled_commands: Vec<String> = Vec::new();
    }

    /// The world. Only width, height, bots, bot_level and max_countries matter once it has been made.
    @Restart
    world: WorldSettings {
        /// "islands" makes a fair map with a start for each country; "blank" makes open sea.
        generator: Generator = Generator::Islands;
        /// The world's width in x units, two to a sector. Even, and fixed once the game exists.
        width: i32 = 64, from 4 to 4096;
        /// The world's height in rows. Even, and fixed once the game exists.
        height: i32 = 32, from 2 to 2048;
        /// Any whole number: the same seed gives the same map and weather. Not set, it is random.
        /// Whoever guesses it can rebuild the map.
        seed: Option<i64> = None;
        /// Any whole number, for a game that must repeat exactly. Not set, the dice are random.
        dice_seed: Option<i64> = None;
        /// How many starts, each on a continent of its own.
        countries: i32 = 8, from 1 to 997;
        /// How many of the starts the computer plays. Raised in a game that exists, it takes more that are unclaimed.
        bots: i32 = 0, from 0 to 997;
        /// How well they play: "easy", "normal" or "hard". The deity's `bot` gives a country a level of its own.
        bot_level: BotLevel = BotLevel::Normal;
        /// How many country numbers there are, the deity's included.
        max_countries: i32 = 99, from 3 to 999;
        /// Sectors in each continent.
        continent_size: i32 = 30, from 2 to 1_000_000;
        /// Islands for each country to expand to.
        islands_per_country: i32 = 1, from 0 to 1000;
        /// Sectors in the average island. Not set, it is half of continent_size.
        island_size: Option<i32> = None, from 1 to 1_000_000;
        /// 0 gives round land, 100 thin and branching land.
        spike: i32 = 10, from 0 to 100;
        /// Percent of the land that is mountain.
        mountains: i32 = 0, from 0 to 100;
        /// Sectors of sea, at least, between two continents.
        continent_distance: i32 = 2, from 0 to 1000;
        /// Sectors of sea, at least, between an island and any other land.
        island_distance: i32 = 1, from 0 to 1000;
        /// Lets islands touch each other, whatever island_distance says.
        islands_may_touch: bool = false;
        /// The types of the land units that each country starts with.
        starting_units: Vec<String> = ["wb", "wb", "rad"].map(str::to_owned).to_vec();
        /// The types of the facilities in each country's capital at the start.
        starting_facilities: Vec<String> = ["solar", "wind"].map(str::to_owned).to_vec();
    }

    /// The clock. A tick is four minutes of game time.
    time: TimeSettings {
        /// Real seconds to a tick. `--blitz` sets 0.1.
        @Restart
        tick_seconds: f64 = 30.0, from 0.01 to 3600 SECONDS;
        /// Ticks to an Empire time unit (ETU).
        @Restart
        ticks_per_etu: i32 = 48, from 1 to 1000;
        /// ETUs that one update covers.
        @Restart
        etus_per_update: i32 = 60, from 1 to 1000;
        /// The time zone of the schedule, the game's hours and every date, as in "Europe/Berlin". Empty is the machine's.
        @Restart
        zone: Zone = Zone::default();
        /// "interval": every etus_per_update ETUs. "manual": never by the clock, so that the deity must `force`
        /// one, unless early_updates or update_demand lets the players.
        /// "schedule": at the times in the file `schedule`, beside this one, or else in the setting below.
        @Restart
        updates: UpdateMode = UpdateMode::Interval;
        /// The lines of the schedule, such as "every day at 20:00". A file `schedule` takes their place.
        schedule: Lines = Lines::default();
        /// An update from the schedule runs late by a random 0 to this many seconds.
        update_window: i32 = 0, from 0 to 86_400 SECONDS;
        /// A shell command that runs in this file's folder before each update. If it fails there is no update.
        pre_update_hook: String = String::new();
        /// Seconds after which pre_update_hook has failed. The game stands still while it runs.
        pre_update_timeout: f64 = 60.0, from 0.01 to 3600 SECONDS;
        /// Votes for an update, with `zdone`. 0: there are none. 1: an update that falls due runs only with
        /// enough votes. 2: updates run as usual, and enough votes start an extra one at once.
        update_demand: i32 = 0, from 0 to 2;
        /// How many votes are enough for an update.
        update_wantmin: i32 = 1, from 1 to 998;
        /// The hours in which votes can start an extra update, written as game_hours is. Empty is all.
        update_demandtimes: Hours = Hours::default();
        /// Once every active country that a person plays has said `done`, the clock jumps to the next update.
        early_updates: bool = false;
        /// The clock stands still while no player is logged in, and while the server is down.
        stop_when_empty: bool = false;
    }
}

impl Settings {
    /// The blitz preset: an update every few minutes, and BTUs that never run out.
    pub(crate) fn make_blitz(&mut self) {
        self.time.tick_seconds = 0.1;
        self.options.blitz = true;
    }
}

/// What votes for an update do: `time.update_demand` by name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Demand {
    Off,
    /// An update that falls due runs only with enough votes.
    Confirms,
    /// Enough votes start an extra update.
    Starts,
}

impl DeitySettings {
    /// Whether `disabled_commands` takes the command of this name from the players.
    pub fn has_disabled(&self, command: &str) -> bool {
        self.disabled_commands.iter().any(|name| name == command)
    }
}

impl TimeSettings {
    pub fn demand(&self) -> Demand {
        match self.update_demand {
            0 => Demand::Off,
            1 => Demand::Confirms,
            _ => Demand::Starts,
        }
    }

    pub fn etu_seconds(&self) -> f64 {
        self.tick_seconds * f64::from(self.ticks_per_etu)
    }

    pub fn ticks_per_update(&self) -> i64 {
        i64::from(self.ticks_per_etu) * i64::from(self.etus_per_update)
    }

    /// The length of an update, for the formulas that scale by it.
    pub fn etus(&self) -> f64 {
        self.etus_per_update.into()
    }
}
