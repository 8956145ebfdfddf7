//! The table `history`, which has a row for each entry of the game's history. The checksum covers it as any other.

use rusqlite::{Connection, params};

use super::checksum::Checksum;
use super::error::Fault;
use crate::history::History;

pub const TABLE: &str = "history";

/// A save that is older than the table has an empty history.
pub fn read(database: &Connection) -> Result<History, Fault> {
    let mut history = History::default();
    if database.table_exists(None, TABLE)? {
        let mut query = database.prepare(&format!("SELECT bytes FROM {TABLE} ORDER BY chunk"))?;
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            history.push_stored(row.get_ref(0)?.as_blob()?)?;
        }
    }
    Ok(history)
}

/// Writes the entries that follow the first `saved`, and returns their size.
pub fn append(database: &Connection, checksum: &mut Checksum, history: &History, saved: usize) -> Result<usize, Fault> {
    let mut size = 0;
    for (chunk, bytes) in history.stored().iter().enumerate().skip(saved) {
        checksum.note(TABLE, chunk as u64, Some(bytes));
        database
            .prepare_cached(&format!("INSERT INTO {TABLE} VALUES (?1, ?2)"))?
            .execute(params![chunk as i64, bytes])?;
        size += bytes.len();
    }
    Ok(size)
}
