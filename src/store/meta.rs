//! The table `meta`: the save's header, clock, dice and checksum, and the chunks that recent small commits changed.
//!
//! SQLite logs whole pages, and one order changes a chunk in each of several tables. Here they all share a page with
//! the checksum, so an order logs one page in place of three (`docs/performance.md` has what that saves). Such a chunk
//! stands in for the one in its own table, until it is [folded](fold) into that.

use rusqlite::{Connection, OptionalExtension, params};

use super::error::Fault;

// The names under which every format has stored these three.
pub const HEADER: &str = "header";
pub const CLOCK_AND_DICE: &str = "pulse";
pub const CHECKSUM: &str = "seal";

/// Makes the table. A row's `name` is one of the three above or a table's. A chunk that is gone has no bytes.
pub const CREATE: &str =
    "CREATE TABLE meta (name TEXT, chunk INTEGER, bytes BLOB, PRIMARY KEY (name, chunk)) WITHOUT ROWID";
const TABLES: &str =
    "SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'meta' AND name NOT LIKE 'sqlite%'";

pub fn get(database: &Connection, name: &str) -> Result<Vec<u8>, Fault> {
    let bytes = database.query_row("SELECT bytes FROM meta WHERE name = ?1 AND chunk = 0", [name], |row| row.get(0));
    bytes.optional()?.ok_or_else(|| Fault::Damaged(format!("it has no {name}")))
}

pub fn put(database: &Connection, name: &str, chunk: u64, bytes: Option<&[u8]>) -> rusqlite::Result<usize> {
    let mut put =
        database.prepare_cached("INSERT INTO meta VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET bytes = ?3")?;
    put.execute(params![name, chunk as i64, bytes])
}

/// Hands over the latest bytes of every chunk, in order. Only the save's own tables are visited, so a table that is
/// newer than the save stays empty.
pub fn each_chunk(
    database: &Connection,
    mut take: impl FnMut(&str, u64, &[u8]) -> Result<(), Fault>,
) -> Result<(), Fault> {
    for name in names(database, TABLES)? {
        let mut query = database.prepare(&format!(
            "SELECT chunk, bytes FROM {} WHERE chunk NOT IN (SELECT chunk FROM meta WHERE name = ?1)
             UNION ALL SELECT chunk, bytes FROM meta WHERE name = ?1 AND bytes NOT NULL ORDER BY chunk",
            quoted(&name)
        ))?;
        let mut rows = query.query([&name])?;
        while let Some(row) = rows.next()? {
            take(&name, row.get::<_, i64>(0)? as u64, row.get_ref(1)?.as_blob()?)?;
        }
    }
    Ok(())
}

/// Moves every chunk to its own table.
pub fn fold(database: &Connection) -> rusqlite::Result<()> {
    for name in names(database, &format!("{TABLES} AND name IN (SELECT name FROM meta)"))? {
        let table = quoted(&name);
        for statement in [
            &format!("DELETE FROM {table} WHERE chunk IN (SELECT chunk FROM meta WHERE name = ?1 AND bytes IS NULL)"),
            &format!("REPLACE INTO {table} SELECT chunk, bytes FROM meta WHERE name = ?1 AND bytes NOT NULL"),
            "DELETE FROM meta WHERE name = ?1",
        ] {
            database.prepare_cached(statement)?.execute([&name])?;
        }
    }
    Ok(())
}

fn names(database: &Connection, query: &str) -> rusqlite::Result<Vec<String>> {
    database.prepare_cached(query)?.query_map([], |row| row.get(0))?.collect()
}

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}
