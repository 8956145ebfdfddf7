//! Forecasts of the coming update. They change nothing, and their figures come from the update's own functions.

pub mod budget;
pub mod production;
mod starvation;

crate::commands::table::commands! {
    "budget", 1, Active [Report], "", budget::budget;
    "neweff", 0, Active, "<SECTS>", production::neweff;
    "production", 0, Active, "<SECTS>", production::production;
    "starvation", 0, Active, "[<SECTS>|l <UNITS>|s <SHIPS>]", starvation::starvation;
}
