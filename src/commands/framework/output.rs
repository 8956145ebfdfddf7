//! Text on its way to a player. It says what it is, and leaves to each transport how that is shown.

use std::fmt;
use std::io::Write;
use std::ops::Range;

use super::{Style, Window, wrap};
use crate::world::Coord;

const LEAST_HANGING_WIDTH: usize = 10;
const USUAL_LINE_BYTES: usize = 80;

/// How a stretch of text stands out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    /// A highlight carries meaning, such as which sectors meet a condition, and so is sent to clients too.
    Highlight,
    Styled(Style),
}

/// What a line is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// It may be wrapped.
    Prose,
    /// It belongs to a table or map.
    Row,
    /// It heads the rows that follow, and is repeated on each page of them.
    Heading,
}

/// Whole lines of prose, which may be wrapped, and of tables and maps, which must not be.
///
/// [`say!`] prints prose. [`row!`] prints a line of a table, and so does [`end_line`](Output::end_line) after the
/// builder methods. Those are several times faster than `format!`, which counts in a report of many rows.
#[derive(Debug, Default)]
pub struct Output {
    /// It is UTF-8. It is kept as bytes, since `String::push` costs a call for each letter in a build without LTO.
    text: Vec<u8>,
    /// The stretches of `text` that stand out, in order. None crosses a line's end.
    looks: Vec<(Range<usize>, Look)>,
    /// The stretches of `text` that are not rows, in order. A line is of the kind that its end is in.
    kinds: Vec<(Range<usize>, Kind)>,
    /// Where in `text` the lines begin that close a command.
    closing: Option<usize>,
    /// Whether the lines are a dump's records, of which half a one is of no use to any client.
    pub is_dump: bool,
    has_colour: bool,
    window: Window,
}

/// One line of an [`Output`], without its end.
#[derive(Clone, Debug)]
pub struct Line<'a> {
    pub text: &'a str,
    pub kind: Kind,
    /// Whether it says how a command has ended, or is a notice before the prompt. The pager never skips it.
    pub is_closing: bool,
    /// Where the line begins in the text that `looks` refer to.
    start: usize,
    looks: &'a [(Range<usize>, Look)],
}

impl<'a> Line<'a> {
    /// A line of prose in which nothing stands out.
    pub fn prose(text: &'a str) -> Line<'a> {
        Line { text, kind: Kind::Prose, is_closing: false, start: 0, looks: &[] }
    }

    /// A line that must not be wrapped, in which nothing stands out.
    pub fn row(text: &'a str) -> Line<'a> {
        Line { kind: Kind::Row, ..Line::prose(text) }
    }

    pub fn is_prose(&self) -> bool {
        self.kind == Kind::Prose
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

/// Prints a line of a table's heading to an `Output` or a `Reply`. The pager repeats it on each page of the table.
macro_rules! heading {
    ($to:expr, $($line:tt)*) => { $to.heading(|out| out.row(format_args!($($line)*))) };
}
pub(crate) use heading;

impl Output {
    pub(in crate::commands) fn new(has_colour: bool, window: Window) -> Output {
        Output { has_colour, window, ..Output::default() }
    }

    /// The window that this will be shown in, for what lays itself out.
    pub fn window(&self) -> Window {
        self.window
    }

    pub fn has_colour(&self) -> bool {
        self.has_colour
    }

    /// The length of the text in bytes.
    pub fn len(&self) -> usize {
        self.text.len()
    }

    /// Allocates at once for so many more lines of the usual length.
    pub fn make_room(&mut self, lines: usize) {
        self.text.reserve(lines * USUAL_LINE_BYTES);
    }

    /// Empties the output, and frees its text.
    pub(super) fn clear(&mut self) {
        self.text = Vec::new();
        self.looks.clear();
        self.kinds.clear();
        self.closing = None;
    }

    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let mut next_start = 0;
        let mut looks = self.looks.as_slice();
        let mut kinds = self.kinds.iter().peekable();
        str::from_utf8(&self.text).unwrap_or_default().split_terminator('\n').map(move |text| {
            let start = next_start;
            let end = start + text.len();
            next_start = end + 1;
            let (own_looks, later_looks) =
                looks.split_at(looks.iter().take_while(|(range, _)| range.end <= end).count());
            looks = later_looks;
            while kinds.next_if(|(range, _)| range.end <= end).is_some() {}
            let kind = kinds.peek().filter(|(range, _)| range.contains(&end)).map_or(Kind::Row, |&&(_, kind)| kind);
            Line {
                text,
                kind,
                is_closing: self.closing.is_some_and(|closing| start >= closing),
                start,
                looks: own_looks,
            }
        })
    }

    /// Copies a line of another output.
    pub(super) fn push_line(&mut self, line: &Line) {
        self.push_part(line, 0..line.text.len());
        self.end_line_as(line.kind);
    }

    /// Adds some bytes of another output's line, with their looks.
    pub(super) fn push_part(&mut self, line: &Line, bytes: Range<usize>) {
        let mut start = 0;
        for (stretch, look) in line.stretches() {
            let [from, to] = [bytes.start, bytes.end].map(|byte| byte.saturating_sub(start).min(stretch.len()));
            start += stretch.len();
            match (stretch.get(from..to).unwrap_or_default(), look) {
                ("", _) => {}
                (text, Some(look)) => _ = self.with_look(look, text),
                (text, None) => _ = self.text(text),
            }
        }
    }

    pub(super) fn end_line_as(&mut self, kind: Kind) {
        self.end_line();
        self.kinds.push((self.text.len() - 1..self.text.len(), kind));
    }

    /// Marks the lines that `print` adds as a table's heading. See [`heading!`].
    pub fn heading(&mut self, print: impl FnOnce(&mut Output)) {
        let (start, earlier_kinds) = (self.text.len(), std::mem::take(&mut self.kinds));
        print(self);
        self.kinds = earlier_kinds;
        self.kinds.push((start..self.text.len(), Kind::Heading));
    }

    /// Marks all further lines as those that close a command.
    pub(super) fn begin_closing(&mut self) {
        self.closing.get_or_insert(self.text.len());
    }

    /// Ends the line as prose, after adding this to it. See [`say!`].
    pub fn say(&mut self, line: fmt::Arguments) {
        let start = self.text.len();
        self.format(line).end_line();
        match self.kinds.last_mut() {
            Some((range, Kind::Prose)) if range.end == start => range.end = self.text.len(),
            _ => self.kinds.push((start..self.text.len(), Kind::Prose)),
        }
    }

    /// Ends the line as one of a table or map, after adding this to it. See [`row!`].
    pub fn row(&mut self, line: fmt::Arguments) {
        self.format(line).end_line();
    }

    /// Prints a text after a margin, such as an item's number. In a window too narrow for it, it goes on below itself.
    pub fn hanging(&mut self, margin: &str, text: &str) {
        let width = self.window.columns.map_or(usize::MAX, |_| self.window.text_width().saturating_sub(margin.len()));
        for (number, row) in
            wrap(text, width.clamp(LEAST_HANGING_WIDTH, text.len().max(LEAST_HANGING_WIDTH))).iter().enumerate()
        {
            if number == 0 { self.text(margin) } else { self.spaces(margin.len()) }.text(row).end_line();
        }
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
        self.make_room(1);
        // Writing to memory cannot fail.
        let _ = self.text.write_fmt(text);
        self
    }

    #[inline]
    pub fn text(&mut self, text: &str) -> &mut Output {
        self.text.extend_from_slice(text.as_bytes());
        self
    }

    #[inline]
    pub fn letter(&mut self, letter: impl Into<char>) -> &mut Output {
        match letter.into() {
            letter @ '\0'..='\x7f' => self.text.push(letter as u8),
            letter => _ = self.text(letter.encode_utf8(&mut [0; 4])),
        }
        self
    }

    #[inline]
    pub fn spaces(&mut self, count: usize) -> &mut Output {
        // Copying a fixed number of bytes is one instruction, where any other number takes a call or a loop.
        let end = self.text.len() + count;
        while self.text.len() < end {
            self.text.extend_from_slice(&[b' '; 8]);
        }
        self.text.truncate(end);
        self
    }

    /// Adds a number, right-aligned. One that is too wide runs into its neighbour.
    pub fn number(&mut self, number: impl Into<i64>, width: usize) -> &mut Output {
        self.whole(number.into(), width)
    }

    fn whole(&mut self, number: i64, width: usize) -> &mut Output {
        // Most numbers in a table are one digit, which needs no conversion.
        if let digit @ 0..=9 = number {
            return self.spaces(width.saturating_sub(1)).letter(b'0' + digit as u8);
        }
        let mut digits = itoa::Buffer::new();
        let digits = digits.format(number);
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
        for part in self.text[start..].split(|&byte| byte == b'\n') {
            self.looks.push((start..start + part.len(), look));
            start += part.len() + 1;
        }
        self
    }

    /// Ends the line as one of a table or map.
    #[inline]
    pub fn end_line(&mut self) {
        self.text.push(b'\n');
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_line_keeps_its_kind_and_its_looks_when_it_is_copied() {
        let mut out = Output::new(true, Window::default());
        say!(out, "One\nTwo");
        out.text("a ").styled(Style::RED, "b\nc").end_line();
        out.styled(Style::BOLD, "Three").say(format_args!(" four"));
        row!(out, "A row.");
        let mut copy = Output::default();
        for line in out.lines() {
            copy.push_line(&line);
        }
        let kinds: Vec<_> = copy.lines().map(|line| (line.text, line.is_prose())).collect();
        let expected =
            [("One", true), ("Two", true), ("a b", false), ("c", false), ("Three four", true), ("A row.", false)];
        assert_eq!(kinds, expected);
        let styled = copy.lines().flat_map(|line| line.stretches()).filter_map(|(text, look)| Some((text, look?)));
        let [red, bold] = [Style::RED, Style::BOLD].map(Look::Styled);
        assert_eq!(styled.collect::<Vec<_>>(), [("b", red), ("c", red), ("Three", bold)]);
    }
}
