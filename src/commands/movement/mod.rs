//! Marching and sailing, and the mines that get in their way.

mod bestpath;
mod dialogue;
mod letters;
mod lmine;
mod mine;
mod morale;
pub mod retreat_orders;
pub mod route;
mod trip;

crate::commands::table::commands! {
    "bestpath", 0, Active, "<SECTS> <SECTS>", bestpath::bestpath;
    "explore", 1, Active [Capital, Money], "<c|m> <SECT> <NUM> <PATH|DESTINATION>", trip::explore;
    "lmine", 2, Active [Capital, Money], "<UNITS> <NUM>", lmine::lmine;
    "march", 1, Active [Capital], "<UNITS> <PATH|DESTINATION>", dialogue::march;
    "mine", 2, Active [Capital, Money], "<SHIPS> <NUM>", mine::mine;
    "morale", 1, Active [Capital], "<UNITS> <PERCENT>", morale::morale;
    "move", 1, Active [Capital], "<COMM> <SECT> <NUM> <PATH|DESTINATION>", trip::move_goods;
    "navigate", 1, Active [Capital], "<SHIPS> <PATH|DESTINATION>", dialogue::navigate;
    "test", 1, Active, "<COMM> <SECT> <NUM> <PATH|DESTINATION>", trip::test;
    "transport", 1, Active [Capital], "<plane|nuke> <PLANES|NUKES> <PATH|DESTINATION>", trip::transport;
}
