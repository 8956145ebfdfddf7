//! Reading the settings again while a game runs.

use super::keys::{self, When};
use super::source::Source;
use super::{Config, ConfigError, Preset, Shown};

/// The keys that a saved game gives their values, where the file does not.
const LENT_BY_THE_GAME: [&str; 3] = ["world.width", "world.height", "world.max_countries"];

/// How the files differ from the settings in force.
#[derive(Debug, Default)]
pub struct Reloaded {
    /// The settings to put in force, if any has changed.
    pub config: Option<Config>,
    /// Each key that has changed. Only a number or a switch comes with its values, since a text may be a secret.
    pub changed: Vec<String>,
    /// The keys and rule tables that differ, and are read only at a start.
    pub need_restart: Vec<String>,
    /// The keys that the file sets to no effect, because a flag has set them.
    pub overridden: Vec<String>,
}

impl Config {
    /// Reads the settings and rule tables as they are now, but not the schedule. A game that has had no file needs none.
    pub(crate) fn read_again(&self) -> Result<Config, ConfigError> {
        let is_absent = self.lines.is_empty() && self.file.symlink_metadata().is_err();
        let source = if is_absent { Source::new(&self.file, "") } else { Source::read(&self.file)? };
        Config::without_schedule(&source, Some(self.preset.unwrap_or(Preset::NONE)))
    }

    /// Takes from `fresh` what can change while the game runs.
    pub(crate) fn reloaded(&self, fresh: &Config) -> Result<Reloaded, ConfigError> {
        let (mut merged, mut reloaded) = (self.clone(), Reloaded::default());
        for (section, key) in keys::all_keys().filter(|(_, key)| (key.differs)(self, fresh)) {
            let name = section.full_name(key);
            let line = fresh.lines.get(&name).copied();
            if self.flagged.contains(&name.as_str()) {
                reloaded.overridden.extend(line.map(|_| name));
            } else if section.when(key) == When::Live {
                (key.copy)(&mut merged.settings, fresh);
                merged.lines.remove(&name);
                merged.lines.extend(line.map(|line| (name.clone(), line)));
                reloaded.changed.push(match ((key.get)(self), (key.get)(fresh)) {
                    (old, new @ (Shown::Switch(_) | Shown::Whole(_) | Shown::Real(_))) => {
                        format!("{name}, from {old} to {new}")
                    }
                    _ => name,
                });
            } else if line.is_some() || !LENT_BY_THE_GAME.contains(&name.as_str()) {
                reloaded.need_restart.push(name);
            }
        }
        if ![None, self.preset, self.preset_in_file].contains(&fresh.preset_in_file) {
            reloaded.need_restart.push("preset".to_owned());
        }
        reloaded.need_restart.extend(self.tables.differing_files(&fresh.tables).map(str::to_owned));
        if !reloaded.changed.is_empty() {
            merged.check()?;
            reloaded.config = Some(merged);
        }
        Ok(reloaded)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_new_settings_are_made_unless_one_changes() {
        let running = Config::for_test("world.spike = 5\nbtu.max = 100");
        let same = running.reloaded(Config::for_test("btu.max = 100\nworld.spike = 6")).unwrap();
        assert!(same.config.is_none());
        assert_eq!(same.need_restart, ["world.spike"]);

        let changed = running.reloaded(Config::for_test("")).unwrap().config.unwrap();
        assert_eq!((changed.btu.max, changed.world.spike), (512, 5));
        assert_eq!((changed.is_set("btu.max"), changed.is_set("world.spike")), (false, true));
    }
}
