//! What land units carry, and their standing orders.

mod fortify;
mod listing;
mod load;
mod morale;
mod picking;
mod retreat;
mod work;

pub use picking::{none_picked, some_owned, with_guests};

super::table::commands! {
    "fortify", 1, Active [Capital], "<UNITS> <MOB>", fortify::fortify;
    "lcargo", 0, Active, "<UNITS>", listing::lcargo;
    "lload", 1, Active [Capital], "<COMM|land|plane> <UNITS> <NUM|UNITS|PLANES>", load::lload;
    "lretreat", 1, Active [Capital], "<UNITS> [q | <PATH> <i|h|b|c>]", retreat::lretreat;
    "lstat", 0, Active, "<UNITS>", listing::lstat;
    "lunload", 1, Active [Capital], "<COMM|land|plane> <UNITS> <NUM|UNITS|PLANES>", load::lunload;
    "morale", 1, Active [Capital], "<UNITS> <PERCENT>", morale::morale;
    "work", 1, Active [Capital, Money], "<UNITS> <MOB>", work::work;
}
