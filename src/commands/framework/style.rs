//! The colours that output can have.

use anstyle::{Ansi256Color, AnsiColor, Color};

/// A colour or weight for text. Each transport shows it in its own way, or not at all.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style(pub anstyle::Style);

impl Style {
    pub const BOLD: Style = Style(anstyle::Style::new().bold());
    pub const INVERSE: Style = Style(anstyle::Style::new().invert());
    pub const RED: Style = Style::ink(AnsiColor::Red);
    pub const GREEN: Style = Style::ink(AnsiColor::Green);
    pub const YELLOW: Style = Style::ink(AnsiColor::Yellow);
    pub const BLUE: Style = Style::ink(AnsiColor::Blue);
    pub const MAGENTA: Style = Style::ink(AnsiColor::Magenta);
    pub const CYAN: Style = Style::ink(AnsiColor::Cyan);
    pub const WHITE: Style = Style::ink(AnsiColor::White);
    pub const GREY: Style = Style::ink(AnsiColor::BrightBlack);
    pub const BRIGHT_BLUE: Style = Style::ink(AnsiColor::BrightBlue);

    const fn ink(colour: AnsiColor) -> Style {
        Style(colour.on_default())
    }

    /// Ink on a background, each by its number among a terminal's 256 colours.
    pub const fn indexed(ink: u8, background: u8) -> Style {
        let ink = Color::Ansi256(Ansi256Color(ink));
        let background = Color::Ansi256(Ansi256Color(background));
        Style(anstyle::Style::new().fg_color(Some(ink)).bg_color(Some(background)))
    }

    pub const fn bold(self) -> Style {
        Style(self.0.bold())
    }
}
