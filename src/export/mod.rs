//! A game as text: our export, and the import of that or of Wolfpack's. `docs/backups.md` describes the format.
//!
//! Ours is Wolfpack's with more columns and tables, so one reader serves both. Nothing here does any I/O.

mod cells;
mod compare;
mod import;
mod layout;
mod sheets;
mod syntax;
mod wolfpack;

pub use compare::difference;
pub use import::{Imported, import, lend_size};
pub use syntax::{Refusal, decode};

use crate::world::World;
use cells::Out;

/// A release that adds a column or a table raises this, and must go on reading files without it.
const FORMAT: i64 = 1;
/// The table that marks a file as ours.
const WORLD_TABLE: &str = "world";

/// The whole game, apart from what is under way: settle that first. Timestamps are left out, as an import renews them.
pub fn export(world: &World) -> String {
    let mut out = Out::new(world);
    // Last to first, since `nat` has to know which countries the others mention.
    let tables = sheets::all().into_iter().rev().map(|sheet| {
        sheet.write(world, &mut out);
        std::mem::take(&mut out.text)
    });
    let tables: Vec<String> = tables.collect();
    let (width, height, countries) = (world.grid.width, world.grid.height, world.countries.len());
    let heading = format!(
        "# A game of Empire. `empired import` reads it. It holds every secret of the game, and the password hashes.\n\n\
         config {WORLD_TABLE}\nformat width height max_countries\n{FORMAT} {width} {height} {countries}\n/config\n"
    );
    tables.into_iter().rev().fold(heading, |text, table| text + &table)
}
