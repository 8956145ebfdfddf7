//! `empired journal`

use std::io::{self, BufWriter, ErrorKind, Write};
use std::time::Duration;

use anyhow::anyhow;
use clap::Args;

use super::{ConfigOption, warn};
use crate::Clock;
use crate::journal::{self, Filter, Reader};
use crate::store::{self, StoreError};
use crate::world::{Time, World};

/// How often `--follow` looks for more.
const POLL_EVERY: Duration = Duration::from_millis(100);

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    config: ConfigOption,
    /// Only this country's entries: its number, or the name that it had at the time
    #[arg(long, value_name = "COUNTRY")]
    country: Option<String>,
    /// Only from this time on: "2027-03-05 18:30" or 2027-03-05 in time.zone, or how long ago, such as 2h
    #[arg(long, value_name = "TIME")]
    since: Option<String>,
    /// Go on printing entries as they are written, until Ctrl-C
    #[arg(long, short)]
    follow: bool,
}

pub fn run(options: Options) -> anyhow::Result<()> {
    let config = options.config.load_quietly()?;
    let (zone, now, folder) = (config.time.zone, Clock::system().wall_time().0 / 1000, store::game_folder(&config));
    let since =
        options.since.map(|text| zone.past_time(&text, now)).transpose().map_err(|why| anyhow!("--since: {why}"))?;
    let filter = Filter { country: options.country, since: since.map(|seconds| Time(seconds * 1000)), text: None };
    if !folder.is_dir() {
        return Err(StoreError::NoGame(folder).into());
    } else if !config.journal.enabled {
        warn("nothing is being recorded, since journal.enabled is off");
    }
    let (mut reader, mut output, mut has_found) = (Reader::new(&config), BufWriter::new(io::stdout().lock()), false);
    loop {
        let mut written = Ok(());
        let read = reader.read_on(&mut |entry| {
            if filter.matches(&entry, zone) {
                has_found = true;
                written = writeln!(output, "{}{}", entry.heading(zone), entry.text);
            }
            written.is_ok()
        });
        match written.and_then(|()| output.flush()) {
            // A reader such as `head` has seen enough.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => return Ok(()),
            written => written.map_err(|error| anyhow!("cannot print the journal: {error}"))?,
        }
        read.map_err(anyhow::Error::msg)?;
        if let Some(warning) = reader.take_warning() {
            warn(&warning);
        }
        if !options.follow {
            break;
        }
        std::thread::sleep(POLL_EVERY);
    }
    if !has_found {
        warn("no entry matches");
    }
    Ok(())
}

/// Records what a subcommand has done to the game, whose lock it still holds.
pub fn record(world: &World, text: &str) {
    if let Err(why) = journal::record_offline(world, Clock::system().wall_time(), text) {
        warn(&why);
    }
}
