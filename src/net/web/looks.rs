//! A line of output as a page gets it.

use anstyle::{AnsiColor, Color, Effects};
use serde::Serialize;

use crate::commands::{Line, LineKind, Look};
use crate::net::terminal::printable;

const COLOURS: [&str; 8] = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];
const EFFECTS: [(Effects, &str); 3] = [(Effects::BOLD, "bold"), (Effects::INVERT, "inverse"), (Effects::DIMMED, "dim")];

#[derive(Serialize)]
pub struct ShownLine {
    kind: &'static str,
    pub text: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    looks: Vec<Stretch>,
}

/// Text that stands out. Each kind begins with its start and end, in UTF-16 units.
#[derive(Serialize)]
#[serde(untagged)]
enum Stretch {
    Named(usize, usize, String),
    /// The word `paint`, the ink and the background.
    Painted(usize, usize, &'static str, String, String),
}

impl ShownLine {
    pub fn of(line: &Line) -> ShownLine {
        let (mut text, mut looks, mut end) = (String::new(), Vec::new(), 0);
        for (stretch, look) in line.stretches() {
            let (stretch, start) = (printable(stretch), end);
            end += stretch.encode_utf16().count();
            text += &stretch;
            looks.extend(look.map(|look| describe(start, end, look)));
        }
        let kind = match line.kind {
            LineKind::Prose => "prose",
            LineKind::Row => "row",
            LineKind::Heading => "heading",
        };
        ShownLine { kind, text, looks }
    }

    /// Roughly its size in a message.
    pub fn bytes(&self) -> usize {
        self.text.len() + 30 * (1 + self.looks.len())
    }
}

fn describe(start: usize, end: usize, look: Look) -> Stretch {
    let Look::Styled(style) = look else { return Stretch::Named(start, end, "highlight".to_owned()) };
    let style = style.0;
    let mut words = Vec::new();
    match (style.get_fg_color(), style.get_bg_color()) {
        (Some(Color::Ansi256(ink)), Some(Color::Ansi256(paper))) => {
            return Stretch::Painted(start, end, "paint", hex(ink.index()), hex(paper.index()));
        }
        (Some(Color::Ansi(AnsiColor::BrightBlack)), _) => words.push("grey"),
        (Some(Color::Ansi(ink)), _) => {
            words.extend(ink.is_bright().then_some("bright"));
            words.push(COLOURS[ink as usize % COLOURS.len()]);
        }
        _ => {}
    }
    words.extend(EFFECTS.iter().filter(|(effect, _)| style.get_effects().contains(*effect)).map(|(_, word)| word));
    Stretch::Named(start, end, words.join(" "))
}

/// One of a terminal's 256 colours, as CSS writes it: 16 basic ones, a cube of 6 by 6 by 6, and 24 greys.
fn hex(index: u8) -> String {
    let [red, green, blue] = match index {
        0..16 => [1, 2, 4].map(|bit| if index & bit == 0 { 0 } else { 205 } + index / 8 * 50),
        16..232 => [36, 6, 1].map(|place| (index - 16) / place % 6).map(|step| step * 40 + step.min(1) * 55),
        _ => [8 + (index - 232) * 10; 3],
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_terminals_colours_are_those_of_xterm() {
        let colours = [0, 15, 16, 67, 231, 232, 255].map(super::hex);
        assert_eq!(colours, ["#000000", "#ffffff", "#000000", "#5f87af", "#ffffff", "#080808", "#eeeeee"]);
    }
}
