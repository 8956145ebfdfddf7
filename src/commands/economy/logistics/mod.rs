//! Loading and tending ships and land units, and the work that land units do: drawing supplies, digging in and
//! building.

mod fortify;
mod load;
mod supply;
mod tend;
mod work;

crate::commands::table::commands! {
    "fortify", 1, Active [Capital], "<UNITS> <MOB>", fortify::fortify;
    "lload", 1, Active [Capital], "<COMM|land|plane> <UNITS> <NUM|UNITS|PLANES>", load::lload;
    "load", 1, Active [Capital], "<COMM|land|plane> <SHIPS> <NUM|UNITS|PLANES>", load::load;
    "ltend", 1, Active [Capital], "<COMM> <TENDERS> <NUM> <UNITS>", tend::ltend;
    "lunload", 1, Active [Capital], "<COMM|land|plane> <UNITS> <NUM|UNITS|PLANES>", load::lunload;
    "supply", 1, Active [Capital], "<UNITS>", supply::supply;
    "tend", 1, Active [Capital], "<COMM|land> <TENDERS> <NUM|UNITS> <SHIPS>", tend::tend;
    "unload", 1, Active [Capital], "<COMM|land|plane> <SHIPS> <NUM|UNITS|PLANES>", load::unload;
    "work", 1, Active [Capital, Money], "<UNITS> <MOB>", work::work;
}
