//! The size of a person's screen.

/// The columns that text may fill in a window of unknown size. One of 80 is left free, because some terminals wrap a
/// line that fills the last.
pub const WIDTH: usize = 79;
const USUAL_ROWS: usize = 24;
/// A smaller window is taken for this size, in which a prompt and a page still make sense.
const LEAST_COLUMNS: u32 = 20;
const LEAST_ROWS: u32 = 4;
const MOST_CELLS_ACROSS: u32 = 10_000;

/// A window's size in characters, as far as it is known.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Window {
    pub columns: Option<usize>,
    pub rows: Option<usize>,
}

impl Window {
    /// Either may be 0, for unknown.
    pub fn new(columns: u32, rows: u32) -> Window {
        let known = |size: u32, least: u32| (size > 0).then(|| size.clamp(least, MOST_CELLS_ACROSS) as usize);
        Window { columns: known(columns, LEAST_COLUMNS), rows: known(rows, LEAST_ROWS) }
    }

    pub fn columns_or_usual(self) -> usize {
        self.columns.unwrap_or(WIDTH + 1)
    }

    pub fn rows_or_usual(self) -> usize {
        self.rows.unwrap_or(USUAL_ROWS)
    }

    /// The columns that prose may fill.
    pub fn text_width(self) -> usize {
        self.columns_or_usual() - 1
    }
}
