//! Sectors: reports on them, and orders to them.

mod census;
mod designate;
mod listing;
mod resource;
mod trip;

super::table::commands! {
    "census", 0, Player, "<SECTS>", census::census;
    "designate", 1, Active, "<SECTS> <type>", designate::designate;
    "explore", 1, Active [Capital, Money], "<c|m> <SECT> <NUM> <PATH|DESTINATION>", trip::explore;
    "resource", 0, Player, "<SECTS>", resource::resource;
}
