//! The shell's side: `empired` and its subcommands.

mod backup;
mod banner;
mod check;
mod example;
mod export;
mod import;
mod journal;
mod log;
mod new;
mod passwd;
mod preview;
mod progress;
mod recap;
mod serve;
mod simulate;
mod status;
mod weather;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::ensure;
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand};

use crate::config::{BotLevel, Config, ConfigError, Preset, TimeSettings, is_same};
use crate::store::{self, Installed, Store};

const DEFAULT_CONFIG: &str = "config.toml";
/// The file name that stands for standard input or output.
const STANDARD: &str = "-";

/// A server for Empire, the multiplayer war game played by typed commands.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    action: Option<Action>,
    #[command(flatten)]
    serve: serve::Options,
}

#[derive(Subcommand)]
enum Action {
    /// Run the game, making a new one the first time. This is what plain `empired` does
    Serve(serve::Options),
    /// Make a world from flags or the settings, and show its map
    New(new::Options),
    /// Check the settings, rule tables, schedule and saved game, and list the next updates. Safe beside a server
    Check(check::Options),
    /// Show whether a server is running, the next update, who is on, the last backup and the disk
    Status(status::Options),
    /// Print the record of who did what and when. Safe beside a server
    Journal(journal::Options),
    /// Print every setting with its default, a preset, or a built-in rule table, to copy from
    Example(example::Options),
    /// Copy the game to a file. Safe beside a server
    Backup(backup::BackupOptions),
    /// List the backups, or rewind to one. The game that it replaces is kept
    Restore(backup::RestoreOptions),
    /// Write the game as readable text. Safe beside a server
    Export(export::Options),
    /// Make the game from such a text, or from what Wolfpack's `empdump -x` wrote and its installation
    Import(import::Options),
    /// Write the story of the game as one web page, with a map that plays it through. Safe beside a server
    Recap(recap::Options),
    /// Give a country a new password, typed or read from standard input. The server must be stopped
    Passwd(passwd::Options),
    /// Play bots against each other on a virtual clock, and print the standings. It touches no saved game
    Simulate(simulate::Options),
    /// Print one sector's weather as CSV, a row for each tick. It needs world.seed, and no game
    Weather(weather::Options),
}

#[derive(Args)]
struct ConfigOption {
    /// The settings [default: config.toml, if there is one]
    #[arg(long, value_name = "FILE", global = true)]
    config: Option<PathBuf>,
    /// Settings that lie beneath the file's: solo, blitz, daily, wolfpack or none. A game remembers its own
    #[arg(long, value_name = "NAME", global = true)]
    preset: Option<Preset>,
}

impl ConfigOption {
    /// Reads the settings, and warns of files and settings that have no effect.
    fn load(&self) -> Result<Config, ConfigError> {
        let config = self.load_quietly()?;
        for warning in config.warnings() {
            warn(&warning);
        }
        Ok(config)
    }

    /// Reads the settings, for a subcommand that gives the warnings itself.
    fn load_quietly(&self) -> Result<Config, ConfigError> {
        let default = Path::new(DEFAULT_CONFIG);
        match &self.config {
            Some(file) => Config::load_with(file, self.preset),
            None if default.symlink_metadata().is_ok() => Config::load_with(default, self.preset),
            None => Config::parse_with(default, "", self.preset),
        }
    }
}

/// `println!`, but a reader that has gone, such as `head`, is no reason to panic.
macro_rules! say {
    ($($words:tt)*) => {{
        let _ = std::io::Write::write_fmt(&mut std::io::stdout(), format_args!("{}\n", format_args!($($words)*)));
    }};
}
use say;

/// Tells the deity, on standard error, of something that is no reason to stop.
fn warn(warning: &str) {
    let _ = writeln!(std::io::stderr(), "empired: warning: {warning}");
}

/// Runs work that is asynchronous for the server's sake, such as password hashing.
fn block_on<T>(work: impl Future<Output = T>) -> std::io::Result<T> {
    Ok(tokio::runtime::Builder::new_current_thread().build()?.block_on(work))
}

fn check_vacant(store: &Store, force: bool) -> anyhow::Result<()> {
    let advice = "--force replaces it, and keeps it as a backup";
    ensure!(force || !store.is_occupied(), "the folder {} has a game already: {advice}", store.folder().display());
    Ok(())
}

/// Says where the game that was replaced has gone, and prunes older ones.
fn report_replaced(config: &Config, installed: &Installed) {
    for warning in store::prune(config) {
        warn(&warning);
    }
    if let Some(path) = &installed.replaced {
        say!("The game that was there is kept as {}.", path.display());
    }
}

/// Where a copy of the game that is meant for `file` is written, if it may be. A link is followed, and not replaced.
fn check_destination(config: &Config, file: &Path, force: bool) -> anyhow::Result<PathBuf> {
    let target = file.is_symlink().then(|| file.canonicalize().ok()).flatten();
    let file = target.as_deref().unwrap_or(file);
    let folder = store::folder_of(file);
    ensure!(folder.is_dir(), "there is no folder {}", folder.display());
    let exists = file.symlink_metadata().is_ok();
    let names_folder = file.to_string_lossy().ends_with(std::path::is_separator);
    ensure!(!names_folder && (!exists || file.is_file()), "{} is not a file: name one to write", file.display());
    let is_own = store::is_own_file(config, file) || config.files_read().iter().any(|read| is_same(read, file));
    ensure!(!is_own, "{} is one of the game's own files: name another", file.display());
    ensure!(force || !exists, "{} exists: name another file, or overwrite it with --force", file.display());
    Ok(file.to_owned())
}

/// Applies `--blitz`.
fn make_blitz(config: &mut Config) {
    let own_tick = config.time.tick_seconds;
    let is_own = config.is_set("time.tick_seconds");
    config.settings_mut().make_blitz();
    config.note_flag("time.tick_seconds");
    config.note_flag("options.BLITZ");
    if is_own && own_tick != config.time.tick_seconds && own_tick != TimeSettings::default().tick_seconds {
        let advice = "--blitz overrides it. To keep it, set options.BLITZ = true and leave the flag out.";
        warn(&config.blame("time.tick_seconds", advice).to_string());
    }
}

/// Applies `--bots`.
fn set_bots(config: &mut Config, bots: i32) -> anyhow::Result<()> {
    let starts = config.world.countries;
    ensure!(bots <= starts, "--bots can be at most {starts}: lower it, or raise world.countries");
    config.settings_mut().world.bots = bots;
    config.note_flag("world.bots");
    Ok(())
}

/// Applies `--bot-level`.
fn set_bot_level(config: &mut Config, level: BotLevel) {
    config.settings_mut().world.bot_level = level;
    config.note_flag("world.bot_level");
}

/// Runs the `empired` program with the process's own arguments.
pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    if let (Some(_), Some(flag)) = (&arguments.action, arguments.serve.first_own_flag()) {
        let problem = format!("{flag} must come after the subcommand, if that takes it");
        Arguments::command().error(ErrorKind::ArgumentConflict, problem).exit();
    }
    let outcome = match arguments.action.unwrap_or(Action::Serve(arguments.serve)) {
        Action::Serve(options) => serve::run(options),
        Action::New(options) => new::run(options),
        Action::Check(options) => check::run(options),
        Action::Status(options) => status::run(options),
        Action::Journal(options) => journal::run(options),
        Action::Example(options) => example::run(options),
        Action::Backup(options) => backup::back_up(options),
        Action::Restore(options) => backup::restore(options),
        Action::Export(options) => export::run(options),
        Action::Import(options) => import::run(options),
        Action::Recap(options) => recap::run(options),
        Action::Passwd(options) => passwd::run(options),
        Action::Simulate(options) => simulate::run(options),
        Action::Weather(options) => weather::run(options),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("empired: {error}");
            ExitCode::FAILURE
        }
    }
}
