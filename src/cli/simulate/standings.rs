//! How each bot has done, and the tables that show it.

use std::collections::BTreeMap;

use crate::config::{Item, Level, Yield};
use crate::notices::count;
use crate::rules::Game;
use crate::rules::economy::electricity;
use crate::rules::nation::politics::ranking;
use crate::rules::update::{Heading, forecast};
use crate::world::{CountryId, World};

const NAME_WIDTH: usize = 12;
/// Each figure's heading and width.
const COLUMNS: [(&str, usize); 14] = [
    ("power", 6),
    ("sects", 6),
    ("won", 4),
    ("lost", 5),
    ("civ", 7),
    ("mil", 6),
    ("money", 8),
    ("tech", 5),
    ("edu", 4),
    ("units", 6),
    ("ships", 6),
    ("elec%", 6),
    ("goods$", 8),
    ("grid$", 7),
];

/// What has to be counted as a game goes on.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub is_unpowered: bool,
    /// Sectors taken from other countries.
    pub sectors_won: i32,
    pub sectors_lost: i32,
    /// What its sectors have made less what that used up, in dollars at the rates of the power report.
    pub goods: f64,
    pub facility_upkeep: f64,
}

impl Tally {
    pub fn add_coming_update(&mut self, game: &mut Game, id: CountryId) {
        let (config, account) = (game.config, forecast::budget(game, id));
        self.facility_upkeep -= account.entry(Heading::Facilities).dollars;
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

pub struct Row {
    name: String,
    tally: Tally,
    /// A figure for each of the [`COLUMNS`].
    figures: [f64; COLUMNS.len()],
}

impl Row {
    /// A row for each bot, the strongest first.
    pub fn all(world: &World, tallies: &BTreeMap<CountryId, Tally>) -> Vec<Row> {
        let rows = ranking::survey(world).ranks.into_iter().filter_map(|rank| {
            let (tally, country, holdings) =
                (*tallies.get(&rank.country)?, &world.countries[rank.country], rank.holdings);
            let facilities = world.facilities.owned_by(country.id);
            let price: u32 = facilities.map(|facility| world.config.tables.facility_type(facility.type_id).cost).sum();
            let figures = [
                rank.power,
                holdings.sectors as f64,
                tally.sectors_won.into(),
                tally.sectors_lost.into(),
                holdings.goods[Item::Civilians as usize] as f64,
                holdings.goods[Item::Military as usize] as f64,
                holdings.money as f64,
                country.tech().floor(),
                country.levels[Level::Education].floor(),
                holdings.land_units as f64,
                holdings.ships as f64,
                100.0 * electricity::electrification(world, country.id),
                tally.goods,
                tally.facility_upkeep + f64::from(price),
            ];
            Some(Row { name: country.name.clone(), tally, figures })
        });
        rows.collect()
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

pub fn of_game(seed: i64, updates: usize, rows: &[Row]) -> String {
    let mark = |row: &Row| format!("{}{}", row.name, if row.tally.is_unpowered { "*" } else { "" });
    let rows: String = rows.iter().map(|row| figures(&mark(row), row.figures.into_iter())).collect();
    format!("Seed {seed}, after {}\n{}{rows}", count(updates, "update"), heading("country"))
}

/// The mean bot, or that of each half.
pub fn summary(games: &[Vec<Row>]) -> String {
    let is_split = games.iter().flatten().any(|row| row.tally.is_unpowered);
    let groups: &[(&str, bool)] =
        if is_split { &[("powered", false), ("unpowered*", true)] } else { &[("all", false)] };
    let (mut text, mut wins) = (format!("The mean of {}\n{}", count(games.len(), "game"), heading("bots")), Vec::new());
    for &(name, is_unpowered) in groups {
        let is_member = |row: &&Row| row.tally.is_unpowered == is_unpowered;
        let members: Vec<&Row> = games.iter().flatten().filter(is_member).collect();
        let mean =
            |column: usize| members.iter().map(|row| row.figures[column]).sum::<f64>() / members.len().max(1) as f64;
        text += &figures(name, (0..COLUMNS.len()).map(mean));
        wins.push(format!("{name} {}", games.iter().filter_map(|rows| rows.first()).filter(is_member).count()));
    }
    let with_conquest = games.iter().filter(|rows| rows.iter().any(|row| row.tally.sectors_won > 0)).count();
    text += &format!("War changed borders in {}.\n", count(with_conquest, "game"));
    if is_split {
        text += &format!("Games won: {}.\n", wins.join(", "));
    }
    text
}
