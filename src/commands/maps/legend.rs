//! What the signs on a map mean. Only people get the legend: a client would take it for part of the map.

use super::draw;
use crate::commands::prelude::*;
use crate::config::Config;
use crate::rules::sensing::sight::{Picture, UNKNOWN};

const WIDTH: usize = 79;
const GAP: usize = 3;

/// Explains the signs that the picture has, and no others.
pub fn print(out: &mut Output, config: &Config, picture: &Picture) {
    let mut is_shown = [false; 256];
    picture.marks().for_each(|(_, sign)| is_shown[usize::from(sign)] = true);
    let signs = (0..=u8::MAX).filter(|&sign| is_shown[usize::from(sign)]);
    let mut column = 0;
    for sign in signs {
        let meaning = match (sign, config.tables.sector_by_letter(sign.into())) {
            (_, Some(sector_type)) => &sector_type.name,
            (UNKNOWN, _) => "foreign or unknown",
            (b'x' | b'X', _) => "mines",
            (b'A'..=b'Z', _) => "a unit",
            _ => "your note",
        };
        let width = 2 + meaning.len();
        if column > 0 && column + GAP + width > WIDTH {
            out.end_line();
            column = 0;
        }
        let gap = if column > 0 { GAP } else { 0 };
        draw::print_letter(out.spaces(gap), sign);
        out.letter(' ').text(meaning);
        column += gap + width;
    }
    if column > 0 {
        out.end_line();
    }
}
