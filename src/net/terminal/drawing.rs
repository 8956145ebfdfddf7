//! Keeping the prompt and the line that is being typed up to date on a screen, by sending only what has changed.

use std::fmt::Write;

use bytes::BytesMut;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::commands::Window;

const ERASE_BELOW: &str = "\x1b[J";

/// What the last rows of the screen hold. Positions are worked out anew each time, since terminals wrap a line again
/// when their window is resized.
#[derive(Debug, Default)]
pub struct Drawing {
    text: String,
    /// In bytes of `text`.
    cursor: usize,
}

/// A place on the screen, counted from the start of the prompt.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Position {
    row: usize,
    column: usize,
}

impl Drawing {
    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// Forgets what is drawn, once the cursor is at the start of a new row.
    pub fn forget(&mut self) {
        *self = Drawing::default();
    }

    /// Shows `before` and `after`, with the cursor between them.
    pub fn draw(&mut self, before: &str, after: &str, window: Window, out: &mut BytesMut) {
        let text = format!("{before}{after}").replace('\t', " ");
        let (columns, same) = (window.columns_or_usual(), same_start(&self.text, &text));
        let mut at = position(&self.text, self.cursor, columns);
        if text != self.text {
            go(at, end_of(&text[..same], columns), out);
            if same < self.text.len() {
                out.extend_from_slice(ERASE_BELOW.as_bytes());
            }
            out.extend_from_slice(&text.as_bytes()[same..]);
            at = end_of(&text, columns);
            if at.column == 0 && same < text.len() {
                // A terminal leaves its cursor on the last column of a full row until something more is written.
                out.extend_from_slice(b" \r");
            }
        }
        go(at, position(&text, before.len(), columns), out);
        *self = Drawing { text, cursor: before.len() };
    }

    /// Shows `text` with nothing but backspaces, for a terminal that must get no escape sequences.
    pub fn draw_plainly(&mut self, text: &str, out: &mut BytesMut) {
        let text = text.replace('\t', " ");
        let same = same_start(&self.text, &text);
        out.extend_from_slice("\x08 \x08".repeat(self.text[same..].width()).as_bytes());
        out.extend_from_slice(&text.as_bytes()[same..]);
        *self = Drawing { cursor: text.len(), text };
    }

    /// Whether the text ends by filling a row, so that the cursor is on the next already.
    pub fn ends_on_new_row(&self, window: Window) -> bool {
        !self.text.is_empty() && end_of(&self.text, window.columns_or_usual()).column == 0
    }
}

/// The parts of a line around its cursor that fit in the window beside the prompt. The cursor cannot go back to a row
/// that has scrolled away.
pub fn in_view<'a>(prompt: &str, before: &'a str, after: &'a str, window: Window) -> (&'a str, &'a str) {
    // A wide character may leave the last column of each row empty.
    let cells = (window.rows_or_usual() - 1) * (window.columns_or_usual() - 1);
    let room = cells.saturating_sub(prompt.width());
    let after = &after[..bytes_that_fit(after.graphemes(true), room.saturating_sub(width(before)).max(room / 4))];
    let kept = bytes_that_fit(before.graphemes(true).rev(), room - width(after));
    (&before[before.len() - kept..], after)
}

/// A tab is drawn as one space.
fn width(text: &str) -> usize {
    text.graphemes(true).map(UnicodeWidthStr::width).sum()
}

fn bytes_that_fit<'a>(characters: impl Iterator<Item = &'a str>, room: usize) -> usize {
    let mut used = 0;
    let fitting = characters.take_while(|character| {
        used += character.width();
        used <= room
    });
    fitting.map(str::len).sum()
}

/// The bytes of the whole characters with which both texts begin.
fn same_start(old: &str, new: &str) -> usize {
    old.graphemes(true).zip(new.graphemes(true)).take_while(|(old, new)| old == new).map(|(old, _)| old.len()).sum()
}

/// Where the cursor is once a text has been written.
fn end_of(text: &str, columns: usize) -> Position {
    position(text, text.len(), columns)
}

/// Where the character that begins at a byte of the text stands.
fn position(text: &str, byte: usize, columns: usize) -> Position {
    let mut at = Position::default();
    for (start, character) in text.grapheme_indices(true) {
        if at.column + character.width() > columns {
            at = Position { row: at.row + 1, column: 0 };
        }
        if start >= byte {
            break;
        }
        at.column += character.width();
    }
    if at.column >= columns { Position { row: at.row + 1, column: 0 } } else { at }
}

fn go(from: Position, to: Position, out: &mut BytesMut) {
    for (from, to, [back, on]) in [(from.row, to.row, ['A', 'B']), (from.column, to.column, ['D', 'C'])] {
        if from != to {
            // Writing to memory cannot fail.
            let _ = write!(out, "\x1b[{}{}", from.abs_diff(to), if to < from { back } else { on });
        }
    }
}
