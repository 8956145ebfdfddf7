//! `empired new`

use anyhow::anyhow;
use clap::Args;

use super::progress::Progress;
use super::{ConfigOption, block_on, check_vacant, preview, report_replaced, say};
use crate::accounts::{self, Hasher};
use crate::config::Config;
use crate::english::count;
use crate::store::Store;
use crate::world::CountryId;
use crate::worldgen::Stage;
use crate::worldgen::start::{self, NewGame, Seeds};
use crate::{Clock, server};

/// The deity and the visitor.
const OTHER_COUNTRIES: i64 = 2;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    config: ConfigOption,
    /// Replace a game that is there. It is kept among the backups
    #[arg(long)]
    force: bool,
    /// Only show the map, and write nothing
    #[arg(long)]
    preview: bool,
    #[command(flatten, next_help_heading = "The world (each in place of the setting of that name under [world])")]
    world: WorldFlags,
}

#[derive(Args)]
struct WorldFlags {
    /// In x units, two to a sector
    #[arg(long, value_name = "N")]
    width: Option<i64>,
    /// In rows
    #[arg(long, value_name = "N")]
    height: Option<i64>,
    /// The same seed gives the same map and weather
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<i64>,
    /// How many starts, each on a continent of its own
    #[arg(long, value_name = "N")]
    countries: Option<i64>,
    /// Sectors in each continent
    #[arg(long, value_name = "N")]
    continent_size: Option<i64>,
    /// Islands for each country to expand to
    #[arg(long, value_name = "N")]
    islands_per_country: Option<i64>,
    /// Sectors in the average island
    #[arg(long, value_name = "N")]
    island_size: Option<i64>,
    /// 0 gives round land, 100 thin and branching land
    #[arg(long, value_name = "N")]
    spike: Option<i64>,
    /// How much of the land is mountain
    #[arg(long, value_name = "PERCENT")]
    mountains: Option<i64>,
    /// Sectors of sea, at least, between two continents
    #[arg(long, value_name = "N")]
    continent_distance: Option<i64>,
    /// Sectors of sea, at least, between an island and any other land
    #[arg(long, value_name = "N")]
    island_distance: Option<i64>,
    /// Let islands touch each other
    #[arg(long)]
    islands_may_touch: bool,
    /// "islands" for a fair map with starts, or "blank" for open sea
    #[arg(long, value_name = "KIND")]
    generator: Option<String>,
}

impl WorldFlags {
    fn apply(&self, config: &mut Config) -> anyhow::Result<()> {
        let sizes =
            [("world.width", self.width, config.world.width), ("world.height", self.height, config.world.height)];
        let numbers_needed = self.countries.map(|countries| countries.saturating_add(OTHER_COUNTRIES));
        let more_numbers = numbers_needed
            .filter(|&needed| needed > config.world.max_countries.into() && !config.is_set("world.max_countries"));
        let numbers = [
            ("world.width", self.width),
            ("world.height", self.height),
            ("world.seed", self.seed),
            ("world.countries", self.countries),
            ("world.max_countries", more_numbers),
            ("world.continent_size", self.continent_size),
            ("world.islands_per_country", self.islands_per_country),
            ("world.island_size", self.island_size),
            ("world.spike", self.spike),
            ("world.mountains", self.mountains),
            ("world.continent_distance", self.continent_distance),
            ("world.island_distance", self.island_distance),
        ];
        let mut values: Vec<_> = numbers.iter().filter_map(|&(key, flag)| Some((key, flag?.to_string()))).collect();
        values.extend(self.islands_may_touch.then(|| ("world.islands_may_touch", true.to_string())));
        values.extend(self.generator.iter().map(|kind| ("world.generator", format!("{kind:?}"))));
        config.override_with(&values)?;
        for (key, flag, set) in sizes {
            if let Some(flag) = flag.filter(|&flag| flag != i64::from(set) && config.is_set(key)) {
                let advice = format!("it is {set}, and this world has {flag}: change or remove it before you serve");
                eprintln!("empired: {}", config.blame(key, advice));
            }
        }
        Ok(())
    }
}

pub fn run(options: Options) -> anyhow::Result<()> {
    let mut config = options.config.load()?;
    options.world.apply(&mut config)?;
    let config = config.leak();
    let store = (!options.preview).then(|| Store::open(config)).transpose()?;
    if let Some(store) = &store {
        check_vacant(store, options.force)?;
    }

    let (seeds, progress) = (server::seeds(config), Progress::start());
    let NewGame { mut game, missing_sectors } = generate(config, seeds, &progress)?;
    let mut saved = None;
    if let Some(store) = &store {
        progress.set("saving", Stage::COUNT, Stage::COUNT + 1);
        let password = block_on(accounts::appoint_deity(&mut game, &Hasher::default()))??;
        saved = Some((store.install(&mut game)?, store.folder(), password));
        super::journal::record(&game, "new: a new world is made.");
    }
    drop(progress);

    say!("{}", preview::draw(&game));
    let (grid, starts) = (game.grid, game.countries.iter().filter(|country| game.is_unclaimed(country)).count());
    say!("A world of {} by {}, with starts for {starts}, from the seed {}.", grid.width, grid.height, seeds.world);
    if missing_sectors > 0 {
        say!("The islands lacked room for {}, and are all smaller alike.", count(missing_sectors, "sector"));
    }
    let Some((installed, folder, password)) = saved else {
        say!("Nothing was written. To keep this world, give --seed {} in place of --preview.", seeds.world);
        return Ok(());
    };
    report_replaced(config, &installed);
    say!("The game is in the folder {}. `empired serve` starts it.", folder.display());
    if let Some(password) = password {
        say!("Log in as {} with the password {password}   (shown only now)", game.countries[CountryId::DEITY].name);
    }
    Ok(())
}

/// Makes a new game. The last part of the progress is left for what the caller does with it.
pub fn generate(config: &'static Config, seeds: Seeds, progress: &Progress) -> anyhow::Result<NewGame> {
    let watch = |stage: Stage| {
        let doing = match stage {
            Stage::Continents => "growing continents",
            Stage::Islands => "growing islands",
            Stage::Relief => "raising hills",
            Stage::Resources => "laying down resources",
            Stage::Rivers => "running rivers",
        };
        progress.set(doing, stage as usize, Stage::COUNT + 1);
    };
    progress.set("filling the sea", 0, 1);
    start::new_game_watched(config, seeds, Clock::system().wall_time(), &watch).map_err(|no_room| anyhow!("{no_room}"))
}
