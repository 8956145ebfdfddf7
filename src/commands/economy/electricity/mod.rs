//! Reports on power facilities, and on the grid that they feed.

pub mod dashboard;
mod facility;

crate::commands::table::commands! {
    "dashboard", 0, Player [Extension], "", dashboard::dashboard;
    "facility", 0, Player [Extension], "<SECTS>", facility::facility;
}
