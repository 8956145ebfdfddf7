//! The weather: reports, maps and forecasts.

pub mod forecast;
pub mod map;
pub mod measure;
mod report;
pub mod survey;
mod warnings;

pub use crate::rules::core::storms::forecast_hours as most_hours_ahead;

crate::commands::table::commands! {
    "forecast", 0, Player [Extension], "<SECT> [<hours>]", forecast::forecast;
    "weather", 0, Player [Extension], "<SECTS> | map <cloud|sun|wind|river> [<SECTS>]", report::weather;
}
