//! Maps, and the coordinates that they are drawn in.

mod arrows;
mod bdes;
mod draw;
mod drawing;
pub mod intel;
mod legend;
mod map;
mod origin;
mod owners;
pub mod past;
mod realm;
mod survey;

pub use draw::{print_glimpse, print_picture, print_row, print_ruler, strips};
pub use map::{BMAP, Extent, MAP, draw_on_the_way};

crate::commands::table::commands! {
    "bdes", 0, Active, "<SECTS> <type>", bdes::bdes;
    "bmap", 0, Active, "<SECTS|SHIP> [s|l|n|p|r|t|*|h]", map::map;
    "lbmap", 0, Active, "<SECTS|LAND UNIT> [s|l|n|p|r|t|*|h]", map::map;
    "lmap", 0, Active, "<SECTS|LAND UNIT> [s|l|n|p|*|h]", map::map;
    "map", 0, Active, "<SECTS|SHIP> [s|l|n|p|*|h]", map::map;
    "nbmap", 0, Active, "<SECTS|NUKE> [s|l|n|p|r|t|*|h]", map::map;
    "nmap", 0, Active, "<SECTS|NUKE> [s|l|n|p|*|h]", map::map;
    "origin", 1, Active [Report], "<SECT|COUNTRY|~>", origin::origin;
    "path", 0, Active, "<SECT>", arrows::path;
    "pbmap", 0, Active, "<SECTS|PLANE> [s|l|n|p|r|t|*|h]", map::map;
    "pmap", 0, Active, "<SECTS|PLANE> [s|l|n|p|*|h]", map::map;
    "realm", 0, Active, "[<number> [<SECTS>]]", realm::realm;
    "route", 1, Active [Report], "<COMM> <SECTS>", arrows::route;
    "sbmap", 0, Active, "<SECTS|SHIP> [s|l|n|p|r|t|*|h]", map::map;
    "sect", 0, Active, "<SECTS>", survey::sect;
    "smap", 0, Active, "<SECTS|SHIP> [s|l|n|p|*|h]", map::map;
    "survey", 0, Active, "<SELECTOR> <SECTS>", survey::survey;
}
