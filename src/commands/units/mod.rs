//! Lists of ships, planes, land units and nukes, and the names and groups that they go by. `picking` finds the units
//! that a command of any topic works on.

mod group;
mod land;
mod name;
pub mod picking;
mod planes;
mod roster;
mod ships;

pub use roster::{Entry, Roster, identify_in_group};

crate::commands::table::commands! {
    "army", 0, Active [Order], "<ARMY> <UNITS>", group::group;
    "cargo", 0, Active, "<SHIPS>", roster::list::<ships::Cargo>;
    "fleetadd", 0, Active [Order], "<FLEET> <SHIPS>", group::group;
    "land", 0, Active, "<UNITS>", roster::list::<land::LandUnits>;
    "lcargo", 0, Active, "<UNITS>", roster::list::<land::Cargo>;
    "lstat", 0, Active, "<UNITS>", roster::list::<land::Statistics>;
    "name", 0, Active [Text(2), Order], "<SHIPS> <NAME>", name::name;
    "nuke", 0, Active, "<NUKES>", roster::list::<planes::Nukes>;
    "payoff", 0, Active, "<SHIPS>", ships::payoff;
    "plane", 0, Active, "<PLANES>", roster::list::<planes::Planes>;
    "pstat", 0, Active, "<PLANES>", roster::list::<planes::Statistics>;
    "range", 1, Active [Capital], "<PLANES> <range>", planes::range;
    "ship", 0, Active, "<SHIPS>", roster::list::<ships::Ships>;
    "sstat", 0, Active, "<SHIPS>", roster::list::<ships::Statistics>;
    "stockpile", 0, Active, "<STOCKPILE> <NUKES>", group::group;
    "wingadd", 0, Active [Order], "<WING> <PLANES>", group::group;
}
