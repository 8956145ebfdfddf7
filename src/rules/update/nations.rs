//! National levels rise with what was made and fall with age, and each treasury is settled.

use super::accounts::{Account, Accounts};
use super::{Discovery, Heading, Summary, UpdateEvent};
use crate::config::{Config, Level, UnitKind};
use crate::rules::Game;
use crate::rules::economy::electricity;
use crate::world::{CountryId, Dice, Relation, Status, World};

/// The levels that are stored up. Education and happiness are not, but follow the rate at which they are made.
const KNOWLEDGE: [Level; 2] = [Level::Technology, Level::Research];
/// Education and happiness count in full up to this rate.
const EASY_RATE: f64 = 5.0;
const EASY_RESEARCH: f64 = 0.75;
/// The base of the logarithm that damps education beyond [`EASY_RATE`].
const EDUCATION_BASE: f64 = 4.0;
/// The base of the logarithm that damps happiness beyond [`EASY_RATE`].
const HAPPINESS_BASE: f64 = 6.0;
/// The base of the logarithm that damps research beyond [`EASY_RESEARCH`].
const RESEARCH_BASE: f64 = 2.0;
/// The most that the damped part of a level's gain can add.
const MOST_DAMPED: f64 = 250.0;
/// With ALL_BLEED, a smaller gain does not drag down the average that others share in.
const LEAST_SHARED_GAIN: f64 = 0.001;
/// Reservists and guerrillas retire after this many ETUs, on average.
const SERVICE_ETUS: f64 = 2400.0;
/// A country below this share of the leader's level may, by chance, close part of the gap to that share.
const LAGGARD_SHARE: f64 = 0.2;
const CATCH_UP_CHANCE: f64 = 0.2;
const CATCH_UP_SHARE: f64 = 1.0 / 3.0;

fn countries_with(world: &World, statuses: &[Status]) -> Vec<CountryId> {
    world.countries.iter().filter(|country| statuses.contains(&country.status)).map(|country| country.id).collect()
}

pub(super) fn advance(game: &mut Game, accounts: &Accounts) {
    let config = game.config;
    let active = countries_with(game, &[Status::Active]);
    let gains =
        KNOWLEDGE.map(|level| active.iter().map(|&id| (id, gain(config, &accounts[id], level))).collect::<Vec<_>>());
    for id in countries_with(game, &[Status::Active, Status::Deity]) {
        let account = &accounts[id];
        let is_active = game.countries[id].status == Status::Active;
        let [technology, research] = KNOWLEDGE.map(|level| Discovery {
            own: gain(config, account, level),
            share: if is_active { share(game, id, &gains[level as usize]) } else { 0.0 },
        });
        let (happiness_rate, education_rate) = (happiness_rate(config, account), education_rate(config, account));
        let money_gained = game.dice.round_wide(account.change);
        let treasury = account.treasury.saturating_add(money_gained);
        game.countries.edit(id, |country| {
            let levels = &mut country.levels;
            levels[Level::Technology] += technology.own + technology.share;
            levels[Level::Research] += research.own + research.share;
            levels[Level::Happiness] = average(config, levels[Level::Happiness], happiness_rate, config.levels.hap_avg);
            levels[Level::Education] = average(config, levels[Level::Education], education_rate, config.levels.edu_avg);
            country.money = treasury;
        });
        if is_active {
            let cost =
                |kind| -account.entry(Heading::Upkeep(kind)).dollars - account.entry(Heading::Repair(kind)).dollars;
            let summary = Summary {
                happiness_made: account.made[Level::Happiness],
                education_made: account.made[Level::Education],
                population: account.population,
                happiness_rate,
                education_rate,
                technology,
                research,
                army: cost(UnitKind::Land),
                navy: cost(UnitKind::Ship),
                air_force: cost(UnitKind::Plane),
                facilities: account.entry(Heading::Facilities),
                electrification: electricity::electrification(game, id),
                money_gained,
                treasury,
            };
            game.tell(id, UpdateEvent::Summary(Box::new(summary)));
        }
    }
}

fn logarithm(value: f64, base: f64) -> f64 {
    libm::log(value) / libm::log(base)
}

/// What a country gains in technology or research from its own work.
fn gain(config: &Config, account: &Account, level: Level) -> f64 {
    damped_gain(config, level, account.made[level])
}

/// What making so much technology or research adds to it.
pub fn damped_gain(config: &Config, level: Level, made: f64) -> f64 {
    let (easy, base) = match level {
        Level::Technology => (config.levels.easy_tech, config.levels.tech_log_base),
        _ => (EASY_RESEARCH, RESEARCH_BASE),
    };
    if made <= easy || base == 1.0 { made } else { easy + logarithm(made - easy + 1.0, base).min(MOST_DAMPED) }
}

/// What a country learns from the other active countries' `gains`.
fn share(world: &World, country: CountryId, gains: &[(CountryId, f64)]) -> f64 {
    let is_allied = |of, towards| world.relation(of, towards) == Relation::Allied;
    let leaks = |&&(other, gain): &&(CountryId, f64)| {
        let is_shared = match world.config.options.all_bleed {
            true => gain > LEAST_SHARED_GAIN,
            false => is_allied(country, other) && is_allied(other, country),
        };
        is_shared && other != country && world.knows(country, other)
    };
    let (count, sum) = gains.iter().filter(leaks).fold((0.0, 0.0), |(count, sum), (_, gain)| (count + 1.0, sum + gain));
    let divisor = count * world.config.levels.ally_factor;
    if divisor > 0.0 { sum / divisor } else { 0.0 }
}

/// What was made of a level for each civilian and ETU, where one unit of it serves `served` civilian-ETUs.
fn rate(config: &Config, account: &Account, level: Level, served: f64) -> f64 {
    account.made[level] * served / ((account.population + 1) as f64 * config.time.etus())
}

fn damp(rate: f64, base: f64) -> f64 {
    let excess = rate - EASY_RATE;
    if excess > 0.0 { EASY_RATE + (excess / logarithm(base + excess, base)).min(MOST_DAMPED) } else { rate }
}

fn education_rate(config: &Config, account: &Account) -> f64 {
    damp(rate(config, account, Level::Education, config.levels.edu_cons), EDUCATION_BASE)
}

fn happiness_rate(config: &Config, account: &Account) -> f64 {
    let ease = ease_of_pleasing(account.levels[Level::Education]);
    damp(rate(config, account, Level::Happiness, config.levels.hap_cons) * ease, HAPPINESS_BASE)
}

/// The educated are harder to please: this falls from 1 towards a half.
fn ease_of_pleasing(education: f64) -> f64 {
    1.5 - (education + 10.0) / (education + 20.0)
}

/// How much education or happiness must be made at each update for that level to settle at `aim`.
pub fn output_for(config: &Config, level: Level, aim: f64, population: i32, education: f64) -> f64 {
    let (base, served) = match level {
        Level::Education => (EDUCATION_BASE, config.levels.edu_cons),
        _ => (HAPPINESS_BASE, config.levels.hap_cons * ease_of_pleasing(education)),
    };
    // Each round undoes most of the damping that the last has left.
    let excess = (aim - EASY_RATE).max(0.0);
    let undamped = (0..8).fold(excess, |guess, _| excess * logarithm(base + guess, base));
    (aim.min(EASY_RATE) + undamped) * (f64::from(population) + 1.0) * config.time.etus() / served.max(1.0)
}

/// A moving average, in which the old level weighs as much as `memory` ETUs.
fn average(config: &Config, level: f64, rate: f64, memory: f64) -> f64 {
    let etus = config.time.etus();
    level + (rate - level) * (etus / (memory + etus))
}

/// The share of its technology and research that a country loses at each update.
pub fn share_forgotten(config: &Config) -> f64 {
    let age_rate = config.levels.level_age_rate;
    if age_rate > 0.0 { (config.time.etus() / age_rate / 100.0).min(1.0) } else { 0.0 }
}

/// How many reservists or guerrillas are still serving after an update.
pub(super) fn still_serving(config: &Config, dice: &mut Dice, fighters: i32) -> i32 {
    dice.round(f64::from(fighters) * (1.0 - config.time.etus() / SERVICE_ETUS))
}

pub(super) fn age(game: &mut Game) {
    let config = game.config;
    let active = countries_with(game, &[Status::Active]);
    let best = KNOWLEDGE.map(|level| active.iter().map(|&id| game.countries[id].levels[level]).fold(0.0, f64::max));
    let forgotten = share_forgotten(config);
    for id in countries_with(game, &[Status::Active, Status::Sanctuary]) {
        let World { countries, dice, .. } = &mut game.world;
        countries.edit(id, |country| {
            if country.status == Status::Active {
                for level in KNOWLEDGE {
                    country.levels[level] *= 1.0 - forgotten;
                }
                country.reserves = still_serving(config, dice, country.reserves);
            }
            for (level, best) in KNOWLEDGE.into_iter().zip(best) {
                let gap = best * LAGGARD_SHARE - country.levels[level];
                if gap > 0.0 && dice.chance(CATCH_UP_CHANCE) {
                    country.levels[level] += gap * CATCH_UP_SHARE;
                }
            }
        });
    }
}
