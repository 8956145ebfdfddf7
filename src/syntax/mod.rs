//! The command language: lines, words, areas, unit lists and conditions.
//!
//! Every error is a [`SyntaxError`]: a sentence for the player that names the cause and the fix.

mod aliases;
mod area;
mod condition;
mod line;
mod selection;
mod words;

pub use crate::config::SyntaxError;
pub use aliases::Aliases;
pub use area::{Area, Region};
pub use condition::Condition;
pub use line::CommandLine;
pub use selection::{CountrySelection, MAX_LISTED, Picked, SectorSelection, Selection, UnitSelection, Which};
pub use words::{Parse, YesNo, choose, choose_by_letter, leading_number, unit_number, whole_number};
