//! Every setting. The comments here become `config.example.toml`; see `docs/development.md`.
//!
//! Game constants keep the names that Wolfpack Empire gave them, which deities and clients know.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use super::hours::{Hours, Weekdays};
use super::keys::{Key, Section, settings};
use super::symbols;
use super::values::Setting;

symbols! {
    pub enum Generator {
        Islands = 0 "islands",
        Blank = 1 "blank",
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

settings! {
    /// The server and its files. A relative path starts at this file's folder.
    server: ServerSettings {
        /// The address and port. "0.0.0.0:6665" lets other machines in; telnet is not encrypted.
        listen: SocketAddr = SocketAddr::from((Ipv4Addr::LOCALHOST, 6665));
        /// The folder that holds the game.
        data_dir: String = "game".to_owned();
        /// The game is copied to backups/ in that folder before each update. This many copies are kept; 0 makes none.
        backups: i32 = 5, from 0 to 10_000;
        /// A folder of rule tables that replace the built-in ones of the same name.
        rules_dir: String = String::new();
        /// A folder of Markdown pages that replace or join those of the manual.
        info_dir: String = String::new();
        /// Wait for the disk at each commit. Without it a power cut, but not a crash, can lose the last orders.
        sync_every_commit: bool = false;
        /// The most connections at once. Beyond it the oldest that is not logged in is dropped, from the address
        /// that has the most such. If all are playing, the newcomer is refused.
        max_connections: i32 = 2000, from 1 to 100_000;
        /// The most bytes in one line of input. A longer one is refused whole.
        max_line_bytes: i32 = 4096, from 1024 to 65_536;
        /// Flashes that wait for a player who is not reading. Later ones are dropped.
        max_waiting_flashes: i32 = 64, from 1 to 10_000;
        /// Tries at one country's password, from one address, that are checked at once. The next waits a second,
        /// and each later one twice as long. The right password, or 15 minutes without a try, clears the count.
        free_password_tries: i32 = 3, from 1 to 1000;
        /// The longest such wait, in seconds.
        max_password_delay: i32 = 8, from 0 to 60 SECONDS;
        /// What is logged to standard error: "error", "warn", "info" or "debug".
        log: LogLevel = LogLevel::Info;
    }

    /// The deity, country 0, who runs the game.
    deity: DeitySettings {
        /// The deity's country name.
        name: String = "POGO".to_owned();
        /// Its password. Left empty, a new game gets a random one, printed once. Changing it here resets it.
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

    /// The world. Only width, height, bots and max_countries matter once it has been made.
    world: WorldSettings {
        /// "islands" makes a fair map with a start for each country; "blank" makes open sea.
        generator: Generator = Generator::Islands;
        /// In x units, two to a sector. Even, and fixed once the game exists.
        width: i32 = 64, from 4 to 4096;
        /// In rows. Even, and fixed once the game exists.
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
        tick_seconds: f64 = 30.0, from 0.01 to 3600 SECONDS;
        /// Ticks to an Empire time unit (ETU).
        ticks_per_etu: i32 = 48, from 1 to 1000;
        /// ETUs that one update covers.
        etus_per_update: i32 = 60, from 1 to 1000;
        /// "interval": every etus_per_update ETUs. "manual": only by the deity's `force`.
        /// "schedule": at the times in the file `schedule`, beside this one.
        updates: UpdateMode = UpdateMode::Interval;
        /// An update from that file runs late by a random 0 to this many seconds.
        update_window: i32 = 0, from 0 to 86_400 SECONDS;
        /// A shell command that runs in this file's folder before each update. If it fails there is no update.
        pre_update_hook: String = String::new();
        /// Seconds after which that command has failed. The game stands still while it runs.
        pre_update_timeout: f64 = 60.0, from 0.01 to 3600 SECONDS;
        /// Votes for an update, with `zdone`. 0: there are none. 1: an update that falls due runs only with
        /// enough votes. 2: updates run as usual, and enough votes start an extra one at once.
        update_demand: i32 = 0, from 0 to 2;
        /// How many votes are enough.
        update_wantmin: i32 = 1, from 1 to 998;
        /// The hours in which votes can start an extra update, written as game_hours is. Empty is all.
        update_demandtimes: Hours = Hours::default();
    }

    /// Sun, cloud, wind and rivers. A time of year is in months: 1 is the start of January and 1.5 its middle.
    weather: WeatherSettings {
        /// The world's mean latitude, in degrees north.
        latitude: f64 = 35.0, from -90 to 90;
        /// The top and bottom rows lie this many degrees north of that, and the middle row as many south.
        latitude_swing: f64 = 20.0, from 0 to 90;
        /// The tilt of the world's axis in degrees, which makes summer days long.
        axial_tilt: f64 = 23.44, from 0 to 90;
        /// The width of a clear or overcast region, in sectors.
        cloud_size: f64 = 14.0, from 4 to 1000;
        /// The share of the sunlight that an overcast sky holds back.
        cloud_shade: f64 = 0.75, from 0 to 1;
        /// Sectors that clouds and winds drift eastward in a game day.
        drift_east: f64 = 12.0, from -100 to 100;
        /// The same, southward.
        drift_south: f64 = 3.0, from -100 to 100;
        /// The mean wind speed in km/h.
        wind_mean: f64 = 25.0, from 0 to 200;
        /// How far the wind strays from that: the standard deviation of its logarithm.
        wind_spread: f64 = 0.42, from 0 to 1;
        /// The share by which the wind rises and falls over a year.
        wind_yearly_swing: f64 = 0.25, from 0 to 1;
        /// The windiest time of year.
        wind_peak_month: f64 = 1.5, from 1 to 13;
        /// The share by which the wind rises and falls over a day.
        wind_daily_swing: f64 = 0.12, from 0 to 1;
        /// The windiest hour.
        wind_peak_hour: f64 = 2.0, from 0 to 24;
        /// A river's highest discharge of the year, over its lowest.
        river_flood_ratio: f64 = 3.5, from 1 to 100;
        /// The time of year when rivers are highest.
        river_peak_month: f64 = 6.2, from 1 to 13;
        /// A sector has a river if it drains this many sectors, itself included. Used when the map is made.
        river_min_sectors: i32 = 3, from 1 to 1_000_000;
        /// Mean discharge, in cubic metres a second, for each sector drained. Used when the map is made.
        river_per_sector: i32 = 15, from 1 to 10_000;
    }

    /// Electricity. The types of facility are in the rule table facilities.toml.
    power: PowerSettings {
        /// The most facilities in one sector.
        facilities_per_sector: i32 = 4, from 0 to 100;
        /// The share of a facility's price that it costs at each update.
        facility_upkeep: f64 = 0.06, from 0 to 10;
        /// The MW that each civilian asks for, in a 100% sector that has a product.
        demand_per_civilian: f64 = 0.002, from 0 to 10;
        /// The share by which such a sector's work rises when all demand is met.
        work_bonus: f64 = 0.25, from 0 to 10;
    }

    /// Bureaucratic Time Units, which pay for commands.
    btu: BtuSettings {
        /// The most that a country holds, and what it starts with.
        max: i32 = 512, from 1 to 30_000;
        /// Civilians in a 100% capital who make one BTU in one ETU.
        civilians_per_btu: f64 = 25.0, from 0.01 to 10_000;
        /// Civilians beyond this many make none.
        max_civilians: i32 = 999, from 1 to 9999;
        /// The longest absence that counts, in ETUs.
        max_etus: i32 = 336, from 1 to 1_000_000;
    }

    /// Who may play, and when. Days and hours are the server's local time.
    players: PlayerSettings {
        /// Lets anybody who connects type `new` and take a free sanctuary.
        open_signup: bool = true;
        /// Updates after a person breaks sanctuary in which no bot starts a war on them or settles near them.
        grace_updates: i32 = 40, from 0 to 100_000;
        /// Weekdays on which the game is open, as in "Sa Su". Empty is all.
        game_days: Weekdays = Weekdays::default();
        /// Hours in which it is open, as in "08:00-12:00 18:00-24:00". Empty is all.
        game_hours: Hours = Hours::default();
        /// Minutes that a country may be logged in each day.
        m_m_p_d: i32 = 1440, from 1 to 1440 MINUTES;
        /// Minutes without input after which a player is logged out.
        max_idle: i32 = 15, from 1 to 100_000 MINUTES;
        /// The same for a visitor.
        max_idle_visitor: i32 = 5, from 1 to 100_000 MINUTES;
        /// Seconds allowed for logging in, and for closing a connection.
        login_grace_time: i32 = 120, from 1 to 100_000 SECONDS;
        /// Days that news is kept.
        news_keep_days: i32 = 10, from 0 to 10_000 DAYS;
        /// Hours that records of lost sectors and units are kept.
        lost_keep_hours: i32 = 48, from 0 to 100_000 HOURS;
    }

    /// Mail and announcements. Each country has its own allowance in every mailbox, so none can crowd out another.
    mail: MailSettings {
        /// The most bytes in one telegram, announcement or flash.
        text_bytes: i32 = 1024, from 80 to 1900;
        /// Kilobytes of one country's telegrams that a mailbox holds. More are refused.
        telegram_kb: i32 = 64, from 1 to 100_000;
        /// Kilobytes of bulletins about one country's doings that a mailbox holds. The oldest make way, attacks last.
        bulletin_kb: i32 = 256, from 1 to 100_000;
        /// Kilobytes of production reports that a mailbox holds. The oldest make way.
        report_kb: i32 = 1024, from 1 to 100_000;
        /// Kilobytes of one country's announcements that the board holds. More are refused.
        announcement_kb: i32 = 64, from 1 to 100_000;
        /// Days that an announcement is kept. -1 is for ever.
        anno_keep_days: i32 = 7, from -1 to 10_000 DAYS;
    }

    /// Game options.
    options: Options {
        /// Tech and research leak to every country. Off, they leak only to allies.
        all_bleed: bool = true;
        /// Land units may march through allies' sectors.
        allied_passage: bool = false;
        /// A country that runs out of BTUs is refilled. `--blitz` turns it on.
        blitz: bool = false;
        /// Bridge towers can be built.
        bridgetowers: bool = false;
        /// Any land holds up a bridge span. Off, only a bridge head or tower does.
        easy_bridges: bool = true;
        /// Nukes leave fallout.
        fallout: bool = true;
        /// The deity's gifts and edits make news.
        godnews: bool = true;
        /// Gold and oil never run out.
        go_renew: bool = false;
        /// Troops moving in after an attack can be interdicted.
        interdict_att: bool = true;
        /// Countries can lend each other money.
        loans: bool = false;
        /// Goods and units can be auctioned.
        market: bool = false;
        /// Nobody needs food.
        nofood: bool = true;
        /// Ships pay no mobility to fire.
        nomobcost: bool = true;
        /// Forts cannot fire.
        no_fort_fire: bool = false;
        /// There is no plague.
        no_plague: bool = true;
        /// Highways and bridges carry rail. Off, rail is built with `improve`.
        railways: bool = true;
        /// Research sets how many people a sector holds.
        res_pop: bool = false;
        /// Gold bars take no damage.
        super_bars: bool = false;
        /// Technology costs more in a populous country.
        tech_pop: bool = false;
    }

    /// What a new country gets.
    start: StartSettings {
        /// Money.
        start_cash: i32 = 25_000, from 0 to 1_000_000_000;
        /// Technology level.
        start_tech: f64 = 0.0, from 0 to 10_000;
        /// Research level.
        start_research: f64 = 0.0, from 0 to 10_000;
        /// Education level.
        start_edu: f64 = 0.0, from 0 to 10_000;
        /// Happiness level.
        start_happy: f64 = 0.0, from 0 to 10_000;
        /// Mobility in each sanctuary.
        startmob: i32 = 127, from 0 to 127;
        /// Sets all five resources of both sanctuaries to 100.
        at_least_one_100: bool = true;
        /// Gives every country the deity's coordinates. Off, its capital is its 0,0.
        players_at_00: bool = false;
    }

    /// Births, food and work. Rates are for one ETU.
    people: PeopleSettings {
        /// Births for each civilian.
        obrate: f64 = 0.005, from 0 to 1;
        /// Births for each uncompensated worker.
        uwbrate: f64 = 0.0025, from 0 to 1;
        /// Food that one person eats.
        eatrate: f64 = 0.0005, from 0 to 1;
        /// Food that one birth takes.
        babyeat: f64 = 0.006, from 0 to 10;
        /// Food that one unit of work gathers in a hungry sector.
        fcrate: f64 = 0.0013, from 0 to 10;
        /// The most food that one point of fertility grows there.
        fgrate: f64 = 0.0012, from 0 to 10;
        /// The most unused work that a sector keeps for the next update.
        rollover_avail_max: i32 = 50, from 0 to 9999;
    }

    /// Dollars for each ETU. A negative figure is a cost.
    money: MoneySettings {
        /// For each civilian.
        money_civ: f64 = 0.0083333, from -100 to 100;
        /// For each uncompensated worker.
        money_uw: f64 = 0.0017777, from -100 to 100;
        /// For each soldier.
        money_mil: f64 = -0.0833333, from -100 to 100;
        /// For each reservist.
        money_res: f64 = -0.0083333, from -100 to 100;
        /// For each gold bar in a bank.
        bankint: f64 = 0.25, from -100 to 100;
        /// For each dollar of a ship's price.
        money_ship: f64 = -0.001, from -1 to 1;
        /// For each dollar of a plane's price.
        money_plane: f64 = -0.001, from -1 to 1;
        /// For each dollar of a land unit's price.
        money_land: f64 = -0.001, from -1 to 1;
    }

    /// Technology, research, education and happiness.
    levels: LevelSettings {
        /// Tech gained in one update counts in full up to here.
        easy_tech: f64 = 1.0, from 0 to 10_000;
        /// The base of the logarithm that damps the rest. 1 turns damping off.
        tech_log_base: f64 = 2.0, from 1 to 1000;
        /// ETUs in which tech and research fall by 1%. 0 is never.
        level_age_rate: f64 = 96.0, from 0 to 1_000_000;
        /// Divides the tech and research that leak from other countries. 0 is no leak.
        ally_factor: f64 = 2.0, from 0 to 1000;
        /// ETUs over which education is averaged.
        edu_avg: f64 = 192.0, from 0 to 1_000_000;
        /// ETUs over which happiness is averaged.
        hap_avg: f64 = 48.0, from 0 to 1_000_000;
        /// Civilian-ETUs that one class of graduates serves.
        edu_cons: f64 = 600_000.0, from 0 to 1e12;
        /// Civilian-ETUs that one happy stroller serves.
        hap_cons: f64 = 600_000.0, from 0 to 1e12;
    }

    /// Mobility gained in one ETU, and the most that can be saved up.
    mobility: MobilitySettings {
        /// A sector's gain.
        sect_mob_scale: f64 = 1.0, from 0 to 1000;
        /// A sector's most.
        sect_mob_max: i32 = 127, from 1 to 127;
        /// A ship's gain.
        ship_mob_scale: f64 = 1.5, from 0 to 1000;
        /// A ship's most.
        ship_mob_max: i32 = 127, from 1 to 127;
        /// A plane's gain.
        plane_mob_scale: f64 = 1.0, from 0 to 1000;
        /// A plane's most.
        plane_mob_max: i32 = 127, from 1 to 127;
        /// A land unit's gain.
        land_mob_scale: f64 = 1.0, from 0 to 1000;
        /// A land unit's most, which is also the limit of its fortification.
        land_mob_max: i32 = 127, from 1 to 127;
    }

    /// Marching and land mines.
    march: MarchSettings {
        /// A step costs this, over the unit's effective speed, times the sector cost and sector_cost_factor.
        speed_constant: f64 = 480.0, from 0 to 100_000;
        /// See speed_constant.
        sector_cost_factor: f64 = 5.0, from 0 to 1000;
        /// The lowest sector cost for a land unit.
        min_sector_cost: f64 = 0.01, from 0.001 to 100;
        /// Percent chance, for each mine in a sector, that a unit entering it hits one.
        mine_hit_percent: f64 = 5.0, from 0 to 100;
        /// The most mines that an engineer removes in one pass.
        mines_per_sweep: i32 = 5, from 0 to 1000;
    }

    /// Building and repair.
    building: BuildingSettings {
        /// The most efficiency that a ship gains in one ETU.
        ship_grow_scale: f64 = 3.0, from 0 to 100;
        /// The same for a plane.
        plane_grow_scale: f64 = 2.0, from 0 to 100;
        /// The same for a land unit.
        land_grow_scale: f64 = 2.0, from 0 to 100;
        /// The hcm in a bridge span.
        buil_bh: i32 = 100, from 0 to 9999;
        /// The price of a span.
        buil_bc: f64 = 1000.0, from 0 to 1e9;
        /// The tech that a span takes.
        buil_bt: f64 = 10.0, from 0 to 10_000;
        /// The hcm in a bridge tower.
        buil_tower_bh: i32 = 300, from 0 to 9999;
        /// The price of a tower.
        buil_tower_bc: f64 = 3000.0, from 0 to 1e9;
        /// The tech that a tower takes.
        buil_tower_bt: f64 = 100.0, from 0 to 10_000;
        /// Research that a nuke takes for each point of its tech. 0 is none.
        drnuke_const: f64 = 0.0, from 0 to 100;
    }

    /// Combat and damage.
    combat: CombatSettings {
        /// A new land unit's retreat percentage. Less happiness, it is the lowest allowed.
        morale_base: i32 = 42, from 0 to 100;
        /// Mobility that a land unit pays in a battle, times the share of its side that fell.
        combat_mob: f64 = 5.0, from 0 to 1000;
        /// Scales damage to people.
        people_damage: f64 = 1.0, from 0 to 100;
        /// Scales the damage that land units take from a hit on their sector.
        unit_damage: f64 = 0.3, from 0 to 100;
        /// The share of a pinpoint hit that the sector takes too.
        collateral_dam: f64 = 0.1, from 0 to 100;
        /// Scales a land unit's strength in an assault or boarding.
        assault_penalty: f64 = 0.5, from 0 to 100;
        /// Scales all firing ranges.
        fire_range_factor: f64 = 1.0, from 0 to 100;
        /// Scales flak damage.
        flakscale: f64 = 1.75, from 0 to 100;
        /// A torpedo does this less 2, plus two dice of this many sides.
        torpedo_damage: i32 = 40, from 1 to 1000;
        /// The greatest distance at which a fort interdicts.
        fort_max_interdiction_range: i32 = 8, from 0 to 100;
        /// The same for a land unit.
        land_max_interdiction_range: i32 = 8, from 0 to 100;
        /// The same for a ship.
        ship_max_interdiction_range: i32 = 8, from 0 to 100;
        /// Adds to the rate at which fallout decays.
        decay_per_etu: f64 = 0.006, from 0 to 100;
        /// The share of a sector's fallout that reaches each neighbour in one ETU.
        fallout_spread: f64 = 0.005, from 0 to 1;
    }

    /// The market and trade ships.
    trade: TradeSettings {
        /// Seconds that an auction of goods runs.
        mark_delay: i32 = 7200, from 0 to 10_000_000 SECONDS;
        /// Seconds that an auction of a unit runs.
        trade_delay: i32 = 7200, from 0 to 10_000_000 SECONDS;
        /// Scales the price that a buyer of goods pays.
        buytax: f64 = 1.0, from 0 to 100;
        /// The share of the price that the seller of a unit gets.
        tradetax: f64 = 0.99, from 0 to 1;
        /// The distance from which a trade ship earns trade_1.
        trade_1_dist: i32 = 8, from 0 to 10_000;
        /// The distance from which it earns trade_2.
        trade_2_dist: i32 = 14, from 0 to 10_000;
        /// The distance from which it earns trade_3.
        trade_3_dist: i32 = 25, from 0 to 10_000;
        /// Profit for each sector of a short voyage, as a share of the ship's price.
        trade_1: f64 = 0.025, from 0 to 100;
        /// The same for a middling voyage.
        trade_2: f64 = 0.035, from 0 to 100;
        /// The same for a long voyage.
        trade_3: f64 = 0.05, from 0 to 100;
        /// The extra share for selling in a foreign harbor.
        trade_ally_bonus: f64 = 0.2, from 0 to 100;
        /// The share that the harbor's owner gets.
        trade_ally_cut: f64 = 0.1, from 0 to 100;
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
    /// An update that falls due needs them.
    Confirms,
    /// They start an extra update.
    Starts,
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
