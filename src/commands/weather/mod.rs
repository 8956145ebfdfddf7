//! The weather, and the electricity that is made from it.

mod chart;
mod dashboard;
mod facility;
mod forecast;
mod map;
mod measure;
mod report;
mod selection;
mod survey;

pub(super) use selection::{pick_facilities, pick_weather};

super::table::commands! {
    "dashboard", 0, Player [Ours], "", dashboard::dashboard;
    "facility", 0, Player [Ours], "<SECTS>", facility::facility;
    "forecast", 0, Player [Ours], "<SECT> [<hours>]", forecast::forecast;
    "weather", 0, Player [Ours], "<SECTS> | map <cloud|sun|wind|river> [<SECTS>]", report::weather;
}

/// `1 facility`, `4 facilities`
pub(super) fn count_facilities(number: usize) -> String {
    format!("{number} {}", if number == 1 { "facility" } else { "facilities" })
}
