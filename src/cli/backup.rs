//! `empired backup` and `empired restore`

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use chrono::{DateTime, Utc};
use clap::Args;

use super::{ConfigOption, check_destination, report_replaced, say};
use crate::config::Config;
use crate::rules::Game;
use crate::store::{self, Backup, Reason, Saved, Store};
use crate::{Clock, engine};

#[derive(Args)]
pub struct BackupOptions {
    #[command(flatten)]
    config: ConfigOption,
    /// Where to write the copy
    file: PathBuf,
    /// Overwrite FILE if it exists
    #[arg(long)]
    force: bool,
}

pub fn back_up(options: BackupOptions) -> anyhow::Result<()> {
    // The copy does not depend on what the warnings are about, and cron would mail them every night.
    let config = options.config.load_quietly()?;
    ensure!(
        options.file != Path::new("-"),
        "a backup cannot go to standard output: name a file, or use `empired export`"
    );
    let file = check_destination(&config, &options.file, options.force)?;
    Saved::of(&config)?.copy_to(&file)?;
    say!("The game is copied to {0}. `empired restore {0}` rewinds to it.", options.file.display());
    Ok(())
}

#[derive(Args)]
pub struct RestoreOptions {
    #[command(flatten)]
    config: ConfigOption,
    /// A file, or a number or name from the list. Without it, the backups are listed
    backup: Option<PathBuf>,
}

pub fn restore(options: RestoreOptions) -> anyhow::Result<()> {
    let mut config = options.config.load()?;
    let folder = store::game_folder(&config);
    let backups = store::list_backups(&folder);
    let Some(wanted) = options.backup else {
        list(&config, &folder, &backups);
        return Ok(());
    };
    let path = pick(&wanted, &backups)?;
    let backup = Saved::open(path)?;
    backup.lend_size(&mut config)?;
    let config = config.leak();
    let store = Store::open(config)?;
    let mut game = Game::new(backup.load(config)?);
    let (to, turn) = (game.now().stamp(), game.state.turn);
    game.set_time(Clock::system().wall_time());
    engine::announce_rewind(&mut game, to);
    let installed = store.restore(backup, &mut game)?;
    super::journal::record(&game, &format!("restore: the game is back at turn {turn}, as {} has it.", path.display()));
    say!("The game is back at turn {turn}, as {} has it.", path.display());
    report_replaced(config, &installed);
    Ok(())
}

fn list(config: &Config, folder: &Path, backups: &[Backup]) {
    if backups.is_empty() {
        return say!(
            "There are no backups in {} yet. `empired restore FILE` takes one from elsewhere.",
            folder.display()
        );
    }
    say!("number  {:19}  {:32}  file", "written", "holds");
    for Backup { number, reason, path } in backups {
        let written = fs::metadata(path).and_then(|file| file.modified()).map(DateTime::<Utc>::from);
        let written = written.ok().and_then(|time| config.time.zone.local(time.timestamp()));
        let written = written.map_or("?".to_owned(), |time| time.format("%Y-%m-%d %H:%M:%S").to_string());
        let holds = match reason {
            Reason::Update(turn) => format!("turn {turn}, before its update"),
            Reason::Replaced => "a game that was replaced".to_owned(),
        };
        say!("{number:6}  {written:19}  {holds:32}  {}", path.display());
    }
    say!("To rewind, stop the server and run `empired restore NUMBER`.");
}

fn pick<'a>(wanted: &'a Path, backups: &'a [Backup]) -> anyhow::Result<&'a Path> {
    let number = wanted.to_str().and_then(|word| word.parse().ok());
    let is_meant = |backup: &&Backup| {
        let names = [backup.path.file_name(), backup.path.file_stem()];
        number == Some(backup.number) || names.contains(&Some(wanted.as_os_str()))
    };
    match backups.iter().find(is_meant) {
        Some(backup) if number.is_some() && wanted.is_file() => {
            bail!("{0} is both a file and a backup's number: say ./{0} or {1}", wanted.display(), backup.path.display())
        }
        _ if wanted.is_file() => Ok(wanted),
        Some(backup) => Ok(&backup.path),
        None => bail!("{} is neither a file nor a backup: `empired restore` lists them", wanted.display()),
    }
}
