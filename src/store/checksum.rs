//! One checksum over the whole save, kept up to date at the cost of the rows that a commit writes.
//!
//! SQLite checks its own structure but not the contents. The checksum also catches a changed byte, a missing row or
//! table, and a database that was parted from its write-ahead log and so holds pages of different ages.

use std::collections::BTreeMap;

/// The sum of a CRC-32 of each row.
#[derive(Default)]
pub struct Checksum {
    /// Each row's CRC-32, by the CRC of its table's name and its chunk.
    rows: BTreeMap<(u32, u64), u32>,
    sum: u64,
}

impl Checksum {
    /// Notes a row's new bytes, or that it is gone.
    pub fn note(&mut self, table: &str, chunk: u64, bytes: Option<&[u8]>) {
        let key = (crc32fast::hash(table.as_bytes()), chunk);
        let replaced = match bytes {
            Some(bytes) => {
                let mut hasher = crc32fast::Hasher::new_with_initial(key.0);
                hasher.update(&chunk.to_le_bytes());
                hasher.update(bytes);
                let checksum = hasher.finalize();
                self.sum += u64::from(checksum);
                self.rows.insert(key, checksum)
            }
            None => self.rows.remove(&key),
        };
        self.sum -= replaced.map_or(0, u64::from);
    }

    pub fn bytes(&self) -> [u8; 8] {
        self.sum.to_le_bytes()
    }
}
