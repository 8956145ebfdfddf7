//! Tables with a row for each selected sector or unit.

use std::ops::Range;
use std::sync::Arc;

use super::{Context, Outcome, Output, fail, say};
use crate::notices::{self, count};
use crate::syntax::Selection;
use crate::world::{Viewer, World};

/// Rows are worded and sent this many at a time. A report that fits in one chunk is not worth a change of thread.
const ROWS_PER_CHUNK: usize = 512;

/// Words some of a report's rows, by their numbers.
type WordRows = Arc<dyn Fn(&mut Output, Range<usize>) + Send + Sync>;

/// One step copies the rows, and they are worded off the actor, so a long report holds nobody up.
pub trait Report<S: Selection>: 'static {
    /// All that one row shows.
    type Row: Send + Sync + 'static;

    /// What the last line counts, such as "sector".
    const NOUN: &'static str;
    const HAS_DATE_LINE: bool = true;

    fn copy(world: &World, viewer: &Viewer, id: S::Id) -> Self::Row;

    fn heading(out: &mut Output, viewer: &Viewer);

    /// Words one row, without the line end.
    fn row(out: &mut Output, viewer: &Viewer, row: &Self::Row);

    fn footer(out: &mut Output, rows: &[Self::Row]) {
        say!(out, "{}", count(rows.len(), Self::NOUN));
    }
}

impl Context<'_> {
    /// Prints a report, and fails if it has no rows.
    pub async fn report<R: Report<S>, S: Selection>(&mut self, selection: S) -> Outcome {
        let typed = selection.typed().to_owned();
        let copied = self.step(move |game, reply| {
            let viewer = reply.viewer;
            let rows: Vec<R::Row> =
                selection.owned(game, &viewer).into_iter().map(|id| R::copy(game, &viewer, id)).collect();
            Ok((rows, viewer, game.now().stamp()))
        });
        let (rows, viewer, now) = copied.await?;
        if R::HAS_DATE_LINE {
            say!(self, "{}", notices::date(now));
        }
        if rows.is_empty() {
            fail!("{typed}: No {}(s)", R::NOUN);
        }
        let mut out = self.output();
        R::heading(&mut out, &viewer);
        let rows = self.print_rows(&mut out, rows, move |out, row| R::row(out, &viewer, row)).await?;
        R::footer(&mut out, &rows);
        self.print(&mut out).await;
        Ok(())
    }

    /// Words copied rows into `out`, one to a line, and sends them a chunk at a time. It gives the rows back.
    pub async fn print_rows<R: Send + Sync + 'static>(
        &mut self,
        out: &mut Output,
        rows: Vec<R>,
        word: impl Fn(&mut Output, &R) + Send + Sync + 'static,
    ) -> Outcome<Arc<Vec<R>>> {
        let rows = Arc::new(rows);
        let shared = rows.clone();
        let word_rows = move |out: &mut Output, numbers: Range<usize>| {
            for row in &shared[numbers] {
                word(out, row);
                out.end_line();
            }
        };
        self.print_chunks(out, rows.len(), Arc::new(word_rows)).await?;
        Ok(rows)
    }

    async fn print_chunks(&mut self, out: &mut Output, count: usize, word_rows: WordRows) -> Outcome {
        if count <= ROWS_PER_CHUNK {
            word_rows(out, 0..count);
            self.print(out).await;
            return Ok(());
        }
        for first in (0..count).step_by(ROWS_PER_CHUNK) {
            let word_rows = word_rows.clone();
            let mut chunk = std::mem::take(out);
            let worded = self.services().compute(move || {
                word_rows(&mut chunk, first..count.min(first + ROWS_PER_CHUNK));
                chunk
            });
            *out = worded.await?;
            self.print(out).await;
        }
        Ok(())
    }
}
