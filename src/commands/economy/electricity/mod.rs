//! Reports on power facilities, and on the grid that they feed.

mod dashboard;
mod facility;

crate::commands::table::commands! {
    "dashboard", 0, Player [Extension], "", dashboard::dashboard;
    "facility", 0, Player [Extension], "<SECTS>", facility::facility;
}

/// A number of facilities in words: `1 facility`, `4 facilities`.
pub(super) fn count_facilities(number: usize) -> String {
    format!("{number} {}", if number == 1 { "facility" } else { "facilities" })
}
