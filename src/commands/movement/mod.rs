//! Moving goods, land units and ships: routes, retreats, and the mines that get in the way.

mod actions;
mod bestpath;
mod journey;
mod lmine;
mod mine;
mod morale;
mod retreat_orders;
pub mod route;
pub mod trip;

crate::commands::table::commands! {
    "bestpath", 0, Active, "<SECTS> <SECTS>", bestpath::bestpath;
    "explore", 1, Active [Capital, Money], "<c|m> <SECT> <NUM> <PATH|DESTINATION>", trip::explore;
    "lmine", 2, Active [Capital, Money], "<UNITS> <NUM>", lmine::lmine;
    "lretreat", 1, Active [Capital], "<UNITS> [q | <PATH> <i|h|b|c>]", retreat_orders::retreat::<retreat_orders::ByLand>;
    "march", 1, Active [Capital], "<UNITS> <PATH|DESTINATION>", journey::march;
    "mine", 2, Active [Capital, Money], "<SHIPS> <NUM>", mine::mine;
    "morale", 1, Active [Capital], "<UNITS> <PERCENT>", morale::morale;
    "move", 1, Active [Capital], "<COMM> <SECT> <NUM> <PATH|DESTINATION>", trip::move_goods;
    "navigate", 1, Active [Capital], "<SHIPS> <PATH|DESTINATION>", journey::navigate;
    "retreat", 1, Active [Capital], "<SHIPS> [q | <PATH> <i|t|s|h|b|d|u|c>]", retreat_orders::retreat::<retreat_orders::BySea>;
    "test", 1, Active [Report], "<COMM> <SECT> <NUM> <PATH|DESTINATION>", trip::test;
    "transport", 1, Active [Capital], "<plane|nuke> <PLANES|NUKES> <PATH|DESTINATION>", trip::transport;
}
