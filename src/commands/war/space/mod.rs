//! What satellites see, and which satellites can be seen.

mod satellite;
mod skywatch;

crate::commands::table::commands! {
    "satellite", 1, Active [Capital, Report], "<PLANE> [sect|ship|land]", satellite::satellite;
    "skywatch", 1, Active [Capital, Report], "<SECTS>", skywatch::skywatch;
}
