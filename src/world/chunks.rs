//! Encoding a table's changed chunks. After an update there are so many that other cores encode while this one stores.

use super::cores;
use super::record::Encoder;

/// No more chunks than this are in memory at once.
const CHUNKS_AT_ONCE: usize = 1024;

/// Turns the chunk of some number into bytes.
type Encode<'a> = dyn Fn(u32, &mut Encoder) -> postcard::Result<&[u8]> + Sync + 'a;

/// Empties a list of chunks of so many rows each, and hands each chunk to `sink` once, in order.
pub(super) fn drain(
    chunks: &mut Vec<u32>,
    rows_per_chunk: usize,
    encode: &Encode,
    sink: &mut dyn FnMut(u32, &[u8]),
) -> postcard::Result<()> {
    chunks.sort_unstable();
    chunks.dedup();
    let (threads, mut outcome) = (cores::for_rows(chunks.len() * rows_per_chunk), Ok(()));
    if threads == 1 {
        let mut encoder = Encoder::default();
        return chunks.drain(..).try_for_each(|chunk| encode(chunk, &mut encoder).map(|bytes| sink(chunk, bytes)));
    }
    for batch in std::mem::take(chunks).chunks(CHUNKS_AT_ONCE) {
        let make = |&chunk: &u32, encoder: &mut Encoder| encode(chunk, encoder).map(<[u8]>::to_vec);
        cores::stream(threads, batch, make, |&chunk, encoded| match encoded {
            Ok(bytes) => sink(chunk, bytes),
            Err(error) => outcome = Err(error.clone()),
        });
    }
    outcome
}
