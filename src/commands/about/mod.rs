//! Free reports on the game's rules, its clock and the player's country.

mod nation;
mod show;
mod status;
mod update;
mod version;

pub use update::game_date;

crate::commands::table::commands! {
    "nation", 0, Anybody, "[as-COUNTRY]", nation::nation;
    "show", 0, Anybody, "<TYPE> <\"build\"|\"stats\"|\"cap\"> [<tech>] | <bridge|facility|item|news|product|tower> | updates [<NUM>]", show::show;
    "status", 0, Anybody [SecondRelease], "", status::status;
    "update", 0, Anybody, "", update::update;
    "version", 0, Anybody, "", version::version;
}
