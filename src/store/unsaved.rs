//! Turning a table's changes into rows for SQLite. After an update there are so many that a second thread encodes
//! them while the first stores them.

use std::sync::mpsc::sync_channel;
use std::thread;

use super::error::Fault;
use crate::world::Logged;

/// Fewer chunks than this are not worth starting a thread for.
const MANY_CHUNKS: usize = 512;
const CHUNKS_PER_BATCH: usize = 64;
const BATCHES_WAITING: usize = 16;

/// Hands each changed chunk to `put`, in order: its number, and its bytes unless it is gone.
/// Returns how many bytes that was.
pub fn drain(
    table: &mut dyn Logged,
    mut put: impl FnMut(u64, Option<&[u8]>) -> rusqlite::Result<usize>,
) -> Result<usize, Fault> {
    let (mut outcome, mut size) = (Ok(0), 0);
    let mut take = |chunk: u64, bytes: Option<&[u8]>| {
        if outcome.is_ok() {
            size += bytes.map_or(0, <[u8]>::len);
            outcome = put(chunk, bytes);
        }
    };
    if table.unsaved_count() < MANY_CHUNKS {
        table.take_unsaved(&mut take)?;
    } else {
        encode_beside(table, &mut take)?;
    }
    Ok(outcome.map(|_| size)?)
}

fn encode_beside(table: &mut dyn Logged, take: &mut impl FnMut(u64, Option<&[u8]>)) -> postcard::Result<()> {
    let (sender, batches) = sync_channel(BATCHES_WAITING);
    thread::scope(|scope| {
        let encoder = scope.spawn(move || {
            let mut batch = Vec::new();
            let encoded = table.take_unsaved(&mut |chunk, bytes| {
                batch.push((chunk, bytes.map(<[u8]>::to_vec)));
                if batch.len() == CHUNKS_PER_BATCH {
                    let _ = sender.send(std::mem::take(&mut batch));
                }
            });
            let _ = sender.send(batch);
            encoded
        });
        for (chunk, bytes) in batches.into_iter().flatten() {
            take(chunk, bytes.as_deref());
        }
        encoder.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
