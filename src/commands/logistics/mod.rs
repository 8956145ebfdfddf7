//! What ships and land units carry, and their standing orders.

mod fortify;
mod load;
mod morale;
mod picking;
mod retreat;
mod tend;
mod work;

pub use picking::{none_picked, some_owned, with_guests, with_others};

super::table::commands! {
    "fortify", 1, Active [Capital], "<UNITS> <MOB>", fortify::fortify;
    "lload", 1, Active [Capital], "<COMM|land|plane> <UNITS> <NUM|UNITS|PLANES>", load::lload;
    "load", 1, Active [Capital], "<COMM|land|plane> <SHIPS> <NUM|UNITS|PLANES>", load::load;
    "lretreat", 1, Active [Capital], "<UNITS> [q | <PATH> <i|h|b|c>]", retreat::retreat::<retreat::ByLand>;
    "ltend", 1, Active [Capital], "<COMM> <TENDERS> <NUM> <UNITS>", tend::ltend;
    "lunload", 1, Active [Capital], "<COMM|land|plane> <UNITS> <NUM|UNITS|PLANES>", load::lunload;
    "morale", 1, Active [Capital], "<UNITS> <PERCENT>", morale::morale;
    "retreat", 1, Active [Capital], "<SHIPS> [q | <PATH> <i|t|s|h|b|d|u|c>]", retreat::retreat::<retreat::BySea>;
    "tend", 1, Active [Capital], "<COMM|land> <TENDERS> <NUM|UNITS> <SHIPS>", tend::tend;
    "unload", 1, Active [Capital], "<COMM|land|plane> <SHIPS> <NUM|UNITS|PLANES>", load::unload;
    "work", 1, Active [Capital, Money], "<UNITS> <MOB>", work::work;
}
