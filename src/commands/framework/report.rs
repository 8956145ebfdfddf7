//! Tables with a row for each selected sector or unit.

use std::sync::Arc;

use super::{BoxFuture, Context, Copied, Outcome, Output, fail, say};
use crate::notices::{self, count};
use crate::syntax::Selection;
use crate::world::{Rectangle, Viewer, World};

/// Rows are worded and sent this many at a time. A report that fits in one chunk is not worth a change of thread.
pub(super) const ROWS_PER_CHUNK: usize = 512;

/// A chunk of long rows ends early, once it has this many bytes.
const CHUNK_BYTES: usize = 128 << 10;

/// Words the part of a report that has this number, and returns how many things it has listed.
type WordPart = Arc<dyn Fn(&mut Output, usize) -> usize + Send + Sync>;

/// The rows are copied on the actor and worded off it, so a long report holds nobody up.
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

/// A [`Report`] without its own type, so that the reports that have the same rows are compiled as one.
struct Form<Id, Row> {
    noun: &'static str,
    has_date_line: bool,
    copy: fn(&World, &Viewer, Id) -> Row,
    heading: fn(&mut Output, &Viewer),
    row: fn(&mut Output, &Viewer, &Row),
    footer: fn(&mut Output, &[Row]),
}

impl Context<'_> {
    /// Prints a report, and fails if it has no rows.
    pub fn report<R: Report<S>, S: Selection>(&mut self, selection: S) -> BoxFuture<'_, Outcome> {
        let form = Form {
            noun: R::NOUN,
            has_date_line: R::HAS_DATE_LINE,
            copy: R::copy,
            heading: R::heading,
            row: R::row,
            footer: R::footer,
        };
        Box::pin(self.print_report(selection, form))
    }

    async fn print_report<S: Selection, Row: Send + Sync + 'static>(
        &mut self,
        selection: S,
        form: Form<S::Id, Row>,
    ) -> Outcome {
        let typed = selection.typed().to_owned();
        let Copied { rows, viewer, taken, .. } =
            self.copy_rows(selection, move |game, viewer, id| (form.copy)(game, viewer, id)).await?;
        if form.has_date_line {
            say!(self, "{}", notices::date(viewer.config, taken));
        }
        if rows.is_empty() {
            fail!("{typed}: No {}(s)", form.noun);
        }
        let mut out = self.output();
        out.heading(|out| (form.heading)(out, &viewer));
        let rows = self.print_rows(&mut out, rows, move |out, row| (form.row)(out, &viewer, row)).await?;
        (form.footer)(&mut out, &rows);
        self.print(&mut out).await;
        Ok(())
    }

    /// Has `word` add to `out` on a thread that serves no connection, and prints the result.
    pub async fn print_computed(
        &mut self,
        mut out: Output,
        word: impl FnOnce(&mut Output) + Send + 'static,
    ) -> Outcome {
        let worded = self.services().compute(move || {
            word(&mut out);
            out
        });
        let mut out = worded.await?;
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
        let word_row = move |out: &mut Output, number: usize| {
            word(out, &shared[number]);
            out.end_line();
            1
        };
        self.print_parts(out, rows.len(), ROWS_PER_CHUNK, Arc::new(word_row)).await?;
        Ok(rows)
    }

    /// Has `word` deal with each row of an area, by its number from the north, and sends what it prints for about
    /// `sectors_per_chunk` at a time. It gives the sum of what `word` returns.
    pub async fn print_area(
        &mut self,
        out: &mut Output,
        area: Rectangle,
        sectors_per_chunk: usize,
        word: impl Fn(&mut Output, i32) -> usize + Send + Sync + 'static,
    ) -> Outcome<usize> {
        let per_chunk = (2 * sectors_per_chunk).div_ceil(area.width as usize);
        self.print_parts(out, area.height as usize, per_chunk, Arc::new(move |out, row| word(out, row as i32))).await
    }

    fn print_parts<'a>(
        &'a mut self,
        out: &'a mut Output,
        parts: usize,
        per_chunk: usize,
        word: WordPart,
    ) -> BoxFuture<'a, Outcome<usize>> {
        Box::pin(async move {
            let (mut next, mut listed) = (0, 0);
            loop {
                let word = word.clone();
                let mut chunk = std::mem::take(out);
                let end = parts.min(next + per_chunk);
                let word_chunk = move || {
                    let (mut part, mut count) = (next, 0);
                    chunk.make_room((end - next).min(ROWS_PER_CHUNK));
                    while part < end && chunk.len() < CHUNK_BYTES {
                        count += word(&mut chunk, part);
                        part += 1;
                    }
                    (chunk, part, count)
                };
                let is_short = parts <= per_chunk && next == 0;
                let (chunk, part, count) =
                    if is_short { word_chunk() } else { self.services().compute(word_chunk).await? };
                *out = chunk;
                self.print(out).await;
                next = part;
                listed += count;
                if next == parts {
                    return Ok(listed);
                }
            }
        })
    }
}
