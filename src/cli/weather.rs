//! `empired weather`

use std::io::{BufWriter, ErrorKind, Write};

use anyhow::anyhow;
use clap::Args;

use super::ConfigOption;
use crate::syntax::Parse;
use crate::weather::calendar::{START, TICKS_PER_DAY};
use crate::weather::{Point, Weather};
use crate::world::{Coord, Grid, Tick};
use crate::worldgen::start::Seeds;

/// Nearly forty million game years, which keeps every sum of ticks exact.
const FURTHEST_TICK: Tick = 1_000_000_000_000;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    config: ConfigOption,
    /// The sector, in the deity's coordinates
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    at: String,
    /// The first tick. Tick 0 is the start of year 1; the default is the start of a new game
    #[arg(long, value_name = "TICK", default_value_t = START, value_parser = 0..=FURTHEST_TICK)]
    from: Tick,
    /// How many ticks: 360 are a day, and 25920 a year
    #[arg(long, value_name = "N", default_value_t = TICKS_PER_DAY, value_parser = 0..=FURTHEST_TICK)]
    ticks: Tick,
}

pub fn run(options: Options) -> anyhow::Result<()> {
    let config = options.config.load()?.leak();
    let seed = config.world.seed.ok_or_else(|| {
        config.blame("world.seed", "it is not set, and the weather comes from it: set it to any whole number")
    })?;
    let at = Coord::parse(&options.at, config).map_err(|why| anyhow!("--at: {why}"))?;
    let point = Point::centre_of(Grid::new(config.world.width, config.world.height).place(at.x, at.y));
    let weather = Weather::new(config, Seeds::weather(seed));
    match print(&weather, point, options.from..options.from + options.ticks) {
        // A reader such as `head` has seen enough.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        printed => Ok(printed?),
    }
}

fn print(weather: &Weather, point: Point, ticks: impl Iterator<Item = Tick>) -> std::io::Result<()> {
    let mut out = BufWriter::new(std::io::stdout().lock());
    writeln!(out, "tick,cloud,clear_sky,irradiance,wind,river_factor")?;
    for tick in ticks {
        let sky = weather.at(tick);
        let (cloud, clear_sky, irradiance) = (sky.cloud(point), sky.clear_sky(point), sky.irradiance(point));
        let (wind, river_factor) = (sky.wind(point), sky.river_factor());
        writeln!(out, "{tick},{cloud:.6},{clear_sky:.3},{irradiance:.3},{wind:.3},{river_factor:.6}")?;
    }
    out.flush()
}
