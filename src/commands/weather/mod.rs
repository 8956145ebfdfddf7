//! The weather: reports, maps and forecasts.

pub mod forecast;
pub mod map;
pub mod measure;
mod report;
pub mod survey;
mod warnings;

crate::commands::table::commands! {
    "forecast", 0, Player [Extension], "<SECT> [<hours>]", forecast::forecast;
    "weather", 0, Player [Extension], "<SECTS> | map <cloud|sun|wind|river> [<SECTS>]", report::weather;
}
