//! How each bot has done, and the tables that show it.

use std::collections::BTreeMap;

use super::contest::Handicap;
use crate::config::{Config, Designation, Item, Level, Symbol, UnitKind, Yield};
use crate::notices::count;
use crate::rules::Game;
use crate::rules::economy::electricity;
use crate::rules::nation::politics::ranking;
use crate::rules::update::{Heading, forecast};
use crate::world::{CountryId, Phase, Rank, Victory, World};

const NAME_WIDTH: usize = 12;
/// Each figure's heading and width.
const COLUMNS: [(&str, usize); 18] = [
    ("power", 6),
    ("sects", 6),
    ("won", 4),
    ("lost", 5),
    ("civ", 7),
    ("mil", 6),
    ("money", 8),
    ("income", 7),
    ("tech", 5),
    ("edu", 4),
    ("units", 6),
    ("ships", 6),
    ("navy", 5),
    ("planes", 7),
    ("forts", 6),
    ("elec%", 6),
    ("goods$", 8),
    ("grid$", 7),
];

/// A ship that has this many guns aboard counts as a warship.
const BROADSIDE: i32 = 3;
/// A bot that holds this many updates' income counts as hoarding.
const HOARD: f64 = 5.0;

/// What has to be counted as a game goes on.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// It is one of the half that has a handicap.
    pub is_marked: bool,
    /// Sectors taken from other countries.
    pub sectors_won: i32,
    pub sectors_lost: i32,
    /// What its sectors have made less what that used up, in dollars at the rates of the power report.
    pub goods: f64,
    pub facility_upkeep: f64,
    /// Taxes and interest at the last update.
    pub income: f64,
}

impl Tally {
    pub fn add_coming_update(&mut self, game: &mut Game, id: CountryId) {
        let (config, account) = (game.config, forecast::budget(game, id));
        self.facility_upkeep -= account.entry(Heading::Facilities).dollars;
        self.income =
            [Heading::Civilians, Heading::Workers, Heading::Bars].iter().map(|&it| account.entry(it).dollars).sum();
        let mut forecaster = forecast::Forecaster::new(game);
        for at in game.sectors.owned_by(id) {
            if let Some((_, forecast::Production::Product { expected: run, .. })) = forecaster.production(at)
                && let Yield::Item(item) = run.product.makes
            {
                let used: f64 = run.materials().map(|(item, amount)| amount * ranking::dollars_for(config, item)).sum();
                self.goods += run.amount * ranking::dollars_for(config, item) - used - run.dollars;
            }
        }
    }
}

struct Row {
    name: String,
    tally: Tally,
    /// A figure for each of the [`COLUMNS`].
    figures: [f64; COLUMNS.len()],
}

impl Row {
    fn of(world: &World, rank: &Rank, tally: Tally) -> Row {
        let (country, holdings) = (&world.countries[rank.country], rank.holdings);
        let facilities = world.facilities.owned_by(country.id);
        let price: u32 = facilities.map(|facility| world.config.tables.facility_type(facility.type_id).cost).sum();
        let is_warship = |id| world.unit_type(id).stats.guns > 0 && world.units[id].cargo[Item::Guns] >= BROADSIDE;
        let is_armed_fort =
            |&at: &_| world.sectors[at].designation == Designation::FORTRESS && world.sectors[at].stock[Item::Guns] > 0;
        let figures = [
            rank.power,
            holdings.sectors as f64,
            tally.sectors_won.into(),
            tally.sectors_lost.into(),
            holdings.goods[Item::Civilians as usize] as f64,
            holdings.goods[Item::Military as usize] as f64,
            holdings.money as f64,
            tally.income,
            country.tech().floor(),
            country.levels[Level::Education].floor(),
            holdings.land_units as f64,
            holdings.ships as f64,
            world.units.owned_by(UnitKind::Ship, country.id).filter(|ship| is_warship(ship.id)).count() as f64,
            holdings.planes as f64,
            world.sectors.owned_by(country.id).filter(is_armed_fort).count() as f64,
            100.0 * electricity::electrification(world, country.id),
            tally.goods,
            tally.facility_upkeep + f64::from(price),
        ];
        Row { name: country.name.clone(), tally, figures }
    }

    fn figure(&self, heading: &str) -> f64 {
        COLUMNS.iter().zip(self.figures).find(|((name, _), _)| *name == heading).map_or(0.0, |(_, figure)| figure)
    }
}

/// A game as it stood when it was won, or was broken off.
pub struct Finish {
    updates: usize,
    victory: Option<Victory>,
    /// A row for each bot: the winner's first, and the rest by falling power.
    rows: Vec<Row>,
}

impl Finish {
    pub fn of(world: &World, updates: usize, tallies: &BTreeMap<CountryId, Tally>) -> Finish {
        let (life, mut ranks) = (&world.state.life, ranking::survey(world).ranks);
        ranks.sort_by_key(|rank| !life.winners.contains(&rank.country));
        let rows = ranks.iter().filter_map(|rank| Some(Row::of(world, rank, *tallies.get(&rank.country)?)));
        Finish { updates, victory: (life.phase == Phase::Ended).then_some(life.victory), rows: rows.collect() }
    }
}

fn way_of_winning(victory: Victory) -> &'static str {
    match victory {
        Victory::LandShare => "by a share of the land",
        Victory::LastStanding => "as the last left",
        _ => "by score",
    }
}

fn line(name: &str, cells: impl Iterator<Item = String>) -> String {
    let cells: String = cells.zip(COLUMNS).map(|(cell, (_, width))| format!(" {cell:>0$}", width - 1)).collect();
    format!("{name:NAME_WIDTH$}{cells}\n")
}

fn heading(first: &str) -> String {
    line(first, COLUMNS.iter().map(|(name, _)| (*name).to_owned()))
}

fn figures(name: &str, figures: impl Iterator<Item = f64>) -> String {
    line(name, figures.map(|figure| (figure.round() as i64).to_string()))
}

pub fn of_game(seed: i64, finish: &Finish) -> String {
    let mark = |row: &Row| format!("{}{}", row.name, if row.tally.is_marked { "*" } else { "" });
    let rows: String = finish.rows.iter().map(|row| figures(&mark(row), row.figures.into_iter())).collect();
    let won = finish.victory.map(|victory| format!(", won {}", way_of_winning(victory))).unwrap_or_default();
    format!("Seed {seed}, after {}{won}\n{}{rows}", count(finish.updates, "update"), heading("country"))
}

/// The mean bot, or that of each half, and how the games went.
pub fn summary(config: &Config, handicap: Option<Handicap>, games: &[Finish]) -> String {
    let groups = match handicap {
        None => vec![("all".to_owned(), false)],
        Some(Handicap::Unpowered) => vec![("powered".to_owned(), false), ("unpowered*".to_owned(), true)],
        Some(Handicap::Level(level)) => {
            vec![(config.world.bot_level.name().to_owned(), false), (format!("{}*", level.name()), true)]
        }
    };
    let rows = || games.iter().flat_map(|game| &game.rows);
    let (mut text, mut wins) = (format!("The mean of {}\n{}", count(games.len(), "game"), heading("bots")), Vec::new());
    for (name, is_marked) in groups {
        let is_member = |row: &&Row| row.tally.is_marked == is_marked;
        let members: Vec<&Row> = rows().filter(is_member).collect();
        let mean =
            |column: usize| members.iter().map(|row| row.figures[column]).sum::<f64>() / members.len().max(1) as f64;
        text += &figures(&name, (0..COLUMNS.len()).map(mean));
        wins.push(format!("{name} {}", games.iter().filter_map(|game| game.rows.first()).filter(is_member).count()));
    }
    let with_conquest = games.iter().filter(|game| game.rows.iter().any(|row| row.tally.sectors_won > 0)).count();
    text += &format!("War changed borders in {}.\n", count(with_conquest, "game"));
    let landed: Vec<&Row> = rows().filter(|row| row.figure("sects") > 0.0).collect();
    let armed = landed.iter().filter(|row| ["forts", "navy", "planes"].iter().all(|arm| row.figure(arm) > 0.0)).count();
    let hoarding = landed.iter().filter(|row| row.figure("money") >= HOARD * row.tally.income).count();
    text += &format!(
        "Of {} with land, {armed} had forts, warships and planes, and {hoarding} held {HOARD} updates' income or more.\n",
        count(landed.len(), "bot")
    );
    for victory in [Victory::LandShare, Victory::LastStanding, Victory::Score] {
        if let ended @ 1.. = games.iter().filter(|game| game.victory == Some(victory)).count() {
            text += &format!("Won {}: {}.\n", way_of_winning(victory), count(ended, "game"));
        }
    }
    if handicap.is_some() {
        text += &format!("Games won: {}.\n", wins.join(", "));
    }
    text
}
