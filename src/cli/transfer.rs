//! `empired export` and `empired import`

use std::fs;
use std::io::{ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::anyhow;
use clap::Args;

use super::progress::Progress;
use super::{ConfigOption, block_on, check, check_destination, check_vacant, report_replaced, say, warn};
use crate::accounts::{self, Hasher};
use crate::export::{self, Imported, Refusal};
use crate::history::History;
use crate::rules::Game;
use crate::store::{self, Saved, Store};
use crate::world::{CountryId, World};
use crate::{Clock, engine, notices, server};

/// The file name that stands for standard input or output.
const STANDARD: &str = "-";

#[derive(Args)]
pub struct ExportOptions {
    #[command(flatten)]
    config: ConfigOption,
    /// Where to write the text [default: standard output]
    file: Option<PathBuf>,
    /// Overwrite FILE if it exists
    #[arg(long)]
    force: bool,
}

pub fn export(options: ExportOptions) -> anyhow::Result<()> {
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
    reads_back(&mut game, &history, &exported).map_err(|why| {
        anyhow!("the export is written, but does not read back as the same game ({why}): keep an `empired backup` too")
    })?;
    if let Some(file) = file {
        say!("The game is written to {}: {}.", file.display(), check::summary(&game));
    }
    Ok(())
}

fn reads_back(world: &mut World, history: &History, exported: &str) -> Result<(), String> {
    let mut copy = export::import(world.config, exported, server::seeds(world.config), world.now())
        .map_err(|Refusal { line, problem }| format!("line {line}: {problem}"))?;
    let past = (copy.history != *history).then_some("histories");
    export::difference(world, &mut copy.game).or(past).map_or(Ok(()), |table| Err(format!("the {table} differ")))
}

#[derive(Args)]
pub struct ImportOptions {
    #[command(flatten)]
    config: ConfigOption,
    /// What `empired export` or Wolfpack's `empdump -x` wrote, or - for standard input
    dump: PathBuf,
    /// Replace a game that is there. It is kept among the backups
    #[arg(long)]
    force: bool,
}

pub fn import(options: ImportOptions) -> anyhow::Result<()> {
    let (mut config, dump) = (options.config.load()?, &options.dump);
    let refused = |Refusal { line, problem }| anyhow!("{}:{line}: {problem}", dump.display());
    let (bytes, progress) = (read(dump)?, Progress::start());
    progress.set("reading", 0, 1);
    let source = export::decode(&bytes).map_err(refused)?;
    export::lend_size(&source, &mut config).map_err(refused)?;
    let config = config.leak();
    let Imported { mut game, history, passwords, mut notes } =
        export::import(config, &source, server::seeds(config), Clock::system().wall_time()).map_err(refused)?;

    // A file from a clock that was ahead keeps its own time, so that the start finds the clock set back.
    let last_tick = game.state.timeline.time_of(game.state.timeline.tick - 1);
    game.set_time(last_tick);

    let store = Store::open(config)?;
    check_vacant(&store, options.force)?;
    block_on(set_passwords(&mut game, passwords, &mut notes, &progress))??;
    let installed = store.install_with(&mut game, &history)?;
    drop(progress);

    super::journal::record(&game, &format!("import: the game is now that of {}.", dump.display()));
    say!("Imported {}.", check::summary(&game));
    for note in notes {
        say!("{note}");
    }
    report_replaced(config, &installed);
    say!("The game is in the folder {}. `empired serve` starts it.", store.folder().display());
    Ok(())
}

fn read(dump: &Path) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = match dump == Path::new(STANDARD) {
        true => std::io::stdin().read_to_end(&mut bytes),
        false => fs::File::open(dump).and_then(|mut file| file.read_to_end(&mut bytes)),
    };
    read.map(|_| bytes).map_err(|error| anyhow!("cannot read {}: {error}", dump.display()))
}

async fn set_passwords(
    world: &mut World,
    passwords: Vec<(CountryId, String)>,
    notes: &mut Vec<String>,
    progress: &Progress,
) -> anyhow::Result<()> {
    let (hasher, total) = (Hasher::default(), passwords.len());
    for (done, (id, mut password)) in passwords.into_iter().enumerate() {
        progress.set("hashing passwords", done, total);
        if password.is_empty() {
            password = accounts::passwords::random();
            notes.push(format!(
                "{} had no password, and now has {password}   (shown only now)",
                world.countries[id].name
            ));
        }
        let hash = hasher.hash(password).await?;
        world.accounts.edit(id, |account| account.password_hash = hash);
    }
    let (deity, configured) = (&world.accounts[CountryId::DEITY], &world.config.deity.password);
    let is_edit = !configured.is_empty()
        && !hasher.verify(configured.clone(), world.state.configured_deity.password_hash.clone()).await;
    if is_edit && !hasher.verify(configured.clone(), deity.password_hash.clone()).await {
        notes.push("The deity's password will be the one in deity.password, and not the file's.".to_owned());
    }
    Ok(accounts::check_deity(world, &hasher).await?)
}
