//! The shell's side: `empired` and its subcommands.

mod progress;
mod serve;
mod weather;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};

use crate::config::{Config, ConfigError};

const DEFAULT_CONFIG: &str = "config.toml";

/// A server for Empire, the multiplayer war game played by typed commands.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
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
    /// Print one sector's weather as CSV, a row for each tick. It needs world.seed, and no game
    Weather(weather::Options),
}

#[derive(Args)]
struct ConfigOption {
    /// The settings [default: config.toml, if there is one]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

impl ConfigOption {
    fn load(&self) -> Result<Config, ConfigError> {
        let default = Path::new(DEFAULT_CONFIG);
        match &self.config {
            Some(file) => Config::load(file),
            None if default.exists() => Config::load(default),
            None => Config::parse(default, ""),
        }
    }
}

/// Runs the `empired` program with the process's own arguments.
pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let outcome = match arguments.action.unwrap_or(Action::Serve(arguments.serve)) {
        Action::Serve(options) => serve::run(options),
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
