//! Bringing a save of an earlier format up to date.
//!
//! A new field or table needs nothing here: it loads as its default, or as empty. Any other change to what is stored
//! takes a migration at the end of [`MIGRATIONS`], which raises the format's version, and a save of the new format in
//! `tests/data`. A migration turns bytes into bytes and uses none of the world's types, so it never has to follow them.

mod format_1;

use rusqlite::Connection;

use super::error::Fault;

/// Rewrites a copy of the save in memory, in which every chunk is in its own table. The caller renews the checksum.
pub type Migration = fn(&Connection) -> Result<(), Fault>;

/// The first turns format 1 into format 2, and so on.
pub const MIGRATIONS: &[Migration] = &[format_1::upgrade];

pub const FORMAT_VERSION: i32 = 1 + MIGRATIONS.len() as i32;
