//! Bringing a save of an earlier format up to date.
//!
//! Postcard stores no names, so any change to a stored type takes a migration: a function that reads the rows
//! concerned as a frozen copy of the old type and writes them as the new. Add it to the end of [`MIGRATIONS`], which
//! raises the format's version, and keep a save of the old format in the tests. A new table needs none: it reads as
//! empty.

use rusqlite::Connection;

use super::error::Fault;

/// It works on a copy in memory, with every chunk in its own table, which is sealed afterwards.
pub type Migration = fn(&Connection) -> Result<(), Fault>;

/// The first turns format 1 into format 2, and so on.
pub const MIGRATIONS: &[Migration] = &[];

pub const FORMAT_VERSION: i32 = 1 + MIGRATIONS.len() as i32;
