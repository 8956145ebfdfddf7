//! Text on its way to a player. It says what it is, and leaves to each transport how that is shown.

use std::fmt::{self, Write};
use std::ops::Range;

use super::Style;
use crate::world::Coord;

/// How a stretch of text stands out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    /// A highlight carries meaning, such as which sectors meet a condition, and so is sent to clients too.
    Highlight,
    Styled(Style),
}

/// Whole lines of prose, which may be wrapped, and of tables and maps, which must not be.
///
/// [`say!`] prints prose. [`row!`] prints a line of a table, and so does [`end_line`](Output::end_line) after the
/// builder methods. Those are several times faster than `format!`, which counts in a report of many rows.
#[derive(Debug, Default)]
pub struct Output {
    text: String,
    /// The stretches of `text` that stand out, in order. None crosses a line's end.
    looks: Vec<(Range<usize>, Look)>,
    /// The stretches of `text` that are prose, in order. A line is prose if its end is in one.
    prose: Vec<Range<usize>>,
    has_colour: bool,
}

/// One line of an [`Output`], without its end.
#[derive(Clone, Debug)]
pub struct Line<'a> {
    pub text: &'a str,
    pub is_prose: bool,
    /// Where the line begins in the text that `looks` refer to.
    start: usize,
    looks: &'a [(Range<usize>, Look)],
}

impl<'a> Line<'a> {
    /// A line of prose in which nothing stands out.
    pub fn prose(text: &'a str) -> Line<'a> {
        Line { text, is_prose: true, start: 0, looks: &[] }
    }

    /// Whether nothing in the line stands out.
    pub fn is_plain(&self) -> bool {
        self.looks.is_empty()
    }

    /// The line from left to right, in stretches that each have one look or none.
    pub fn stretches(&self) -> Vec<(&'a str, Option<Look>)> {
        let mut stretches = Vec::new();
        let mut done = 0;
        for (range, look) in self.looks {
            let (start, end) = (range.start - self.start, range.end - self.start);
            stretches.push((&self.text[done..start], None));
            stretches.push((&self.text[start..end], Some(*look)));
            done = end;
        }
        stretches.push((&self.text[done..], None));
        stretches
    }
}

/// Prints a line of prose to a `Context`, a `Reply` or an `Output`. A person's terminal gets it wrapped.
macro_rules! say {
    ($to:expr) => { $to.say(format_args!("")) };
    ($to:expr, $($line:tt)*) => { $to.say(format_args!($($line)*)) };
}
pub(crate) use say;

/// Prints a line of a table or map to a `Context`, a `Reply` or an `Output`. It is never wrapped.
macro_rules! row {
    ($to:expr, $($line:tt)*) => { $to.row(format_args!($($line)*)) };
}
pub(crate) use row;

impl Output {
    pub(super) fn new(has_colour: bool) -> Output {
        Output { has_colour, ..Output::default() }
    }

    pub fn has_colour(&self) -> bool {
        self.has_colour
    }

    /// The length of the text in bytes.
    pub(super) fn len(&self) -> usize {
        self.text.len()
    }

    pub(super) fn clear(&mut self) {
        self.text.clear();
        self.looks.clear();
        self.prose.clear();
    }

    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let mut next_start = 0;
        let mut looks = self.looks.as_slice();
        let mut prose = self.prose.iter().peekable();
        self.text.split_terminator('\n').map(move |text| {
            let start = next_start;
            let end = start + text.len();
            next_start = end + 1;
            let (own_looks, later_looks) =
                looks.split_at(looks.iter().take_while(|(range, _)| range.end <= end).count());
            looks = later_looks;
            while prose.next_if(|range| range.end <= end).is_some() {}
            Line { text, is_prose: prose.peek().is_some_and(|range| range.contains(&end)), start, looks: own_looks }
        })
    }

    /// Copies a line of another output.
    pub(super) fn push_line(&mut self, line: &Line) {
        for (text, look) in line.stretches() {
            match look {
                Some(look) => self.with_look(look, text),
                None => self.text(text),
            };
        }
        if line.is_prose { say!(self) } else { self.end_line() }
    }

    /// Ends the line as prose, after adding this to it. See [`say!`].
    pub fn say(&mut self, line: fmt::Arguments) {
        let start = self.text.len();
        self.format(line).end_line();
        self.prose.push(start..self.text.len());
    }

    /// Ends the line as one of a table or map, after adding this to it. See [`row!`].
    pub fn row(&mut self, line: fmt::Arguments) {
        self.format(line).end_line();
    }

    /// Prints a text as prose, unless it is empty.
    pub fn say_if_any(&mut self, text: &str) {
        if !text.is_empty() {
            say!(self, "{text}");
        }
    }

    /// Prints text in the form that mailboxes keep: a letter, the wording of an event, or the message of the day.
    /// In that form a line of a table or map is marked by its indentation, or by columns three or more spaces apart.
    pub fn mail_text(&mut self, text: &str) -> &mut Output {
        for line in text.split_terminator('\n') {
            if line.starts_with(' ') || line.contains("   ") { row!(self, "{line}") } else { say!(self, "{line}") }
        }
        self
    }

    pub fn format(&mut self, text: fmt::Arguments) -> &mut Output {
        // Writing to a String cannot fail.
        let _ = self.text.write_fmt(text);
        self
    }

    pub fn text(&mut self, text: &str) -> &mut Output {
        self.text.push_str(text);
        self
    }

    pub fn letter(&mut self, letter: impl Into<char>) -> &mut Output {
        self.text.push(letter.into());
        self
    }

    pub fn spaces(&mut self, count: usize) -> &mut Output {
        self.text.extend(std::iter::repeat_n(' ', count));
        self
    }

    /// Adds a number, right-aligned. One that is too wide runs into its neighbour.
    pub fn number(&mut self, number: impl Into<i64>, width: usize) -> &mut Output {
        let mut digits = itoa::Buffer::new();
        let digits = digits.format(number.into());
        self.spaces(width.saturating_sub(digits.len())).text(digits)
    }

    /// Adds a number, right-aligned, or blanks for 0.
    pub fn number_if_any(&mut self, number: impl Into<i64>, width: usize) -> &mut Output {
        match number.into() {
            0 => self.spaces(width),
            number => self.number(number, width),
        }
    }

    /// Adds coordinates: x right-aligned and y left-aligned, each in `width`.
    pub fn place(&mut self, coord: Coord, width: usize) -> &mut Output {
        let mut digits = itoa::Buffer::new();
        let y = digits.format(coord.y);
        self.number(coord.x, width).letter(',').text(y).spaces(width.saturating_sub(y.len()))
    }

    /// Adds text in a colour, where the player has colours.
    pub fn styled(&mut self, style: Style, text: impl fmt::Display) -> &mut Output {
        if self.has_colour { self.with_look(Look::Styled(style), text) } else { self.format(format_args!("{text}")) }
    }

    /// Adds a highlighted letter. Where the player has colours, that is inverse video.
    pub fn highlighted(&mut self, letter: impl Into<char>) -> &mut Output {
        let look = if self.has_colour { Look::Styled(Style::INVERSE) } else { Look::Highlight };
        self.with_look(look, letter.into())
    }

    fn with_look(&mut self, look: Look, text: impl fmt::Display) -> &mut Output {
        let mut start = self.text.len();
        self.format(format_args!("{text}"));
        for part in self.text[start..].split('\n') {
            self.looks.push((start..start + part.len(), look));
            start += part.len() + 1;
        }
        self
    }

    /// Ends the line as one of a table or map.
    pub fn end_line(&mut self) {
        self.text.push('\n');
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_line_keeps_its_kind_and_its_looks_when_it_is_copied() {
        let mut out = Output::new(true);
        say!(out, "One\nTwo");
        out.text("a ").styled(Style::RED, "b\nc").end_line();
        out.styled(Style::BOLD, "Three").say(format_args!(" four"));
        row!(out, "A row.");
        let mut copy = Output::default();
        for line in out.lines() {
            copy.push_line(&line);
        }
        let kinds: Vec<_> = copy.lines().map(|line| (line.text, line.is_prose)).collect();
        let expected =
            [("One", true), ("Two", true), ("a b", false), ("c", false), ("Three four", true), ("A row.", false)];
        assert_eq!(kinds, expected);
        let styled = copy.lines().flat_map(|line| line.stretches()).filter_map(|(text, look)| Some((text, look?)));
        let [red, bold] = [Style::RED, Style::BOLD].map(Look::Styled);
        assert_eq!(styled.collect::<Vec<_>>(), [("b", red), ("c", red), ("Three", bold)]);
    }
}
