//! Fitting tables to a narrow window: their columns come in strips, one below another, each led by the first column.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::{Kind, Line, Output, WIDTH, Window, wrap};

const FOLD_INDENT: usize = 2;

/// Cuts the tables of one command's output, which may come in several parts.
#[derive(Default)]
pub struct Strips {
    /// The heading of a table that the last part ended in.
    open_heading: Output,
}

impl Strips {
    /// The output with each table that is too wide cut into strips. A table is a heading and the rows that follow it.
    pub fn fit(&mut self, output: Output, window: Window) -> Output {
        let Some(columns) = window.columns else { return output };
        let earlier_heading = std::mem::take(&mut self.open_heading);
        let lines: Vec<Line> = earlier_heading.lines().chain(output.lines()).collect();
        let mut already_shown = earlier_heading.lines().count();
        let mut fitted = Output::default();
        let is_same_table = |above: &Line, below: &Line| match (above.kind, below.kind) {
            (Kind::Heading, Kind::Heading | Kind::Row) | (Kind::Row, Kind::Row) => !below.text.is_empty(),
            _ => false,
        };
        for table in lines.chunk_by(is_same_table) {
            match cuts(table, columns) {
                Some((key_width, strips)) => print_strips(&mut fitted, table, key_width, &strips),
                None => table.iter().skip(already_shown).for_each(|line| fold(&mut fitted, line, columns)),
            }
            already_shown = 0;
            self.open_heading.clear();
            for line in table.iter().filter(|line| line.kind == Kind::Heading) {
                self.open_heading.push_line(line);
            }
        }
        fitted
    }
}

/// The width of a table's first column, and the bytes of each strip. `None` if it fits, or cannot be cut cleanly.
fn cuts(table: &[Line], columns: usize) -> Option<(usize, Vec<Range<usize>>)> {
    let width = table.iter().map(|line| line.text.trim_end().len()).max()?;
    let rows = || table.iter().filter(|line| line.kind == Kind::Row);
    if width <= columns || table[0].kind != Kind::Heading || !table.iter().all(|line| line.text.is_ascii()) {
        return None;
    }
    let is_blank = |line: &Line, byte: usize| line.text.as_bytes().get(byte).is_none_or(|&letter| letter == b' ');
    // A cut goes before a blank, or after one, in every line.
    let is_cut = |line: &Line, byte: usize| is_blank(line, byte) || is_blank(line, byte - 1);
    let gaps: Vec<usize> = (1..width).filter(|&byte| table.iter().all(|line| is_cut(line, byte))).collect();
    let key_start = (0..width).find(|&byte| rows().any(|line| !is_blank(line, byte)))?;
    let key_width = (key_start..width).find(|&byte| rows().all(|line| is_blank(line, byte)))?;
    let key_width = gaps.iter().copied().find(|&gap| gap >= key_width)?;
    let (mut strips, mut start) = (Vec::new(), key_width);
    while start < width {
        let most = start + columns.checked_sub(key_width + 1)?;
        let end = if width <= most { width } else { gaps.iter().copied().rfind(|&gap| gap > start && gap <= most)? };
        strips.push(start..end);
        start = end;
    }
    Some((key_width, strips))
}

/// Copies a line. If it was laid out for a usual screen and this one is narrower, it goes on below, indented.
fn fold(out: &mut Output, line: &Line, columns: usize) {
    let text = line.text.trim_end();
    let indent = text.len() - text.trim_start().len();
    let room = columns.saturating_sub(indent + FOLD_INDENT);
    if line.is_prose() || !(columns + 1..=WIDTH + 1).contains(&text.width()) || room < columns / 2 {
        return out.push_line(line);
    }
    let mut start = indent;
    for (number, row) in wrap(&text[indent..], room).iter().enumerate() {
        start += text[start..].find(&**row).unwrap_or(0);
        out.spaces(indent + if number == 0 { 0 } else { FOLD_INDENT }).push_part(line, start..start + row.len());
        out.end_line_as(line.kind);
        start += row.len();
    }
}

fn print_strips(out: &mut Output, table: &[Line], key_width: usize, strips: &[Range<usize>]) {
    for (number, strip) in strips.iter().enumerate() {
        if number > 0 {
            out.end_line_as(Kind::Prose);
        }
        for line in table {
            out.push_part(line, 0..key_width);
            if number > 0 && line.text.len() > strip.start {
                out.letter(' ');
            }
            out.push_part(line, strip.clone());
            out.end_line_as(line.kind);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::commands::framework::{heading, row, say};

    fn fitted(parts: [Output; 2], columns: u32) -> Vec<String> {
        let mut strips = Strips::default();
        let parts = parts.map(|part| strips.fit(part, Window::new(columns, 0)));
        parts.iter().flat_map(Output::lines).map(|line| line.text.to_owned()).collect()
    }

    fn table() -> [Output; 2] {
        let [mut first, mut second] = [Output::default(), Output::default()];
        heading!(first, " sect  civilians military  food");
        row!(first, " 0,0         100       25  1000");
        row!(second, "-2,10          7        0    50");
        say!(second, "2 sectors");
        [first, second]
    }

    #[test]
    fn a_wide_table_is_cut_between_columns_and_each_strip_has_the_first() {
        let expected = [
            " sect  civilians ",
            " 0,0         100 ",
            "",
            " sect military  food",
            " 0,0        25  1000",
            " sect  civilians ",
            "-2,10          7 ",
            "",
            " sect military  food",
            "-2,10        0    50",
            "2 sectors",
        ];
        assert_eq!(fitted(table(), 22), expected);
    }

    #[test]
    fn a_wide_line_without_a_heading_is_folded_between_words() {
        let mut line = Output::default();
        row!(line, " Max population:   1000, and safe up to 769");
        assert_eq!(fitted([line, Output::default()], 30), [" Max population:   1000, and", "   safe up to 769"]);
    }

    #[test]
    fn a_table_that_fits_is_left_alone() {
        let whole: Vec<String> = table().iter().flat_map(Output::lines).map(|line| line.text.to_owned()).collect();
        assert_eq!(fitted(table(), 31), whole);
    }
}
