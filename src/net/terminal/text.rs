//! A line of output as a terminal gets it: with colours, and without control characters.

use std::borrow::Cow;
use std::fmt::Write;

use crate::commands::{Line, Look};

/// A text without the control characters by which its writer could command the reader's terminal.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_unsafe = |letter: char| letter.is_control() && letter != '\t';
    if text.contains(is_unsafe) { text.replace(is_unsafe, "").into() } else { text.into() }
}

/// A line with ANSI's sequences for its colours. A terminal without colours shows no highlight.
pub fn with_colours<'a>(line: &Line<'a>) -> Cow<'a, str> {
    if line.is_plain() {
        return printable(line.text);
    }
    let mut text = String::new();
    for (stretch, look) in line.stretches() {
        let style = match look {
            Some(Look::Styled(style)) => style.0,
            Some(Look::Highlight) | None => anstyle::Style::new(),
        };
        // Writing to a String cannot fail.
        let _ = write!(text, "{style}{}{style:#}", printable(stretch));
    }
    text.into()
}
