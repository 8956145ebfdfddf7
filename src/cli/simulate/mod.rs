//! `empired simulate`: bots play each other on a virtual clock, in memory.

mod contest;
mod standings;

use anyhow::anyhow;
use clap::Args;

use super::progress::Progress;
use super::{ConfigOption, block_on, say};
use crate::config::{BotLevel, Generator, LogLevel, Symbol, UpdateMode};
use contest::{Contest, Handicap};

const DEFAULT_SEED: i64 = 1;
const DEFAULT_UPDATES: usize = 60;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    config: ConfigOption,
    /// How many countries the computer plays [default: world.bots, or else all of them]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(i32).range(1..))]
    bots: Option<i32>,
    /// How well they play, in place of world.bot_level: easy, normal or hard
    #[arg(long, value_name = "LEVEL", value_parser = BotLevel::from_name)]
    bot_level: Option<BotLevel>,
    /// Every other bot plays at this level. Each seed is played twice, with the seats swapped
    #[arg(long, value_name = "LEVEL", value_parser = BotLevel::from_name, conflicts_with = "half_unpowered")]
    against: Option<BotLevel>,
    /// How many updates a game lasts, unless it is won sooner [default: victory.last_update, or else 60]
    #[arg(long, value_name = "N")]
    updates: Option<u16>,
    /// The first game's seed, for its map, weather and dice [default: world.seed, or else 1]
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    seed: Option<i64>,
    /// How many games to play, each with the next seed
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    games: u16,
    /// BTUs never run out
    #[arg(long)]
    blitz: bool,
    /// Every other bot builds no power facilities, and the two halves are compared
    #[arg(long)]
    half_unpowered: bool,
}

pub fn run(options: Options) -> anyhow::Result<()> {
    let mut config = options.config.load()?;
    if config.world.generator != Generator::Islands {
        return Err(config.blame("world.generator", "bots need a map with starts: set it to \"islands\"").into());
    }
    let all = if config.world.bots > 0 { config.world.bots } else { config.world.countries };
    super::set_bots(&mut config, options.bots.unwrap_or(all))?;
    if let Some(level) = options.bot_level {
        super::set_bot_level(&mut config, level);
    }
    let settings = config.settings_mut();
    settings.time.updates = UpdateMode::Manual;
    // Bots are nobody to wait for, and a clock that stood still would give them no BTUs or electricity.
    settings.time.stop_when_empty = false;
    // The hook is for the real game.
    settings.time.pre_update_hook.clear();
    if options.blitz {
        settings.make_blitz();
    }
    // A line for each update would bury the progress bar.
    let _log =
        super::log::Log::start(if config.server.log == LogLevel::Info { LogLevel::Warn } else { config.server.log });
    let config = config.leak();

    let first_seed = options.seed.or(config.world.seed).unwrap_or(DEFAULT_SEED);
    let usual = usize::try_from(config.victory.last_update).ok().filter(|&last| last > 0).unwrap_or(DEFAULT_UPDATES);
    let (updates, games) = (options.updates.map_or(usual, usize::from), usize::from(options.games));
    let handicap = options.against.map(Handicap::Level).or(options.half_unpowered.then_some(Handicap::Unpowered));
    let mut results = Vec::new();
    for game in 0..games {
        let games_per_seed = if options.against.is_some() { 2 } else { 1 };
        let seed = first_seed.wrapping_add(game as i64 / games_per_seed);
        let contest = Contest { config, seed, updates, handicap, seating: first_seed.wrapping_add(game as i64) };
        let progress = Progress::start();
        let report = |update| {
            progress.set(
                format!("seed {seed}, update {update} of {updates}"),
                game * updates + update,
                games * updates,
            );
        };
        let result = block_on(contest.play(report))?.map_err(|fault| anyhow!("seed {seed}: {fault}"))?;
        drop(progress);
        say!("{}", standings::of_game(seed, &result));
        results.push(result);
    }
    if games > 1 || handicap.is_some() {
        say!("{}", standings::summary(config, handicap, &results).trim_end());
    }
    Ok(())
}
