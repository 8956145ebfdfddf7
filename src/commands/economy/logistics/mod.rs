//! What ships and land units carry, and their standing orders.

mod fortify;
mod load;
mod picking;
mod supply;
mod tend;
mod work;

use crate::commands::movement::retreat_orders;

pub use picking::{none_picked, some_owned, with_guests, with_others};

crate::commands::table::commands! {
    "fortify", 1, Active [Capital], "<UNITS> <MOB>", fortify::fortify;
    "lload", 1, Active [Capital], "<COMM|land|plane> <UNITS> <NUM|UNITS|PLANES>", load::lload;
    "load", 1, Active [Capital], "<COMM|land|plane> <SHIPS> <NUM|UNITS|PLANES>", load::load;
    "lretreat", 1, Active [Capital], "<UNITS> [q | <PATH> <i|h|b|c>]", retreat_orders::retreat::<retreat_orders::ByLand>;
    "ltend", 1, Active [Capital], "<COMM> <TENDERS> <NUM> <UNITS>", tend::ltend;
    "lunload", 1, Active [Capital], "<COMM|land|plane> <UNITS> <NUM|UNITS|PLANES>", load::lunload;
    "retreat", 1, Active [Capital], "<SHIPS> [q | <PATH> <i|t|s|h|b|d|u|c>]", retreat_orders::retreat::<retreat_orders::BySea>;
    "supply", 1, Active [Capital], "<UNITS>", supply::supply;
    "tend", 1, Active [Capital], "<COMM|land> <TENDERS> <NUM|UNITS> <SHIPS>", tend::tend;
    "unload", 1, Active [Capital], "<COMM|land|plane> <SHIPS> <NUM|UNITS|PLANES>", load::unload;
    "work", 1, Active [Capital, Money], "<UNITS> <MOB>", work::work;
}
