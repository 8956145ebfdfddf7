//! The weather: reports, maps and forecasts.

pub mod chart;
mod forecast;
pub mod map;
pub mod measure;
mod report;

crate::commands::table::commands! {
    "forecast", 0, Player [Extension], "<SECT> [<hours>]", forecast::forecast;
    "weather", 0, Player [Extension], "<SECTS> | map <cloud|sun|wind|river> [<SECTS>]", report::weather;
}

/// `1 facility`, `4 facilities`
pub(super) fn count_facilities(number: usize) -> String {
    format!("{number} {}", if number == 1 { "facility" } else { "facilities" })
}
