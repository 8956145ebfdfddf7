//! Dumps: the game in the exact formats from which clients keep their own copy of it.

mod classic;
mod fields;
mod lost;
pub mod xdump;

crate::commands::table::commands! {
    "dump", 0, Active, "<SECTS> [<fields>]", classic::dump;
    "ldump", 0, Active, "<UNITS> [<fields>]", classic::unit_dump;
    "lost", 0, Active, "[*]", lost::lost;
    "ndump", 0, Active, "<NUKES>", classic::unit_dump;
    "pdump", 0, Active, "<PLANES> [<fields>]", classic::unit_dump;
    "sdump", 0, Active, "<SHIPS> [<fields>]", classic::unit_dump;
    "xdump", 0, Anybody, "[\"meta\"] <TYPE> [<RECORDS>]", xdump::xdump;
}
