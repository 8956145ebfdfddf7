//! Where the deity's files are, and which of those that are there go unread.

use std::fs;
use std::path::{Component, Path, PathBuf};

use super::{Config, ConfigError, Schedule, Tables, UpdateMode, names};

/// Wolfpack's tables, and the rule table that holds the same here.
const WOLFPACK_TABLES: [(&str, &str); 3] =
    [("sect", "sectors.toml"), ("land", "land-units.toml"), ("land_units", "land-units.toml")];
/// What the settings are called here, and in Wolfpack.
const SETTINGS_STEMS: [&str; 2] = ["config", "econfig"];

/// Whether two paths lead to one file or folder that exists.
pub fn is_same(one: &Path, other: &Path) -> bool {
    let [one, other] = [one, other].map(|path| Path::new(".").join(path).canonicalize().ok());
    one.is_some() && one == other
}

/// What a folder holds, by name, but for hidden files and the copies that editors leave.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let names =
        fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten().map(|entry| entry.file_name());
    let is_meant = |name: &str| !name.starts_with(['.', '#']) && !name.ends_with('~');
    let mut paths: Vec<PathBuf> =
        names.filter(|name| is_meant(&name.to_string_lossy())).map(|name| folder.join(name)).collect();
    paths.sort();
    paths
}

/// A file's name in lower case, up to its first dot.
fn stem(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.split('.').next().unwrap_or_default().trim().to_owned()
}

/// A file beside `wanted` that is the schedule in all but its name, such as `schedule.txt`.
pub(super) fn misnamed_schedule(wanted: &Path) -> Option<PathBuf> {
    entries(wanted.parent()?).into_iter().find(|path| stem(path) == Schedule::FILE)
}

/// The rule table that a file was probably meant to be.
fn table_meant(path: &Path) -> Option<&'static str> {
    let (stem, tables) = (stem(path), || Tables::built_in_files().map(|(name, _)| name));
    let near = names::nearest(&stem, tables().map(|name| name.trim_end_matches(".toml")));
    let wolfpack = WOLFPACK_TABLES.iter().find(|(theirs, _)| *theirs == stem).map(|&(_, ours)| ours);
    wolfpack.or_else(|| tables().find(|name| name.strip_suffix(".toml") == near))
}

/// Whether a file is named as rule tables are, here or in Wolfpack.
fn looks_like_table(path: &Path) -> bool {
    let name = path.to_string_lossy().to_lowercase();
    table_meant(path).is_some() && (name.contains(".toml") || name.ends_with(".config"))
}

impl Config {
    /// A path setting, taken relative to the configuration file. `~` is the home folder, unless there is a folder of that
    /// very name, which may hold a game.
    pub(crate) fn path(&self, setting: &str) -> PathBuf {
        let plain = self.own_folder().join(setting);
        match (Path::new(setting).strip_prefix("~"), std::env::home_dir()) {
            (Ok(rest), Some(home)) if !plain.exists() => home.join(rest),
            _ => plain,
        }
    }

    /// A folder setting, taken as [`Config::path`] takes it. `None` if it is left empty.
    pub(crate) fn folder(&self, setting: &str) -> Option<PathBuf> {
        (!setting.is_empty()).then(|| self.path(setting))
    }

    fn own_folder(&self) -> &Path {
        self.file.parent().unwrap_or(Path::new(""))
    }

    fn folder_settings(&self) -> [(&'static str, &String); 3] {
        let server = &self.server;
        [
            ("server.data_dir", &server.data_dir),
            ("server.rules_dir", &server.rules_dir),
            ("server.info_dir", &server.info_dir),
        ]
    }

    /// Refuses a folder that only a shell would understand, and one to read from that is missing.
    pub(super) fn check_folders(&self) -> Result<(), ConfigError> {
        for (key, setting) in self.folder_settings() {
            let Some(folder) = self.folder(setting).filter(|folder| !folder.is_dir()) else { continue };
            let is_for_shell = |part: Component| part.as_os_str().to_string_lossy().starts_with(['~', '$', '%']);
            let unexpanded = folder.strip_prefix(self.own_folder()).unwrap_or(&folder);
            if unexpanded.components().any(is_for_shell) {
                return Err(self.blame(key, "no variable or user's name is filled in here: write the path out"));
            } else if folder.exists() {
                return Err(self.blame(key, format!("{} is a file: name a folder", folder.display())));
            } else if key != "server.data_dir" {
                return Err(self.blame(key, format!("there is no folder {}", folder.display())));
            }
        }
        Ok(())
    }

    /// The files that are read for the settings, the schedule, the rule tables and TLS.
    pub(crate) fn files_read(&self) -> Vec<PathBuf> {
        let settings = self.file.exists().then(|| self.file.clone());
        let schedule = self.schedule_file().filter(|_| self.time.updates == UpdateMode::Schedule);
        let tables = self.tables.customised.iter().map(|name| self.path(&self.server.rules_dir).join(name));
        let for_tls =
            [&self.server.tls_certificate, &self.server.tls_key].into_iter().filter_map(|file| self.folder(file));
        settings.into_iter().chain(schedule).chain(tables).chain(for_tls).collect()
    }

    /// Whether the server reads this file, or a setting names this folder.
    pub(crate) fn is_in_use(&self, path: &Path) -> bool {
        let folders = self.folder_settings().into_iter().filter_map(|(_, setting)| self.folder(setting));
        folders.chain(self.files_read()).any(|used| is_same(&used, path))
    }

    /// A warning for each file that looks meant for the server, and is not read.
    pub(super) fn unread_files(&self) -> Vec<String> {
        let (own, rules) = (self.own_folder(), self.folder(&self.server.rules_dir));
        let mut places = vec![own.to_owned(), self.path(&self.server.data_dir)];
        places.push(rules.clone().unwrap_or_else(|| own.join("rules")));
        let mut warnings = Vec::new();
        for (index, place) in places.iter().enumerate() {
            if places[..index].iter().any(|earlier| is_same(earlier, place)) {
                continue;
            }
            let is_rules = rules.as_ref().is_some_and(|rules| is_same(rules, place));
            for path in entries(place).into_iter().filter(|path| !self.is_in_use(path)) {
                let is_only_for_rules = is_rules && index == places.len() - 1;
                let why = self.why_unread(&path, is_rules, is_only_for_rules);
                warnings.extend(why.map(|why| format!("{} is not read: {why}.", path.display())));
            }
        }
        warnings
    }

    fn why_unread(&self, path: &Path, is_in_rules_dir: bool, is_only_for_rules: bool) -> Option<String> {
        let (stem, is_file) = (stem(path), !path.is_dir());
        let meant = table_meant(path).filter(|_| is_file && (is_only_for_rules || looks_like_table(path)));
        let is_wolfpacks = path.extension().is_some_and(|extension| extension == "config");
        Some(match meant {
            Some(name) if is_wolfpacks => format!(
                "Wolfpack's tables have another form. `empired import --econfig` converts them, or make its changes in a copy of `empired example {name}`, in server.rules_dir"
            ),
            Some(name) if is_in_rules_dir => format!("that rule table must be called {name}"),
            Some(name) => format!("a rule table such as {name} must be in the folder that server.rules_dir names"),
            None if stem == Schedule::FILE && is_file => {
                let wanted = self.path(Schedule::FILE);
                match (self.time.updates == UpdateMode::Schedule, is_same(path, &wanted)) {
                    (true, _) => format!("the schedule is {}", wanted.display()),
                    (false, true) => "it is used only with time.updates = \"schedule\"".to_owned(),
                    (false, false) => format!("a schedule is {}, with time.updates = \"schedule\"", wanted.display()),
                }
            }
            None if is_only_for_rules => {
                let tables: Vec<&str> = Tables::built_in_files().map(|(name, _)| name).collect();
                format!("server.rules_dir is searched only for {}", tables.join(", "))
            }
            None if is_file && !self.file.exists() && is_like_settings(path, &stem) => {
                format!("the settings are read from {}, or from the file that --config names", self.file.display())
            }
            None => return None,
        })
    }
}

/// Whether a file is named much as the settings are. The example of them is there to be read by people.
fn is_like_settings(path: &Path, stem: &str) -> bool {
    let is_toml = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
    let is_near = is_toml && names::nearest(stem, ["config", "empired", "settings"]).is_some();
    (SETTINGS_STEMS.contains(&stem) || is_near) && !path.ends_with("config.example.toml")
}
