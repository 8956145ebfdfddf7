//! What the tabular sector reports have in common. Clients parse them, so every width is fixed.

use crate::commands::framework::Report;
use crate::commands::prelude::*;
use crate::config::Item;
use crate::syntax::SectorSelection;
use crate::world::{Direction, Sector};

/// The order of the commodities in reports. The first four have columns in `census`, and the rest in `commodity`.
pub const ITEMS: [Item; Item::COUNT] = {
    use Item::*;
    [Civilians, Military, Workers, Food, Shells, Guns, Petrol, Iron, Dust, Bars, Oil, Lcm, Hcm, Rads]
};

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

/// Prints two heading lines, which for a deity leave room for the owner.
pub fn headings(out: &mut Output, viewer: &Viewer, first: &str, second: &str) {
    let (indent, own) = if viewer.is_deity { ("    ", "own ") } else { ("", "") };
    heading!(out, "{indent}{first}\n{own}{second}");
}

/// Writes the usual start of a row: the owner for a deity, the place, the present and planned type, and the efficiency.
pub fn identify<'a>(out: &'a mut Output, viewer: &Viewer, sector: &Sector) -> &'a mut Output {
    let has_plan = sector.new_designation != sector.designation;
    let planned = if has_plan { viewer.config.tables.sector(sector.new_designation).letter } else { ' ' };
    if viewer.is_deity {
        out.number(sector.owner.0, 3).letter(' ');
    }
    locate(out, viewer, sector, 4).letter(planned).number(sector.efficiency, 4).letter('%')
}

/// Writes a sector's place, with `width` for each coordinate, and its present type.
pub fn locate<'a>(out: &'a mut Output, viewer: &Viewer, sector: &Sector, width: usize) -> &'a mut Output {
    out.place(viewer.coord(sector.at), width).letter(' ').letter(viewer.config.tables.sector(sector.designation).letter)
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
