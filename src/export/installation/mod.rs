//! What a Wolfpack installation has beside its export and its settings: rule tables, mail, bmaps and the power report.

mod data;
mod rule_tables;
mod shapes;
mod table_text;

pub use data::{DataFolder, add_data};
pub use rule_tables::{RuleFiles, RuleTables};

/// The files of the standard rule tables, in the order in which Wolfpack reads them.
pub const BUILTIN_FILES: [&str; 8] = [
    "item.config",
    "product.config",
    "sect.config",
    "ship.config",
    "plane.config",
    "land.config",
    "nuke.config",
    "infra.config",
];
