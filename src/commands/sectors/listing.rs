//! What the tabular sector reports have in common. Clients parse them, so every width is fixed.

use crate::commands::frame::Report;
use crate::commands::prelude::*;
use crate::config::Item;
use crate::syntax::SectorSelection;
use crate::world::{Direction, Sector};

/// A report whose rows need nothing but the sector.
pub trait Listing: 'static {
    fn heading(out: &mut Output, viewer: &Viewer);
    fn row(out: &mut Output, viewer: &Viewer, sector: &Sector);
}

impl<L: Listing> Report<SectorSelection> for L {
    type Row = Sector;
    const NOUN: &'static str = "sector";

    fn copy(world: &World, _: &Viewer, at: Place) -> Sector {
        world.sectors[at]
    }

    fn heading(out: &mut Output, viewer: &Viewer) {
        L::heading(out, viewer);
    }

    fn row(out: &mut Output, viewer: &Viewer, sector: &Sector) {
        L::row(out, viewer, sector);
    }
}

/// Two heading lines, which for a deity leave room for the owner.
pub fn headings(out: &mut Output, viewer: &Viewer, first: &str, second: &str) {
    let (indent, own) = if viewer.is_deity { ("    ", "own ") } else { ("", "") };
    say!(out, "{indent}{first}\n{own}{second}");
}

/// The usual start of a row: the owner for a deity, the place, the present and planned type, and the efficiency.
pub fn identify<'a>(out: &'a mut Output, viewer: &Viewer, sector: &Sector) -> &'a mut Output {
    let letter = |designation| viewer.config.tables.sector(designation).letter;
    let planned = if sector.new_designation == sector.designation { ' ' } else { letter(sector.new_designation) };
    if viewer.is_deity {
        out.number(sector.owner.0, 3).letter(' ');
    }
    out.place(viewer.coord(sector.at), 4).letter(' ').letter(letter(sector.designation)).letter(planned);
    out.number(sector.efficiency, 4).letter('%')
}

pub fn delivery_letter(sector: &Sector, item: Item) -> char {
    sector.delivery(item).direction.map_or('.', Direction::letter)
}

/// The hundreds of a threshold, and `a` for a thousand or more.
pub fn threshold_digit(sector: &Sector, item: Item) -> char {
    match sector.thresholds[item].get() {
        0 => '.',
        threshold => char::from_digit(threshold as u32 / 100, 10).unwrap_or('a'),
    }
}
