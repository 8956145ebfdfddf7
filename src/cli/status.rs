//! `empired status`

use anyhow::anyhow;
use clap::Args;

use super::{ConfigOption, say};
use crate::Clock;
use crate::engine::status;
use crate::store::{self, Saved, Sighting};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    config: ConfigOption,
}

/// A server stores every step before it answers, so the save tells all but who is on it, and since when it runs.
pub fn run(options: Options) -> anyhow::Result<()> {
    let mut config = options.config.load_quietly()?;
    let saved = Saved::of(&config)?;
    saved.lend_size(&mut config)?;
    let config = config.leak();
    let (mut world, now, folder) = (saved.load(config)?, Clock::system().wall_time(), store::game_folder(config));
    drop(saved);
    world.set_time(now);
    let sighting = store::look_for_server(&folder);
    let (server, presence) =
        match sighting.map_err(|error| anyhow!("cannot look into {}: {error}", folder.display()))? {
            Sighting::Stopped => ("not running; the rest is what the saved game knows".to_owned(), None),
            Sighting::Running(None) => ("running, but it cannot write its report: see its log".to_owned(), None),
            Sighting::Running(Some(presence)) => (format!("running, as process {}", presence.process), Some(presence)),
        };
    let mut items = vec![("Server", server)];
    items.extend(status::of_game(&world));
    items.extend(status::of_players(&world, presence.as_ref().map(|presence| presence.countries.as_slice())));
    items.extend(presence.map(|presence| status::uptime(config, presence.started, now.stamp())));
    items.extend(status::of_files(config));
    for (label, text) in items {
        say!("{label:13}{text}");
    }
    Ok(())
}
