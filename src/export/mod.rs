//! A game as text: our export, and the import of that or of Wolfpack's. `docs/backups.md` describes the format.
//!
//! Ours is Wolfpack's with more columns and tables, so one reader serves both. Nothing here does any I/O.

mod cells;
mod compare;
mod import;
pub mod installation;
mod layout;
mod misfits;
mod past;
mod sheets;
mod syntax;
mod wolfpack;

pub use compare::reads_back;
pub use import::{Imported, import, lend_size};
pub use misfits::misfits;
pub use syntax::{Refusal, decode};

use crate::config::Preset;
use crate::history::History;
use crate::world::World;
use cells::Out;
use layout::Sheet;

/// The version of an export's tables and columns. It is counted apart from the saved game's.
type Format = i64;
const FIRST_FORMAT: Format = 1;
/// The table that marks a file as ours.
const WORLD_TABLE: &str = "world";

/// The whole game, apart from what is under way: settle that first. Timestamps are left out, as an import renews them.
pub fn export(world: &World, history: &History) -> String {
    write_sheets(world, history, &sheets::all())
}

/// The format that these sheets write, and the newest that they read.
fn format_of(sheets: &[Box<dyn Sheet>]) -> Format {
    sheets.iter().map(|sheet| sheet.format()).fold(FIRST_FORMAT, Format::max)
}

fn write_sheets(world: &World, history: &History, sheets: &[Box<dyn Sheet>]) -> String {
    let mut out = Out::new(world);
    // Last to first, since `nat` has to know which countries the others mention.
    let tables = sheets.iter().rev().map(|sheet| {
        sheet.write(world, &mut out);
        std::mem::take(&mut out.text)
    });
    let mut tables: Vec<String> = tables.collect();
    // `game` stays the last in the file, so that one which is cut short lacks it.
    tables.insert(1, past::write(history, world.grid));
    let (width, height, countries) = (world.grid.width, world.grid.height, world.countries.len());
    let format = format_of(sheets);
    let preset = Some(world.config.preset_name()).filter(|name| !name.is_empty()).unwrap_or(Preset::NONE.name);
    let heading = format!(
        "# A game of Empire. `empired import` reads it. It holds every secret of the game, and the password hashes.\n\n\
         config {WORLD_TABLE}\nformat width height max_countries preset\n{format} {width} {height} {countries} {preset}\n/config\n"
    );
    tables.into_iter().rev().fold(heading, |text, table| text + &table)
}

#[cfg(test)]
mod tests;
