//! Text on its way to a player.

use std::fmt::{self, Write};

use crate::world::Coord;

/// These enclose highlighted text. Each connection sends it in the way that its other end expects.
pub const HIGHLIGHT_ON: char = '\x0e';
pub const HIGHLIGHT_OFF: char = '\x0f';

/// The parameters of an ANSI "select graphic rendition" sequence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style(pub &'static str);

impl Style {
    pub const BOLD: Style = Style("1");
    pub const RED: Style = Style("31");
    pub const GREEN: Style = Style("32");
    pub const YELLOW: Style = Style("33");
    pub const BLUE: Style = Style("34");
    pub const MAGENTA: Style = Style("35");
    pub const CYAN: Style = Style("36");
}

/// The builder methods are several times faster than `format!`, which counts in a report of many rows.
#[derive(Debug, Default)]
pub struct Output {
    pub(super) text: String,
    pub(super) has_colour: bool,
}

/// Prints one line to a `Context`, a `Reply` or an `Output`.
macro_rules! say {
    ($to:expr) => { $to.say(format_args!("")) };
    ($to:expr, $($line:tt)*) => { $to.say(format_args!($($line)*)) };
}
pub(crate) use say;

impl Output {
    pub(super) fn new(has_colour: bool) -> Output {
        Output { text: String::new(), has_colour }
    }

    pub fn has_colour(&self) -> bool {
        self.has_colour
    }

    /// See [`say!`].
    pub fn say(&mut self, line: fmt::Arguments) {
        self.format(line).end_line();
    }

    /// Prints a text as a line, unless it is empty.
    pub fn say_if_any(&mut self, text: &str) {
        if !text.is_empty() {
            self.text(text).end_line();
        }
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

    /// Right-aligned. A number that is too wide runs into its neighbour.
    pub fn number(&mut self, number: impl Into<i64>, width: usize) -> &mut Output {
        let mut digits = itoa::Buffer::new();
        let digits = digits.format(number.into());
        self.spaces(width.saturating_sub(digits.len())).text(digits)
    }

    /// The same, but blank for 0.
    pub fn number_if_any(&mut self, number: impl Into<i64>, width: usize) -> &mut Output {
        match number.into() {
            0 => self.spaces(width),
            number => self.number(number, width),
        }
    }

    /// x right-aligned and y left-aligned, each in `width`.
    pub fn place(&mut self, coord: Coord, width: usize) -> &mut Output {
        let mut digits = itoa::Buffer::new();
        let y = digits.format(coord.y);
        self.number(coord.x, width).letter(',').text(y).spaces(width.saturating_sub(y.len()))
    }

    /// In colour, where the player has it.
    pub fn styled(&mut self, style: Style, text: impl fmt::Display) -> &mut Output {
        if self.has_colour {
            self.format(format_args!("\x1b[{}m{text}\x1b[0m", style.0))
        } else {
            self.format(format_args!("{text}"))
        }
    }

    pub fn highlighted(&mut self, letter: impl Into<char>) -> &mut Output {
        if self.has_colour {
            self.styled(Style("7"), letter.into())
        } else {
            self.letter(HIGHLIGHT_ON).letter(letter).letter(HIGHLIGHT_OFF)
        }
    }

    pub fn end_line(&mut self) {
        self.text.push('\n');
    }
}
