//! Fitting text to a terminal's width.

pub use textwrap::core::display_width as width_of;

use crate::commands::framework;

/// A space at which a line is not broken.
pub const HARD_SPACE: &str = "\u{a0}";
const COLUMN_GAP: &str = "  ";
const CODE_INDENT: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Title,
    Heading,
    Text,
    /// Code is shown as it was written, however wide.
    Code,
}

#[derive(Clone, Debug)]
pub struct Line {
    pub role: Role,
    pub text: String,
}

impl Line {
    pub fn new(role: Role, text: &str) -> Line {
        Line { role, text: text.trim_end().to_owned() }
    }

    pub fn blank() -> Line {
        Line::new(Role::Text, "")
    }
}

/// Wraps text in which runs of spaces count as one, as in Markdown.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for part in text.lines() {
        let part = part.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
        lines.extend(framework::wrap(&part, width).iter().map(|line| line.replace(HARD_SPACE, " ")));
    }
    lines
}

/// Indents a block of code as far as its widest line allows: some reports fill the screen.
pub fn code(text: &str, width: usize) -> Vec<String> {
    let widest = text.lines().map(|line| width_of(line.trim_end())).max().unwrap_or(0);
    let indent = " ".repeat(width.saturating_sub(widest).min(CODE_INDENT));
    text.lines().map(|line| format!("{indent}{line}")).collect()
}

#[derive(Debug, Default)]
pub struct Table {
    /// No heading is shown if all its cells are empty.
    pub heading: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// Whether each column is aligned right. One that is left out is aligned left.
    pub aligned_right: Vec<bool>,
}

impl Table {
    pub fn lay_out(&self, width: usize) -> Vec<String> {
        let widths = self.column_widths(width);
        let mut lines = Vec::new();
        if self.heading.iter().any(|cell| !cell.is_empty()) {
            lines.extend(self.row(&self.heading, &widths));
            lines.push(widths.iter().map(|&width| "-".repeat(width)).collect::<Vec<_>>().join(COLUMN_GAP));
        }
        lines.extend(self.rows.iter().flat_map(|row| self.row(row, &widths)));
        lines
    }

    /// The widest columns give way until the table fits, but none gets narrower than its longest word.
    fn column_widths(&self, width: usize) -> Vec<usize> {
        let rows = || self.rows.iter().chain([&self.heading]);
        let measure = |column: usize| {
            let cells = || rows().filter_map(|row| row.get(column));
            let longest_word = cells().flat_map(|cell| cell.split_ascii_whitespace()).map(width_of).max();
            (cells().map(|cell| width_of(cell)).max().unwrap_or(0), longest_word.unwrap_or(0))
        };
        let mut columns: Vec<(usize, usize)> = (0..rows().map(Vec::len).max().unwrap_or(0)).map(measure).collect();
        let needed: usize = columns.iter().map(|&(width, _)| width + COLUMN_GAP.len()).sum();
        for _ in width + COLUMN_GAP.len()..needed {
            match columns.iter_mut().filter(|(width, least)| width > least).max() {
                Some((width, _)) => *width -= 1,
                None => break,
            }
        }
        columns.into_iter().map(|(width, _)| width).collect()
    }

    fn row(&self, cells: &[String], widths: &[usize]) -> Vec<String> {
        let wrapped: Vec<Vec<String>> = cells.iter().zip(widths).map(|(cell, &width)| wrap(cell, width)).collect();
        let line = |index: usize| {
            let parts = wrapped.iter().zip(widths).enumerate().map(|(column, (lines, &width))| {
                let text = lines.get(index).map_or("", String::as_str);
                match self.aligned_right.get(column) {
                    Some(true) => format!("{text:>width$}"),
                    _ => format!("{text:width$}"),
                }
            });
            parts.collect::<Vec<_>>().join(COLUMN_GAP)
        };
        (0..wrapped.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect()
    }
}

/// Names in as many columns as fit, to be read across.
pub fn columns(names: &[&str], width: usize) -> Vec<String> {
    let widest = names.iter().map(|name| width_of(name)).max().unwrap_or(0);
    let across = (width / (widest + COLUMN_GAP.len())).max(1);
    let line = |names: &[&str]| names.iter().map(|name| format!("{name:widest$}{COLUMN_GAP}")).collect();
    names.chunks(across).map(line).collect()
}
