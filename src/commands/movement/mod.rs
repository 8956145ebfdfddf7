//! Marching and sailing, and the mines that get in their way.

mod dialogue;
mod letters;
mod lmine;
mod mine;

super::table::commands! {
    "lmine", 2, Active [Capital, Money], "<UNITS> <NUM>", lmine::lmine;
    "march", 1, Active [Capital], "<UNITS> <PATH|DESTINATION>", dialogue::march;
    "mine", 2, Active [Capital, Money], "<SHIPS> <NUM>", mine::mine;
    "navigate", 1, Active [Capital], "<SHIPS> <PATH|DESTINATION>", dialogue::navigate;
}
