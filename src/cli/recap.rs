//! `empired recap`

use std::path::{Path, PathBuf};

use anyhow::ensure;
use clap::Args;

use super::{ConfigOption, check_destination, say, warn};
use crate::config::is_same;
use crate::store::{self, Saved};
use crate::world::Phase;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    config: ConfigOption,
    /// Where to write the page, such as recap.html
    file: PathBuf,
    /// A backup, or the folder of an archive, to read in place of the game
    #[arg(long, value_name = "GAME")]
    from: Option<PathBuf>,
    /// Overwrite FILE if it exists
    #[arg(long)]
    force: bool,
}

pub fn run(options: Options) -> anyhow::Result<()> {
    let mut config = options.config.load()?;
    ensure!(options.file != Path::new("-"), "a recap cannot go to standard output: name a file, such as recap.html");
    let file = check_destination(&config, &options.file, options.force)?;
    let saved = match options.from {
        Some(from) => {
            let from = if from.is_dir() { from.join(store::DATABASE_FILE) } else { from };
            ensure!(from.is_file(), "there is no file {}: name a backup, or the folder of an archive", from.display());
            ensure!(!is_same(&from, &file), "{} is the game to be read: name another file", file.display());
            Saved::open(&from)?
        }
        None => Saved::of(&config)?,
    };
    saved.impose_size(&mut config)?;
    let world = saved.load(config.leak())?;
    saved.write_recap(&world, &file)?;
    if world.phase() != Phase::Ended {
        warn(
            "this game has not ended, and its recap shows the whole map and every country's figures: keep it from the players",
        );
    }
    say!("The recap is written to {}. Open it in a browser.", options.file.display());
    Ok(())
}
