//! `empired import --econfig`: reading a Wolfpack installation's files, and writing ours in their place.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail, ensure};

use crate::config::{Config, Draft, Econfig, Tables, decode_loosely, entries, is_same};
use crate::export::Imported;
use crate::export::installation::{self, BUILTIN_FILES, DataFolder, RuleFiles, RuleTables};
use crate::world::{Stamp, Time};
use crate::{commands, english, store};

/// The folder for the rule tables, and the one to use if that holds other files.
const RULES_FOLDERS: [&str; 2] = ["rules", "empired-rules"];
/// The rules that no setting makes Wolfpack's.
pub const DIFFERENCES: [&str; 6] = [
    "The lowest-numbered unit leads a march, and every damaged unit is slower, not only one that carries supplies.",
    "Each land mine is a chance of 5% for a hit, and an engineer first sweeps up to five.",
    "BTUs come by the clock, whatever the capital's work, and are credited at login. A turn that is longer or shorter \
     than the schedule's mean pays more or fewer.",
    "There is weather, and a country that builds power facilities gains up to a quarter more work in its industry.",
    "Players have an adviser, a steward and bulk orders, and may share a country between sessions.",
    "docs/differences.md has the smaller ones.",
];

pub struct Installation {
    econfig: Econfig,
    /// Our files, each with its text. One without is a rule table that would be in force, and must go.
    files: Vec<(PathBuf, Option<String>)>,
    losses: Vec<String>,
}

/// The bytes of a file, or `None` if it is not there.
fn read(file: &Path) -> anyhow::Result<Option<Vec<u8>>> {
    match fs::read(file) {
        Err(error) if error.kind() == ErrorKind::NotFound && !file.is_symlink() => Ok(None),
        read => read.map(Some).map_err(|error| anyhow!("cannot read {}: {error}", file.display())),
    }
}

impl Installation {
    /// Reads the settings, rule tables and schedule. Returns the configuration too, as `destination` will give it.
    pub fn read(econfig_file: &Path, destination: &Path, now: Time) -> anyhow::Result<(Installation, Config)> {
        let folder = destination.parent().unwrap_or(Path::new(""));
        ensure!(store::folder_of(destination).is_dir(), "there is no folder {}", folder.display());
        ensure!(!is_same(econfig_file, destination), "--config names the file to write, which cannot be the econfig");
        let econfig = Econfig::read(econfig_file)?;
        let mut draft = Draft::of(&econfig, commands::wolfpacks_command)?;
        let rules = read_rules(&econfig, &mut draft.notes)?;
        let schedule_text = read(&econfig.schedule_file())?.map(|bytes| decode_loosely(&bytes));
        let schedule = schedule_text.as_deref().map(|text| econfig.parse_schedule(text)).transpose()?;
        draft.follow(schedule.as_ref(), now.stamp().0.into());

        let is_table = |path: &PathBuf| Tables::built_in_files().any(|(name, _)| path.ends_with(name));
        let is_free = |name: &&str| !folder.join(name).is_file() && entries(&folder.join(name)).iter().all(is_table);
        let rules_folder = RULES_FOLDERS.into_iter().find(is_free).unwrap_or(RULES_FOLDERS[1]);
        if !rules.texts.is_empty() {
            draft.use_rules_from(rules_folder);
        }
        let config = draft.config(destination, &rules.texts, schedule.unwrap_or_default());
        let config = config.map_err(|error| rules.blame_origin(error))?;

        let mut files = vec![(destination.to_owned(), Some(draft.text()?))];
        let schedule_copy = folder.join("schedule");
        if schedule_text.is_some() && !is_same(&schedule_copy, &econfig.schedule_file()) {
            files.push((schedule_copy, schedule_text));
        }
        for (name, _) in Tables::built_in_files().filter(|_| !rules.texts.is_empty()) {
            files.push((folder.join(rules_folder).join(name), rules.texts.get(name).cloned()));
        }
        let losses = [draft.notes, rules.notes].concat();
        Ok((Installation { econfig, files, losses }, config))
    }

    /// Adds the mail, the bmaps and the power report, and all that could not be carried over.
    pub fn complete(&self, imported: &mut Imported) -> anyhow::Result<()> {
        imported.losses.splice(..0, self.losses.iter().cloned());
        let folder = self.econfig.data_folder();
        let (mut data, mut missing) = (DataFolder::default(), Vec::new());
        if !folder.is_dir() {
            let lost = "so there is no mail, message of the day, bmap or power report. To have them, correct `data` in the \
                        econfig and import again";
            imported.losses.push(format!("There is no data folder {}, {lost}.", folder.display()));
            return Ok(());
        }
        for (name, is_usual) in DataFolder::names() {
            match read(&folder.join(&name))? {
                Some(bytes) => drop(data.files.insert(name, bytes)),
                None => missing.extend(is_usual.then_some(name)),
            }
        }
        if !missing.is_empty() {
            let more =
                if missing.len() > 5 { format!(" and {} more", missing.split_off(4).len()) } else { String::new() };
            imported.losses.push(format!("{} lacks {}{more}.", folder.display(), missing.join(", ")));
        }
        let changed = fs::metadata(folder.join("power")).and_then(|file| file.modified()).ok();
        let seconds = changed.and_then(|time| time.duration_since(std::time::UNIX_EPOCH).ok()).unwrap_or_default();
        data.power_made = Stamp::default().plus_seconds(seconds.as_secs() as i64).min(imported.game.now().stamp());
        installation::add_data(imported, &data)
            .map_err(|(name, problem)| anyhow!("{}: {problem}", folder.join(name).display()))
    }

    /// The files that are there, and would be changed.
    fn in_the_way(&self) -> impl Iterator<Item = &Path> {
        let differs = |(path, text): &&(PathBuf, Option<String>)| {
            path.symlink_metadata().is_ok() && (text.is_none() || fs::read_to_string(path).ok() != *text)
        };
        self.files.iter().filter(differs).map(|(path, _)| path.as_path())
    }

    pub fn check_vacant(&self, force: bool) -> anyhow::Result<()> {
        if let Some(folder) = self.in_the_way().find(|path| path.is_dir()) {
            bail!("{} is a folder: move it away, or name another file with --config", folder.display());
        }
        let taken: Vec<String> = self.in_the_way().map(|path| path.display().to_string()).collect();
        let advice = "--force does so, and keeps each with a ~ after its name. --config FILE writes to another folder";
        ensure!(
            force || taken.is_empty(),
            "the import would replace {}: {advice}",
            english::list(taken.iter().map(String::as_str))
        );
        Ok(())
    }

    /// Writes our files. Returns a sentence on them, and one for each that has made way.
    pub fn write(&self) -> anyhow::Result<Vec<String>> {
        let mut report = Vec::new();
        for path in self.in_the_way() {
            let mut kept = path.as_os_str().to_owned();
            while Path::new(&kept).symlink_metadata().is_ok() {
                kept.push("~");
            }
            fs::rename(path, &kept).map_err(|error| anyhow!("cannot rename {}: {error}", path.display()))?;
            report.push(format!("The file that was there is kept as {}.", kept.display()));
        }
        let written = self.files.iter().filter_map(|(path, text)| Some((path, text.as_ref()?)));
        for (path, text) in written.clone() {
            fs::create_dir_all(store::folder_of(path))
                .and_then(|()| fs::write(path, text))
                .map_err(|error| anyhow!("cannot write {}: {error}", path.display()))?;
        }
        let names: Vec<String> = written.map(|(path, _)| path.display().to_string()).collect();
        report.insert(0, format!("Wrote {}.", english::list(names.iter().map(String::as_str))));
        Ok(report)
    }
}

fn read_rules(econfig: &Econfig, notes: &mut Vec<String>) -> anyhow::Result<RuleFiles> {
    let (mut tables, builtin) = (RuleTables::standard(), econfig.builtin_folder());
    let mut read_file = |file: &Path, notes: &mut Vec<String>| -> anyhow::Result<bool> {
        let Some(bytes) = read(file)? else { return Ok(false) };
        if !tables.read(file, &bytes)? {
            notes.push(format!("{} holds no table.", file.display()));
        }
        Ok(true)
    };
    let mut missing = Vec::new();
    for name in BUILTIN_FILES {
        if !read_file(&builtin.join(name), notes)? {
            missing.push(name);
        }
    }
    if !missing.is_empty() {
        let lack = if builtin.is_dir() { format!("lacks {}", missing.join(", ")) } else { "is not there".to_owned() };
        let assumed = "Wolfpack's standard tables stand in, so any edits that you made there are missing";
        notes.push(format!("The folder of built-in tables, {}, {lack}. {assumed}.", builtin.display()));
    }
    for file in econfig.custom_tables() {
        if !read_file(&file, notes)? {
            bail!(econfig.blame("custom_tables", format!("there is no file {}", file.display())));
        }
    }
    Ok(tables.convert()?)
}
