//! Knowing what has happened: what a country has seen of others, and the digest of its own affairs.

pub mod digest;
mod list;

crate::commands::table::commands! {
    "digest", 0, Active [SecondRelease], "", digest::digest;
    "intel", 0, Active [SecondRelease], "[sectors|ships|land|planes|map] [<SECTS>] [<COUNTRY>]", list::intel;
}
