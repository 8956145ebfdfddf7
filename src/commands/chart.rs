//! Gauges and charts, drawn in plain ASCII and coloured where the player has colour.

use std::ops::Range;

use crate::commands::framework::{Style, Window};
use crate::commands::prelude::*;
use crate::weather::calendar::{Date, TICKS_PER_DAY, TICKS_PER_HOUR};
use crate::world::Tick;

/// How many columns a chart has, if the window has room.
const MOST_COLUMNS: usize = 72;
/// Room for the scale, to the left of a chart's upright axis.
pub const MARGIN: usize = 6;
/// The full width of a chart with its scale. It fits an 80-column terminal, short of the column that makes some wrap.
pub const SCREEN_WIDTH: usize = MARGIN + 1 + MOST_COLUMNS;
/// Room for a label on the time axis, and a gap after it.
const LABEL_WIDTH: i64 = 8;
/// The top cell of a column, by how many thirds of it are filled.
const THIRDS: [char; 4] = [' ', '_', '=', '#'];
pub const FAINT: Style = Style::GREY;

/// Prints a heading that fills `width`: `-- Title ------`.
pub fn print_heading(out: &mut Output, title: &str, width: usize) {
    out.styled(FAINT, "-- ").styled(Style::BOLD, title);
    out.styled(FAINT, format_args!(" {}", "-".repeat(width.saturating_sub(title.len() + 4))));
}

/// Prints a gauge of `width` cells: `[#####.......]`. Only a share of 0 leaves it empty.
pub fn print_gauge(out: &mut Output, share: f64, width: usize, style: Style) {
    let filled = ((share * width as f64).round() as usize).clamp((share > 0.0).into(), width);
    out.letter('[').styled(style, "#".repeat(filled)).styled(FAINT, ".".repeat(width - filled)).letter(']');
}

/// How many columns a chart has room for, beside its scale.
pub fn columns_in(window: Window) -> usize {
    (window.text_width() - MARGIN - 1).min(MOST_COLUMNS)
}

/// The stretch of time that charts cover, from left to right.
#[derive(Clone, Copy)]
pub struct Period {
    pub start: Tick,
    pub hours: i64,
    /// How many columns each chart has.
    across: usize,
}

impl Period {
    pub fn new(start: Tick, hours: i64, window: Window) -> Period {
        Period { start, hours, across: columns_in(window) }
    }

    /// The width of a chart with its scale.
    pub fn width(self) -> usize {
        MARGIN + 1 + self.across
    }

    pub fn ticks(self) -> Range<Tick> {
        self.start..self.start + self.hours * TICKS_PER_HOUR
    }

    /// The ticks of each column. In a short period several columns show the same one.
    pub fn columns(self) -> impl Iterator<Item = Range<Tick>> {
        let edge = move |column: usize| self.start + self.hours * TICKS_PER_HOUR * column as Tick / self.across as Tick;
        (0..self.across).map(move |column| edge(column)..edge(column + 1).max(edge(column) + 1))
    }

    /// Prints the time axis, which marks round hours and gives midnight its date.
    pub fn print_axis(self, out: &mut Output) {
        let least = (self.hours * LABEL_WIDTH + self.across as i64 - 1) / self.across as i64;
        let hours_apart = [1, 2, 3, 6, 12].into_iter().find(|&hours| hours >= least).unwrap_or((least + 23) / 24 * 24);
        let (mut line, mut labels) = (vec![b'-'; self.across], String::new());
        for tick in self.ticks().filter(|tick| tick % (hours_apart * TICKS_PER_HOUR) == 0) {
            let column = ((tick - self.start) * self.across as Tick / (self.hours * TICKS_PER_HOUR)) as usize;
            let date = Date::of(tick);
            let label = match tick % TICKS_PER_DAY {
                0 => format!("{:.3} {}", date.month_name(), date.day),
                _ => format!("{:02}:00", date.hour),
            };
            line[column] = b'+';
            let start = MARGIN + 1 + column - label.len() / 2;
            if start + label.len() <= self.width() {
                labels = format!("{labels:start$}{label}");
            }
        }
        out.spaces(MARGIN).styled(FAINT, format_args!("+{}", String::from_utf8_lossy(&line))).end_line();
        row!(out, "{labels}");
    }
}

/// What a chart shows behind its columns.
pub enum Backdrop<'a> {
    None,
    /// Dots up to these values.
    Ceiling(&'a [f64]),
    /// A line at this value. Columns that fall short of it are red.
    Target(f64),
}

pub struct Chart<'a> {
    /// A value for each column.
    pub values: &'a [f64],
    pub backdrop: Backdrop<'a>,
    pub rows: usize,
    pub style: Style,
}

impl Chart<'_> {
    pub fn print(&self, out: &mut Output) {
        let behind = match &self.backdrop {
            Backdrop::None => &[][..],
            Backdrop::Ceiling(values) => values,
            Backdrop::Target(value) => std::slice::from_ref(value),
        };
        let highest = self.values.iter().chain(behind).copied().fold(0.0, f64::max);
        // What is too little to show need not fit.
        let step = round_step(highest / (self.rows as f64 + 0.5 / 3.0));
        for row in (0..self.rows).rev() {
            let top = (step * (row + 1) as f64 * 10.0).round() / 10.0;
            out.format(format_args!("{top:>width$} ", width = MARGIN - 1)).styled(FAINT, '|');
            let mut cells: Vec<(char, Style)> =
                (0..self.values.len()).map(|column| self.cell(column, row, step)).collect();
            cells.truncate(cells.iter().rposition(|&(letter, _)| letter != ' ').map_or(0, |last| last + 1));
            for run in cells.chunk_by(|left, right| left.1 == right.1) {
                out.styled(run[0].1, String::from_iter(run.iter().map(|&(letter, _)| letter)));
            }
            out.end_line();
        }
    }

    fn cell(&self, column: usize, row: usize, step: f64) -> (char, Style) {
        let thirds = |value: f64| ((value / step - row as f64) * 3.0).round().clamp(0.0, 3.0) as usize;
        let value = self.values[column];
        match self.backdrop {
            Backdrop::Ceiling(values) if thirds(value) == 0 && thirds(values[column]) > 1 => ('.', FAINT),
            Backdrop::Target(target) if value < target && thirds(value) > 0 => (THIRDS[thirds(value)], Style::RED),
            Backdrop::Target(target) if value < target && (target / step).ceil() as usize == row + 1 => {
                ('-', Style::BOLD)
            }
            _ => (THIRDS[thirds(value)], self.style),
        }
    }
}

/// The least round figure that is no smaller than `least`.
fn round_step(least: f64) -> f64 {
    let magnitude = 10_f64.powf(least.max(1.0).log10().floor());
    let candidates = [1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0].map(|figure| figure * magnitude);
    candidates.into_iter().find(|&step| step >= least).unwrap_or(10.0 * magnitude)
}
