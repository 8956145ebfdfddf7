//! `empired export`

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::anyhow;
use clap::Args;

use super::{ConfigOption, STANDARD, check, check_destination, say, warn};
use crate::rules::Game;
use crate::store::{self, Saved};
use crate::{engine, export, notices, server};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    config: ConfigOption,
    /// Where to write the text [default: standard output]
    file: Option<PathBuf>,
    /// Overwrite FILE if it exists
    #[arg(long)]
    force: bool,
}

pub fn run(options: Options) -> anyhow::Result<()> {
    let mut config = options.config.load()?;
    let file = options.file.filter(|file| file != Path::new(STANDARD));
    let file = file.map(|file| check_destination(&config, &file, options.force)).transpose()?;
    let saved = Saved::of(&config)?;
    saved.lend_size(&mut config)?;
    let mut game = Game::new(saved.load(config.leak())?);
    let history = saved.history()?;
    drop(saved);
    for warning in engine::settle_saved(&mut game) {
        warn(&warning);
    }
    notices::file(&mut game);

    let exported = export::export(&game, &history);
    match &file {
        Some(file) => store::write_whole(file, |partial| fs::write(partial, &exported))
            .map_err(|error| anyhow!("cannot write {}: {error}", file.display()))?,
        None => match std::io::stdout().lock().write_all(exported.as_bytes()) {
            // A reader such as `head` has seen enough.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => return Ok(()),
            written => written.map_err(|error| anyhow!("cannot write the export: {error}"))?,
        },
    }
    let seeds = server::seeds(game.config);
    export::reads_back(&mut game, &history, &exported, seeds).map_err(|why| {
        anyhow!("the export is written, but does not read back as the same game ({why}): keep an `empired backup` too")
    })?;
    if let Some(file) = file {
        say!("The game is written to {}: {}.", file.display(), check::summary(&game));
    }
    Ok(())
}
