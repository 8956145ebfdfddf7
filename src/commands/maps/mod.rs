//! Maps, and the coordinates that they are drawn in.

mod bdes;
mod draw;
mod map;
mod origin;
mod realm;

pub use draw::{print_glimpse, print_picture, print_row, print_ruler};
pub use map::{BMAP, MAP, draw_on_the_way};

super::table::commands! {
    "bdes", 0, Active, "<SECTS> <type>", bdes::bdes;
    "bmap", 0, Active, "<SECTS|SHIP> [s|l|n|p|r|t|*|h]", map::map;
    "lbmap", 0, Active, "<SECTS|LAND UNIT> [s|l|n|p|r|t|*|h]", map::map;
    "lmap", 0, Active, "<SECTS|LAND UNIT> [s|l|n|p|*|h]", map::map;
    "map", 0, Active, "<SECTS|SHIP> [s|l|n|p|*|h]", map::map;
    "nbmap", 0, Active, "<SECTS|NUKE> [s|l|n|p|r|t|*|h]", map::map;
    "nmap", 0, Active, "<SECTS|NUKE> [s|l|n|p|*|h]", map::map;
    "origin", 1, Active, "<SECT|COUNTRY|~>", origin::origin;
    "pbmap", 0, Active, "<SECTS|PLANE> [s|l|n|p|r|t|*|h]", map::map;
    "pmap", 0, Active, "<SECTS|PLANE> [s|l|n|p|*|h]", map::map;
    "realm", 0, Active, "[<number> [<SECTS>]]", realm::realm;
    "sbmap", 0, Active, "<SECTS|SHIP> [s|l|n|p|r|t|*|h]", map::map;
    "smap", 0, Active, "<SECTS|SHIP> [s|l|n|p|*|h]", map::map;
}
