//! Land units, and what they and radar stations see.

mod army;
mod listing;
mod lmine;
mod lookout;
mod march;
mod radar;

super::table::commands! {
    "army", 0, Active, "<ARMY> <UNITS>", army::army;
    "land", 0, Active, "<UNITS>", listing::land;
    "llookout", 1, Active [Capital], "<UNITS>", lookout::lookout;
    "lmine", 2, Active [Capital, Money], "<UNITS> <NUM>", lmine::lmine;
    "lookout", 1, Active [Capital], "<SHIPS|UNITS>", lookout::lookout;
    "lradar", 1, Active [Capital], "<UNITS | SECTS>", radar::radar;
    "march", 1, Active [Capital], "<UNITS> <PATH|DESTINATION>", march::march;
    "radar", 1, Active [Capital], "<SHIPS | UNITS | SECTS>", radar::radar;
}
