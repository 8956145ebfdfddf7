//! Presets: sets of settings for a kind of game, which lie beneath the deity's own.

use std::path::Path;
use std::str::FromStr;

use super::source::Source;
use super::{Config, ConfigError, keys, names};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Preset {
    pub name: &'static str,
    /// Its settings, as a configuration file.
    pub text: &'static str,
}

impl Preset {
    /// The preset that changes nothing. Naming it makes a game forget the one that it had.
    pub const NONE: Preset = Preset { name: "none", text: "" };
    pub const WOLFPACK: Preset = Preset { name: "wolfpack", text: include_str!("../../data/presets/wolfpack.toml") };
    pub const BUILT_IN: [Preset; 4] = [
        Preset { name: "solo", text: include_str!("../../data/presets/solo.toml") },
        Preset { name: "blitz", text: include_str!("../../data/presets/blitz.toml") },
        Preset { name: "daily", text: include_str!("../../data/presets/daily.toml") },
        Preset::WOLFPACK,
    ];
}

impl FromStr for Preset {
    type Err = String;

    fn from_str(name: &str) -> Result<Preset, String> {
        let name = if name.trim().is_empty() { Preset::NONE.name } else { name.trim() };
        let all = || Preset::BUILT_IN.into_iter().chain([Preset::NONE]);
        all().find(|preset| preset.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let known = || all().map(|preset| preset.name);
            match names::nearest(name, known()) {
                Some(near) => format!("\"{name}\" is no preset. Did you mean {near}?"),
                None => format!("\"{name}\" is no preset: name one of {}", known().collect::<Vec<_>>().join(", ")),
            }
        })
    }
}

impl Config {
    /// The name of the preset that is in force, which is empty if there is none.
    pub(crate) fn preset_name(&self) -> &'static str {
        self.preset.filter(|&preset| preset != Preset::NONE).map_or("", |preset| preset.name)
    }

    /// Puts the preset that a game remembers beneath the settings, unless the deity has named one.
    pub(crate) fn inherit_preset(&mut self, name: &str) -> Result<(), ConfigError> {
        if self.preset.is_some() || name.is_empty() {
            return Ok(());
        }
        let unknown = |why| self.blame("preset", format!("the game was made with another empired's preset: {why}"));
        self.preset = Some(name.parse().map_err(unknown)?);
        self.complete()?;
        self.load_schedule()
    }

    /// Gives each key that the deity has not set the preset's value.
    pub(super) fn apply_preset(&mut self) -> Result<(), ConfigError> {
        let Some(preset) = self.preset else { return Ok(()) };
        let source = Source::new(&Path::new("presets").join(preset.name), preset.text);
        let mut settings = std::mem::take(&mut self.settings);
        let read = keys::read(&source, &mut settings, |key| !self.is_set(key));
        self.settings = settings;
        read.map(drop)
    }
}
