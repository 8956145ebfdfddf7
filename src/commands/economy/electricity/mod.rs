//! Power facilities, and the grid that they feed.

mod dashboard;
mod facility;

crate::commands::table::commands! {
    "dashboard", 0, Player [Ours], "", dashboard::dashboard;
    "facility", 0, Player [Ours], "<SECTS>", facility::facility;
}
