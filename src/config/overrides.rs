//! Settings that come from somewhere other than the file: a flag, or a saved game.

use toml::de::DeValue;

use super::{Config, ConfigError, keys};

impl Config {
    /// Whether the deity has given `key`, such as `world.width`, a value, even if it is the default.
    pub(crate) fn is_set(&self, key: &str) -> bool {
        self.lines.contains_key(key) || self.flagged.contains(&key)
    }

    /// Has a key that a flag has set count as [set](Self::is_set), and keep its value at a reload.
    pub(crate) fn note_flag(&mut self, key: &'static str) {
        self.flagged.push(key);
    }

    /// Gives keys the values of these TOML texts, with all the checks that the file gets.
    pub(crate) fn override_with(&mut self, values: &[(&str, String)]) -> Result<(), ConfigError> {
        let complain = |problem: String| ConfigError::new("the command line".as_ref(), None, problem);
        for (name, text) in values {
            self.override_key(name, text).map_err(|why| complain(format!("{name}: {why}")))?;
        }
        self.check().map_err(|error| complain(error.problem))
    }

    /// Gives one key the value of a TOML text, checking no more than the key's own type and range.
    pub(crate) fn override_key(&mut self, name: &str, text: &str) -> Result<(), String> {
        let (section, key) = name.split_once('.').unwrap_or_default();
        let section = keys::all_sections().find(|known| known.name == section).ok_or("no such section")?;
        let key = section.keys.iter().find(|known| known.name == key).ok_or("no such key")?;
        let value = DeValue::parse(text).map_err(|error| error.message().to_owned())?;
        (key.set)(&mut self.settings, value.get_ref())?;
        keys::check_range(key, &self.settings)
    }
}
