//! `empired import`

mod installation;

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};
use clap::Args;

use super::progress::Progress;
use super::{ConfigOption, DEFAULT_CONFIG, STANDARD, block_on, check, check_vacant, report_replaced, say, warn};
use crate::accounts::{self, Hasher};
use crate::config::Preset;
use crate::export::{self, Imported, Refusal};
use crate::store::Store;
use crate::world::{CountryId, World};
use crate::{Clock, server};
use installation::Installation;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    config: ConfigOption,
    /// What `empired export` or Wolfpack's `empdump -x` wrote, or - for standard input
    dump: PathBuf,
    /// Wolfpack's settings. Its whole installation is then read, and our settings are written to the file of --config
    #[arg(long, value_name = "FILE")]
    econfig: Option<PathBuf>,
    /// Replace a game that is there, and with --econfig the settings too. What is replaced is kept
    #[arg(long)]
    force: bool,
}

pub fn run(options: Options) -> anyhow::Result<()> {
    let (dump, now) = (&options.dump, Clock::system().wall_time());
    let (installation, mut config) = match &options.econfig {
        None => (None, options.config.load()?),
        Some(econfig) => {
            let is_usual = options.config.preset.is_none_or(|preset| preset == Preset::WOLFPACK);
            ensure!(is_usual, "--econfig builds on the preset wolfpack: leave --preset out");
            let destination = options.config.config.as_deref().unwrap_or(Path::new(DEFAULT_CONFIG));
            Installation::read(econfig, destination, now).map(|(installation, config)| (Some(installation), config))?
        }
    };
    let refused = |Refusal { line, problem }| {
        let is_about_settings =
            installation.is_some() && ["world.width", "rules_dir"].iter().any(|key| problem.contains(key));
        let source = if is_about_settings {
            ". Here those come from WORLD_X, WORLD_Y and custom_tables in the econfig"
        } else {
            ""
        };
        anyhow!("{}:{line}: {problem}{source}", dump.display())
    };
    let (bytes, progress) = (read(dump)?, Progress::start());
    progress.set("reading", 0, 1);
    let source = export::decode(&bytes).map_err(refused)?;
    export::lend_size(&source, &mut config).map_err(refused)?;
    let config = config.leak();
    let mut imported = export::import(config, &source, server::seeds(config), now).map_err(refused)?;
    if let Some(installation) = &installation {
        ensure!(!imported.is_ours, "{} is an export of this server's: import it without --econfig", dump.display());
        installation.complete(&mut imported)?;
        installation.check_vacant(options.force)?;
    }
    imported.forget_missing_mail();
    let Imported { mut game, history, passwords, mut notes, losses, .. } = imported;

    // A file from a clock that was ahead keeps its own time, so that the start finds the clock set back.
    let last_tick = game.state.timeline.time_of(game.state.timeline.tick - 1);
    game.set_time(last_tick);

    let store = Store::open(config)?;
    check_vacant(&store, options.force)?;
    block_on(set_passwords(&mut game, passwords, &mut notes, &progress))??;
    let files = installation.as_ref().map(Installation::write).transpose()?;
    let installed = store.install_with(&mut game, &history)?;
    drop(progress);

    super::journal::record(&game, &format!("import: the game is now that of {}.", dump.display()));
    say!("Imported {}.", check::summary(&game));
    for note in files.into_iter().flatten().chain(notes) {
        say!("{note}");
    }
    for misfit in export::misfits(&game) {
        warn(&misfit);
    }
    report_replaced(config, &installed);
    say!("The game is in the folder {}. `empired serve` starts it.", store.folder().display());
    if installation.is_some() {
        list("Not carried over:", &losses);
        list("Rules that differ from Wolfpack's:", &installation::DIFFERENCES);
    }
    Ok(())
}

fn list(heading: &str, items: &[impl AsRef<str>]) {
    say!("\n{heading}{}", if items.is_empty() { " nothing." } else { "" });
    for item in items {
        say!("- {}", item.as_ref());
    }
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
        let hash = hasher.hash(password, world.config).await?;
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
