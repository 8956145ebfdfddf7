//! From an `econfig` to our settings, on the preset `wolfpack`.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::Path;

use toml::de::DeValue;

use super::{Econfig, SAME_KEYS};
use crate::config::keys;
use crate::config::source::Source;
use crate::config::{Config, ConfigError, Listen, Preset, Schedule, Settings, Shown, Tables, UpdateMode};

/// Keys with another name or default here: theirs, ours, and their default.
const RENAMED: [(&str, &str, &str); 5] = [
    ("WORLD_X", "world.width", "64"),
    ("WORLD_Y", "world.height", "32"),
    ("etu_per_update", "time.etus_per_update", "60"),
    ("max_btus", "btu.max", "640"),
    ("BLITZ", "options.blitz", "1"),
];
/// Keys of the same name, whose values are not simply copied.
const WITH_CARE: [&str; 5] = ["privip", "disabled_commands", "pre_update_hook", "privname", "privlog"];
/// The lowest value of these keys means the same as any below it.
const OPEN_BELOW: [&str; 2] = ["anno_keep_days", "tech_log_base"];
const USUAL_PORT: u16 = 6665;
/// No number that means anything is longer.
const LONGEST_NUMBER: usize = 64;

/// The settings that an `econfig` comes to, before they are written.
pub struct Draft<'a> {
    econfig: &'a Econfig,
    settings: Settings,
    /// What could not be carried over as it was.
    pub notes: Vec<String>,
}

fn preset_settings() -> Result<Settings, ConfigError> {
    let mut settings = Settings::default();
    keys::read(&Source::new(Path::new(Preset::WOLFPACK.name), Preset::WOLFPACK.text), &mut settings, |_| true)?;
    Ok(settings)
}

/// The longest start of a text that is a number of this type, as C reads one.
fn leading<N: std::str::FromStr>(text: &str) -> Option<N> {
    let starts = (1..=text.len().min(LONGEST_NUMBER)).rev().filter_map(|length| text.get(..length));
    starts.filter(|start| start.contains(|letter: char| letter.is_ascii_digit())).find_map(|start| start.parse().ok())
}

impl<'a> Draft<'a> {
    /// `command_named` gives the full name of the command of Wolfpack's that a word abbreviates.
    pub fn of(
        econfig: &'a Econfig,
        command_named: impl Fn(&str) -> Option<&'static str>,
    ) -> Result<Draft<'a>, ConfigError> {
        let mut draft = Draft { econfig, settings: preset_settings()?, notes: Vec::new() };
        for (theirs, ours, default) in RENAMED {
            draft.carry(theirs, ours, econfig.get(theirs).unwrap_or(default))?;
        }
        for key in SAME_KEYS.split_whitespace().filter(|key| !WITH_CARE.contains(key)) {
            econfig.get(key).map_or(Ok(()), |value| draft.carry(key, key, value))?;
        }
        if let Some(rate) = econfig.get("btu_build_rate") {
            let rate = draft.number("btu_build_rate", rate, false).max(f64::MIN_POSITIVE);
            let civilians = (1e9 / (100.0 * rate)).round() / 1e9;
            draft.set_number("btu_build_rate", "btu.civilians_per_btu", civilians)?;
        }
        draft.settings.btu.max_etus = 1_000_000;
        draft.settings.options.allied_passage = true;
        draft.settings.march.min_sector_cost = 0.02;
        draft.carry_address();
        draft.carry_deity();
        for word in econfig.get("disabled_commands").unwrap_or_default().split_whitespace() {
            let disabled = &mut draft.settings.deity.disabled_commands;
            match command_named(word) {
                Some(name) if disabled.iter().any(|other| other == name) => {}
                Some(name) => disabled.push(name.to_owned()),
                None => draft.note("disabled_commands", format!("\"{word}\" names no single command, and is left out")),
            }
        }
        draft.note_the_rest();
        Ok(draft)
    }

    fn note(&mut self, key: &str, text: impl AsRef<str>) {
        self.notes.push(format!("{}.", self.econfig.blame(key, text)));
    }

    fn number(&mut self, key: &str, text: &str, is_whole: bool) -> f64 {
        let read = if is_whole { leading::<i64>(text).map(|whole| whole as f64) } else { leading(text) };
        let number = read.unwrap_or(0.0);
        if text.parse() != Ok(number) {
            self.note(key, format!("Wolfpack reads \"{text}\" as {number}, and so does the import"));
        }
        number
    }

    fn carry(&mut self, theirs: &str, ours: &str, text: &str) -> Result<(), ConfigError> {
        match self.settings.value(ours) {
            Some(Shown::Switch(_)) => {
                let is_on = self.number(theirs, text, true) != 0.0;
                self.set(theirs, ours, &Shown::Switch(is_on))
            }
            Some(kind @ (Shown::Whole(_) | Shown::Real(_))) => {
                let number = self.number(theirs, text, matches!(kind, Shown::Whole(_)));
                self.set_number(theirs, ours, number)
            }
            _ => self.set(theirs, ours, &Shown::Text(text.to_owned())),
        }
    }

    /// A number outside our range becomes the nearest inside it, unless it is the world's size.
    fn set_number(&mut self, theirs: &str, ours: &str, number: f64) -> Result<(), ConfigError> {
        let Some((section, key)) = keys::find(ours) else { return Ok(()) };
        let (low, high) = key.range.unwrap_or((f64::MIN, f64::MAX));
        let nearest = number.clamp(low, high);
        if section.name == "world" && (nearest != number || number % 2.0 != 0.0) {
            return Err(self.econfig.blame(theirs, format!("it must be an even number from {low} to {high}")));
        } else if nearest != number && !(number < low && OPEN_BELOW.contains(&theirs)) {
            self.note(theirs, format!("{} goes from {low} to {high}, so it is {nearest}", section.full_name(key)));
        }
        let is_whole = matches!((key.get)(&self.settings), Shown::Whole(_));
        self.set(theirs, ours, &if is_whole { Shown::Whole(nearest as i64) } else { Shown::Real(nearest) })
    }

    fn set(&mut self, theirs: &str, ours: &str, value: &Shown) -> Result<(), ConfigError> {
        let (Some((_, key)), text) = (keys::find(ours), value.toml()) else { return Ok(()) };
        let value = DeValue::parse(&text).map_err(|error| self.econfig.blame(theirs, error.message()))?;
        (key.set)(&mut self.settings, value.get_ref()).map_err(|why| self.econfig.blame(theirs, why))
    }

    fn carry_address(&mut self) {
        let port = self.econfig.get("port").map_or(Ok(USUAL_PORT), str::parse).unwrap_or_else(|_| {
            self.note("port", format!("server.listen takes a port's number, so it has {USUAL_PORT}"));
            USUAL_PORT
        });
        let host: IpAddr = match self.econfig.get("listen_addr").unwrap_or_default() {
            "" => Ipv4Addr::UNSPECIFIED.into(),
            "localhost" => Ipv4Addr::LOCALHOST.into(),
            host => host.parse().unwrap_or_else(|_| {
                self.note(
                    "listen_addr",
                    "server.listen takes no host's name, so it has 127.0.0.1: give it the address",
                );
                Ipv4Addr::LOCALHOST.into()
            }),
        };
        self.settings.server.listen = Listen(Some(SocketAddr::new(host, port)));
    }

    fn carry_deity(&mut self) {
        // An installed file has placeholders for these two.
        let given = |key: &str, placeholder: &str| self.econfig.get(key).filter(|text| !text.contains(placeholder));
        self.settings.deity.privname = given("privname", "econfig").unwrap_or_default().to_owned();
        self.settings.deity.privlog = given("privlog", "careless@invalid").unwrap_or_default().to_owned();
        let Some(list) = self.econfig.get("privip") else { return };
        let mut addresses = Vec::new();
        for word in list.split_whitespace() {
            match word.parse() {
                Ok(address) => addresses.push(address),
                Err(_) => self.note("privip", format!("\"{word}\" is no IP address, and is left out")),
            }
        }
        // An empty list would let a deity in from anywhere.
        if !addresses.is_empty() || list.is_empty() {
            self.settings.deity.privip = addresses;
        }
    }

    fn note_the_rest(&mut self) {
        let econfig = self.econfig;
        let is_given = |key: &str| econfig.get(key).is_some_and(|value| !["", "0"].contains(&value));
        let unused = [
            (
                "pre_update_hook",
                "it is left out, since it would run in another folder, and a hook that fails calls off the update. The server makes its own backups. For anything else, set time.pre_update_hook",
            ),
            ("post_crash_dump_hook", "nothing here runs after a crash"),
            ("keep_journal", "the journal here is always on, has no output, and is read with `empired journal`"),
            ("running_test_suite", "it means nothing here"),
            ("info", "those pages are not read. The manual is built in, and server.info_dir adds pages in Markdown"),
        ];
        for (key, why) in unused.into_iter().filter(|(key, _)| is_given(key)) {
            self.note(key, why);
        }
        for key in &econfig.mangled {
            self.note(key, "what is not ASCII is dropped, as Wolfpack drops it");
        }
    }

    /// Has the updates follow a schedule, and fits the ETUs to its turns. `now` is in seconds.
    pub fn follow(&mut self, schedule: Option<&Schedule>, now: i64) {
        let time = &mut self.settings.time;
        time.updates = if schedule.is_some() { UpdateMode::Schedule } else { UpdateMode::Manual };
        let file = self.econfig.schedule_file();
        let Some(turn) = schedule.and_then(|schedule| schedule.usual_gap(now, &self.settings.players)) else {
            let lack = if schedule.is_some() { "has no turn to come" } else { "is not there" };
            return self.notes.push(format!(
                "{} {lack}, so updates come by `force`. That pays no BTUs: they come by the clock, a turn's worth in {:.0} hours.",
                file.display(),
                time.etu_seconds() * time.etus() / 3600.0
            ));
        };
        let exact = turn / time.ticks_per_update() as f64;
        let (low, high) = keys::find("time.tick_seconds").and_then(|(_, key)| key.range).unwrap_or((exact, exact));
        time.tick_seconds = ((exact * 1e6).round() / 1e6).clamp(low, high);
        if !(low..=high).contains(&exact) {
            let fix = "change time.ticks_per_etu and time.tick_seconds to suit";
            self.notes.push(format!(
                "A turn of {turn:.0} seconds is beyond the range of a tick, so BTUs come at another rate: {fix}."
            ));
        }
    }

    pub fn use_rules_from(&mut self, folder: &str) {
        self.settings.server.rules_dir = folder.to_owned();
    }

    /// The file of settings, with only what differs from the preset.
    pub fn text(&self) -> Result<String, ConfigError> {
        let usual = preset_settings()?;
        let mut text = format!(
            "# The settings of a game from Wolfpack Empire. `empired example` explains every key.\n\npreset = \"{}\"\n",
            Preset::WOLFPACK.name
        );
        for section in keys::all_sections() {
            let changed = section.keys.iter().filter(|key| (key.differs)(&self.settings, &usual));
            let lines: String =
                changed.map(|key| format!("{} = {}\n", section.spell(key), (key.get)(&self.settings).toml())).collect();
            if !lines.is_empty() {
                text += &format!("\n[{}]\n{lines}", section.name);
            }
        }
        Ok(text)
    }

    /// The configuration that `file` will give, once it and these rule tables and this schedule have been written.
    pub fn config(
        &self,
        file: &Path,
        tables: &BTreeMap<&'static str, String>,
        schedule: Schedule,
    ) -> Result<Config, ConfigError> {
        let mut config = Config::unchecked(&Source::new(file, &self.text()?), None)?;
        config.apply_preset()?;
        config.tables = Tables::of_texts(tables, &config.settings)?.into();
        config.schedule = schedule;
        config.check()?;
        Ok(config)
    }
}
