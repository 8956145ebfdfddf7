//! Lookouts, radar, sonar, the coast watch and spies.

pub mod coastwatch;
pub mod lookout;
pub mod radar;
pub mod sonar;
mod spy;

crate::commands::table::commands! {
    "coastwatch", 1, Active [Capital, Report], "<SECTS>", coastwatch::coastwatch;
    "llookout", 1, Active [Capital, Report], "<UNITS>", lookout::lookout;
    "lookout", 1, Active [Capital, Report], "<SHIPS | UNITS | SECTS>", lookout::lookout;
    "lradar", 1, Active [Capital, Report], "<UNITS | SECTS>", radar::radar;
    "radar", 1, Active [Capital, Report], "<SHIPS | UNITS | SECTS>", radar::radar;
    "sonar", 1, Active [Capital], "<SHIPS> [<brief?>]", sonar::sonar;
    "spy", 1, Active [Capital], "<SECTS>", spy::spy;
}
