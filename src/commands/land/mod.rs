//! Listing and grouping land units.

mod army;
pub mod listing;

super::table::commands! {
    "army", 0, Active, "<ARMY> <UNITS>", army::army;
    "land", 0, Active, "<UNITS>", listing::land;
}
