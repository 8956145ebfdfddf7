//! Tables with a row for each selected sector or unit.

use super::{Context, Outcome, Output, fail, say};
use crate::notices::{self, count};
use crate::syntax::Selection;
use crate::world::{Viewer, World};

/// Rows are worded and sent this many at a time.
const ROWS_PER_CHUNK: usize = 128;

/// One step copies the rows, and the session words them, so a long report holds nobody up.
pub trait Report<S: Selection>: 'static {
    /// All that one row shows.
    type Row: Send + Sync + 'static;

    /// What the last line counts, such as "sector".
    const NOUN: &'static str;
    const HAS_DATE_LINE: bool = true;

    fn copy(world: &World, viewer: &Viewer, id: S::Id) -> Self::Row;

    fn heading(out: &mut Output, viewer: &Viewer);

    /// Without the line end.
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
        self.print_rows(&mut out, &rows, move |out, row| R::row(out, &viewer, row)).await;
        R::footer(&mut out, &rows);
        self.print(&mut out).await;
        Ok(())
    }

    /// Words copied rows into `out`, one to a line, sending them a chunk at a time.
    pub async fn print_rows<R: Sync>(&mut self, out: &mut Output, rows: &[R], word: impl Fn(&mut Output, &R) + Send) {
        for chunk in rows.chunks(ROWS_PER_CHUNK) {
            for row in chunk {
                word(out, row);
                out.end_line();
            }
            self.print(out).await;
        }
    }
}
