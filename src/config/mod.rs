//! Settings and rule tables: reading them, checking them and explaining them.

mod abilities;
mod bounded;
pub mod characters;
mod constants;
mod duration;
mod econfig;
mod error;
mod facility_types;
mod files;
mod hours;
mod items;
mod keys;
mod life;
mod listen;
pub mod names;
mod overrides;
mod past;
mod players;
mod presets;
mod products;
mod reload;
mod schedule;
mod sector_types;
mod settings;
mod source;
mod storms;
mod symbols;
mod syntax_error;
mod tables;
mod toml_advice;
mod unit_types;
mod unused;
mod values;
mod web;
mod webhook;
mod zone;

use std::collections::BTreeMap;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use abilities::{Abilities, Ability};
pub use bounded::{Amount, Bounded, Mobility, Percent, Small, Width};
pub use constants::*;
pub use econfig::{Draft, Econfig, decode_loosely};
pub use error::ConfigError;
pub use facility_types::{FacilityType, Plant};
pub use files::{entries, is_same};
pub use items::{Item, ItemCounts, ItemType, PerItem};
pub use listen::Listen;
pub use presets::Preset;
pub use products::{Level, Product, Resource, Yield};
pub use schedule::Schedule;
pub use sector_types::{Designation, Infrastructure, InfrastructureType, Navigation, Packing, SectorType};
pub use settings::*;
pub use source::{NotText, decode_text};
pub(crate) use symbols::symbols;
pub use symbols::{Flags, Symbol};
pub use syntax_error::SyntaxError;
pub use tables::{NewsPage, NewsType, Tables};
pub use unit_types::{Stats, TypeId, UnitKind, UnitType};
pub use values::Shown;
pub use web::{WebUrl, is_local_host};
pub use webhook::Webhook;
pub use zone::Zone;

use source::Source;

/// Everything that the deity decides about a game: its settings and its rule tables.
#[derive(Clone, Debug)]
pub struct Config {
    settings: Settings,
    pub(crate) tables: Arc<Tables>,
    /// The schedule of updates as it was at the start. Empty unless `time.updates` is "schedule".
    pub(crate) schedule: Schedule,
    /// The file that the settings came from, or would come from.
    file: PathBuf,
    /// The line of `file` on which each key was set.
    lines: BTreeMap<String, usize>,
    /// The keys that flags have set.
    flagged: Vec<&'static str>,
    /// The preset that the deity has named, or that the game remembers.
    preset: Option<Preset>,
    preset_in_file: Option<Preset>,
}

impl Deref for Config {
    type Target = Settings;

    fn deref(&self) -> &Settings {
        &self.settings
    }
}

impl Config {
    /// What lists of games and browsers are told that the game is called.
    pub(crate) fn game_name(&self) -> String {
        match self.deity.privname.as_str() {
            "" => "Empire".to_owned(),
            deity => format!("Empire, run by {deity}"),
        }
    }

    /// Reads the settings in `file`, and any rule tables and schedule that they point to.
    pub fn load(file: &Path) -> Result<Config, ConfigError> {
        Config::load_with(file, None)
    }

    /// Loads `file`, with a preset that takes the place of any that it names.
    pub(crate) fn load_with(file: &Path, preset: Option<Preset>) -> Result<Config, ConfigError> {
        Source::read(file).and_then(|source| Config::from_source(&source, preset)).map_err(|error| {
            if error.file != file || !std::fs::read(file).is_ok_and(|bytes| econfig::is_econfig(&bytes)) {
                return error;
            }
            let command = format!("`empired import --econfig {} DUMP`", file.display());
            let dump = "DUMP is what Wolfpack's `empdump -x` writes";
            ConfigError::new(file, None, format!("this is an econfig of Wolfpack Empire. {command} makes our settings from it, and moves its game. {dump}"))
        })
    }

    #[cfg(any(fuzzing, test))]
    pub(crate) fn parse(file: &Path, text: &str) -> Result<Config, ConfigError> {
        Config::parse_with(file, text, None)
    }

    /// Reads `text` as if it were the contents of `file`. An empty text gives the defaults.
    pub(crate) fn parse_with(file: &Path, text: &str, preset: Option<Preset>) -> Result<Config, ConfigError> {
        Config::from_source(&Source::new(file, text), preset)
    }

    fn from_source(source: &Source, preset: Option<Preset>) -> Result<Config, ConfigError> {
        let mut config = Config::without_schedule(source, preset)?;
        config.load_schedule()?;
        Ok(config)
    }

    fn without_schedule(source: &Source, preset: Option<Preset>) -> Result<Config, ConfigError> {
        let mut config = Config::unchecked(source, preset)?;
        config.complete()?;
        Ok(config)
    }

    /// The file's own settings, with no preset applied and no rule tables.
    fn unchecked(source: &Source, preset: Option<Preset>) -> Result<Config, ConfigError> {
        let mut settings = Settings::default();
        let contents = keys::read(source, &mut settings, |_| true)?;
        Ok(Config {
            tables: Arc::default(),
            schedule: Schedule::default(),
            settings,
            file: source.file.clone(),
            lines: contents.lines,
            flagged: Vec::new(),
            preset: preset.or(contents.preset),
            preset_in_file: contents.preset,
        })
    }

    /// Adds the preset's settings, checks the whole, and reads the rule tables.
    fn complete(&mut self) -> Result<(), ConfigError> {
        self.apply_preset()?;
        self.check_folders()?;
        self.tables = Tables::load(self.folder(&self.server.rules_dir).as_deref(), &self.settings)?.into();
        for name in &mut self.settings.deity.disabled_commands {
            name.make_ascii_lowercase();
        }
        self.respell_types();
        self.check()
    }

    fn load_schedule(&mut self) -> Result<(), ConfigError> {
        if self.time.updates == UpdateMode::Schedule {
            self.schedule = self.read_schedule()?;
        }
        Ok(())
    }

    /// The file `schedule`, if there is one.
    fn schedule_file(&self) -> Option<PathBuf> {
        Some(self.path(Schedule::FILE)).filter(|file| file.symlink_metadata().is_ok())
    }

    /// Reads the file `schedule` as it is now, or if there is none `time.schedule`.
    pub(crate) fn read_schedule(&self) -> Result<Schedule, ConfigError> {
        if let Some(file) = self.schedule_file() {
            return Schedule::from_source(&Source::read(&file)?, self.time.zone);
        }
        if self.time.schedule.0.is_empty() {
            let file = self.path(Schedule::FILE);
            let advice = match files::misnamed_schedule(&file) {
                Some(other) => format!("rename {} to that", other.display()),
                None => "write one, or set time.schedule, with a line such as \"every day at 20:00\"".to_owned(),
            };
            return Err(self.blame("time.updates", format!("there is no file {}: {advice}", file.display())));
        }
        Schedule::parse(&self.time.schedule.0, self.time.zone)
            .map_err(|(line, problem)| self.blame("time.schedule", format!("in its line {line}, {problem}")))
    }

    /// Gives the starting units and facilities the letter case that their types have.
    fn respell_types(&mut self) {
        let world = &mut self.settings.world;
        let units = self.tables.unit_types(UnitKind::Land);
        for name in &mut world.starting_units {
            *name = names::respell(name, units.iter().flat_map(|row| [row.name.as_str(), row.description()]));
        }
        for name in &mut world.starting_facilities {
            *name = names::respell(name, self.tables.facilities.iter().map(|row| row.name.as_str()));
        }
    }

    /// The checks that involve more than one key's own range.
    fn check(&self) -> Result<(), ConfigError> {
        for (key, size) in [("world.width", self.world.width), ("world.height", self.world.height)] {
            if size % 2 != 0 {
                return Err(self.blame(key, format!("must be even: try {}", size + 1)));
            }
        }
        match (self.server.tls_certificate.is_empty(), self.server.tls_key.is_empty()) {
            (false, true) => return Err(self.blame("server.tls_certificate", "name its key's file in server.tls_key")),
            (true, false) => return Err(self.blame("server.tls_key", "name its certificate in server.tls_certificate")),
            _ => {}
        }
        let most = self.world.max_countries - 2;
        if self.world.generator == Generator::Islands && self.world.countries > most {
            let advice = "the deity and the visitor need a number each; lower it, or raise world.max_countries";
            return Err(self.blame("world.countries", format!("can be at most {most}: {advice}")));
        }
        if self.world.bots > self.world.countries {
            let advice = format!("can be at most {}: lower it, or raise world.countries", self.world.countries);
            return Err(self.blame("world.bots", advice));
        }
        self.check_start()?;
        names::check_country_name(&self.deity.name).map_err(|why| self.blame("deity.name", why))?;
        for name in &self.world.starting_units {
            self.tables
                .find_unit_type(UnitKind::Land, name)
                .map_err(|why| self.blame("world.starting_units", why.0))?;
        }
        self.check_starting_facilities().map_err(|why| self.blame("world.starting_facilities", why))
    }

    fn check_starting_facilities(&self) -> Result<(), String> {
        let names = &self.world.starting_facilities;
        let most = self.power.facilities_per_sector;
        if names.len() > most as usize {
            return Err(format!("a capital holds at most {most}: list fewer, or raise power.facilities_per_sector"));
        }
        for name in names {
            if self.tables.find_facility_type(name).map_err(|why| why.0)?.plant.needs_river() {
                return Err(format!("{name} needs a river, which not every capital has: leave it out"));
            }
        }
        Ok(())
    }

    /// An error that points at the line where `key` is set.
    pub(crate) fn blame(&self, key: &str, problem: impl AsRef<str>) -> ConfigError {
        ConfigError::new(&self.file, self.lines.get(key).copied(), format!("{key}: {}", problem.as_ref()))
    }

    /// The settings, for command-line flags to override.
    pub(crate) fn settings_mut(&mut self) -> &mut Settings {
        &mut self.settings
    }

    /// Makes the configuration last as long as the process, so that everything may simply refer to it.
    pub(crate) fn leak(self) -> &'static Config {
        Box::leak(Box::new(self))
    }

    #[cfg(test)]
    pub(crate) fn for_test(text: &str) -> &'static Config {
        Config::parse(Path::new("config.toml"), text).unwrap().leak()
    }
}

#[cfg(test)]
mod tests;
