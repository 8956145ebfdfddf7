//! The guided index: every page, by subject, in the order in which a player comes to need them.

use super::layout::{self, Line, Role, Table};
use super::markdown;
use super::page::Page;
use crate::commands::economy::{building, electricity, logistics, market, sector_orders};
use crate::commands::table::{Command, Who};
use crate::commands::war::{self, air, ground, missiles, naval, space};
use crate::commands::{
    about, advice, bulk, clock, dumps, help, history, intel, mail, maps, movement, nation, news, sensing, steward,
    units, update, weather,
};
use crate::config::Config;

const WELCOME: &str = "# The Empire manual

| if you want to | type |
|---|---|
| learn the game, step by step | `info Tutorial` |
| know what your country needs now | `advise` |
| catch up on what has happened | `digest` |
| read about a command or a subject | `info NAME`; its first letters will do |
| search the whole manual | `apropos WORD` |
| see the commands that you can use now | `list` |

Every page is named below. Those with a capital letter explain how the game works, and the others are commands.";

/// A title, the pages that the chapter has by name, and the topics whose commands it has, but for those that another
/// chapter names.
static CHAPTERS: &[(&str, &str, &[&[Command]])] = &[
    (
        "First steps",
        "Tutorial Getting-started Syntax Keyboard Browser SSH BTU Time Updates Bots Victory",
        &[help::COMMANDS, about::COMMANDS, clock::COMMANDS],
    ),
    ("Land and maps", "Maps Sector-types Mobility Bridges", &[maps::COMMANDS]),
    (
        "The economy",
        "Population Commodities Production Distribution Money Levels Food Plague anti bestpath explore move test transport",
        &[sector_orders::COMMANDS, update::COMMANDS, advice::COMMANDS, steward::COMMANDS],
    ),
    ("Less typing", "Bulk-orders", &[bulk::COMMANDS]),
    ("Weather and power", "Weather Storms Electricity", &[weather::COMMANDS, electricity::COMMANDS]),
    (
        "Your country and the others",
        "Diplomacy Contact Co-rulers",
        &[nation::COMMANDS, mail::COMMANDS, news::COMMANDS, intel::COMMANDS, history::COMMANDS],
    ),
    (
        "Armies and fleets",
        "Land-units Unit-types Ships Ship-types Supply Seeing",
        &[building::COMMANDS, units::COMMANDS, movement::COMMANDS, logistics::COMMANDS, sensing::COMMANDS],
    ),
    (
        "War",
        "Combat Conquest Naval-combat Mines Spies Guerrillas Missions spy supply",
        &[war::COMMANDS, ground::COMMANDS, naval::COMMANDS],
    ),
    (
        "Air and space",
        "Planes Plane-types Air-combat Missiles Nukes arm disarm",
        &[air::COMMANDS, missiles::COMMANDS, space::COMMANDS],
    ),
    ("Trade", "Market Loans", &[market::COMMANDS]),
    ("For clients", "", &[dumps::COMMANDS]),
];
const DEITY_PAGE: &str = "Deity";

/// The table of contents of these pages.
pub fn of(pages: &[Page], config: &Config, width: usize) -> Vec<Line> {
    let mut lines = markdown::render(WELCOME, width);
    for (title, pages) in chapters(pages, config) {
        add_chapter(&mut lines, width, title, &pages);
    }
    lines
}

/// The title and the pages of each chapter that has any.
pub fn chapters<'a>(pages: &'a [Page], config: &Config) -> Vec<(&'static str, Vec<&'a Page>)> {
    let (divine, mut unlisted): (Vec<&Page>, Vec<&Page>) = pages.iter().partition(|page| {
        page.name == DEITY_PAGE || page.command.is_some_and(|command| command.who_may(config) == Who::Deity)
    });
    let mut chapters = Vec::new();
    let is_named = |name: &&str| CHAPTERS.iter().any(|(_, named, _)| named.split(' ').any(|other| other == *name));
    for &(title, named, topics) in CHAPTERS {
        let commands = topics.iter().copied().flatten().map(|command| command.name);
        let names = named.split(' ').chain(commands.filter(|name| !is_named(name)));
        let mut take = |name: &str| Some(unlisted.remove(unlisted.iter().position(|page| page.name == name)?));
        chapters.push((title, names.filter_map(&mut take).collect::<Vec<_>>()));
    }
    chapters.extend([("This game's own pages", unlisted), ("For the deity", divine)]);
    chapters.retain(|(_, pages)| !pages.is_empty());
    chapters
}

fn add_chapter(lines: &mut Vec<Line>, width: usize, title: &str, pages: &[&Page]) {
    let (concepts, commands): (Vec<&Page>, Vec<&Page>) = pages.iter().partition(|page| page.command.is_none());
    let rows = concepts.iter().map(|page| vec![page.name.clone(), page.summary().to_owned()]).collect();
    let mut names: Vec<&str> = commands.iter().map(|page| page.name.as_str()).collect();
    names.sort_unstable();
    lines.extend([Line::blank(), Line::new(Role::Heading, title)]);
    for block in [Table { rows, ..Table::default() }.lay_out(width), layout::columns(&names, width)] {
        lines.extend((!block.is_empty()).then(Line::blank));
        lines.extend(block.iter().map(|line| Line::new(Role::Text, line)));
    }
}
