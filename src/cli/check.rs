//! `empired check`

use clap::Args;

use super::progress::Progress;
use super::{ConfigOption, new, say};
use crate::accounts;
use crate::commands::{self, Services};
use crate::config::{Config, Symbol, UnitKind, UpdateMode};
use crate::credentials::Certificate;
use crate::notices::{self, count};
use crate::rules::Game;
use crate::rules::clock::{self, phases, timetable};
use crate::store::{self, Saved};
use crate::world::{CountryId, Time, World};
use crate::{Clock, engine, server};

const UPDATES_LISTED: usize = 5;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    config: ConfigOption,
    /// List the updates as `serve --blitz` would run them
    #[arg(long)]
    blitz: bool,
}

/// Does in memory what a start would, and writes nothing.
pub fn run(options: Options) -> anyhow::Result<()> {
    let mut config = options.config.load_quietly()?;
    if options.blitz {
        super::make_blitz(&mut config);
    }
    let saved = Saved::find(&config)?;
    if let Some(saved) = &saved {
        saved.lend_size(&mut config)?;
    }
    let (config, clock) = (config.leak(), Clock::system());
    Services::new(config)?;
    Certificate::configured(config).map_err(anyhow::Error::msg)?;
    let folder = store::game_folder(config);

    let mut game = match &saved {
        Some(saved) => Game::new(saved.load(config)?),
        None => new::generate(config, server::seeds(config), &Progress::start())?.game,
    };
    super::block_on(accounts::check_deity(&game, &accounts::Hasher::default()))??;
    list_files(config);
    match &saved {
        Some(_) => say!("The game in the folder {} is sound: {}.", folder.display(), summary(&game)),
        None => say!("The folder {} has no game yet. The world that the settings ask for fits.", folder.display()),
    }
    let for_new_worlds = config.changed_for_new_worlds();
    if saved.is_some() && !for_new_worlds.is_empty() {
        say!("These settings only shape a new world, and do not change it: {}.", for_new_worlds.join(", "));
    }
    let (saved_tick, set_tick) = (game.state.timeline.tick_seconds, config.time.tick_seconds);
    if saved_tick != set_tick {
        say!("Its tick has been {saved_tick} s. The times below are for a start now with {set_tick} s.");
    }
    let progress = Progress::start();
    let resumed = engine::resume(&mut game, clock.wall_time(), &|done, all| progress.set("missed ticks", done, all));
    drop(progress);
    phases::open(&mut game);
    list_updates(&game);
    for skipped in timetable::idle_skips(&game) {
        say!("The schedule skips {}, but no earlier line puts an update then.", date(config, skipped));
    }
    for warning in resumed.warnings.into_iter().chain(server::warnings(&game)) {
        say!("Warning: {warning}");
    }
    Ok(())
}

fn list_files(config: &Config) {
    let (pages, _) = commands::custom_pages(config);
    let files = [config.files_read(), pages].concat();
    if files.is_empty() {
        say!("No file was read, so all settings and rule tables are the standard ones.");
    }
    for file in files {
        say!("Read {}", file.display());
    }
    match config.time.updates {
        UpdateMode::Schedule => say!("The settings, the rule tables and the schedule are sound."),
        _ => say!("The settings and the rule tables are sound."),
    }
}

pub fn summary(world: &World) -> String {
    let owned = world.sectors.iter().filter(|sector| sector.owner != CountryId::NOBODY).count();
    let units: usize = UnitKind::ALL.iter().map(|&kind| world.units.living(kind).count()).sum();
    let (grid, turn, countries) = (world.grid, world.state.turn, world.countries_in_use().count());
    let countries = count(countries, "country");
    let (owned, units) = (count(owned, "owned sector"), count(units, "unit"));
    format!("turn {turn}, {} by {}, {countries}, {owned}, {units}", grid.width, grid.height)
}

fn date(config: &Config, time: Time) -> String {
    notices::local(config, time.stamp()).format("%a %Y-%m-%d %H:%M:%S %z").to_string()
}

fn list_updates(world: &World) {
    let coming: Vec<_> = clock::coming_updates(world).take(UPDATES_LISTED).collect();
    if coming.is_empty() {
        say!("No update is scheduled. The deity's `force` runs one.");
    } else {
        say!("The next updates:");
    }
    for due in coming {
        say!("  {}", date(world.config, due));
    }
    if world.state.updates_disabled {
        say!("Updates are disabled: none will run until the deity's `enable`.");
    }
}
