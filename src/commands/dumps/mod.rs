//! Dumps: the game in the exact formats from which clients keep their own copy of it.

mod fields;
mod query;
mod tables;
mod xdump;

super::table::commands! {
    "xdump", 0, Anybody, "[\"meta\"] <TYPE> [<RECORDS>]", xdump::xdump;
}
