//! What the signs on a map mean. Only people get the legend: a client would take it for part of the map.

use super::draw;
use super::owners::Owners;
use crate::commands::prelude::*;
use crate::config::Config;
use crate::rules::sensing::sight::{Picture, UNKNOWN};

const GAP: usize = 3;

/// Explains the signs that the picture has, and no others, and then the colours of its owners.
pub fn print(out: &mut Output, config: &Config, picture: &Picture, owners: Option<&Owners>) {
    let mut is_shown = [false; 256];
    picture.marks().for_each(|(_, sign)| is_shown[usize::from(sign)] = true);
    let signs = (0..=u8::MAX).filter(|&sign| is_shown[usize::from(sign)]);
    let meaning = |sign: u8| match (sign, config.tables.sector_by_letter(sign.into())) {
        (_, Some(sector_type)) => sector_type.name.as_str(),
        (UNKNOWN, _) => "foreign or unknown",
        (b'x' | b'X', _) => "mines",
        (b'A'..=b'Z', _) => "a unit",
        _ => "your note",
    };
    print_entries(out, signs.map(|sign| (sign, meaning(sign))), draw::print_letter);
    print_colours(out, owners);
}

/// Says which owner has which colour.
pub fn print_colours(out: &mut Output, owners: Option<&Owners>) {
    let colours = owners.iter().flat_map(|owners| &owners.key).map(|(name, style)| (*style, name.as_str()));
    print_entries(out, colours, |out, style| _ = out.styled(style, ' '));
}

/// Prints each sign, which is one column wide, with its meaning, in as many lines as they take.
fn print_entries<'a, S>(out: &mut Output, entries: impl Iterator<Item = (S, &'a str)>, print_sign: fn(&mut Output, S)) {
    let mut column = 0;
    for (sign, meaning) in entries {
        let width = 2 + meaning.len();
        if column > 0 && column + GAP + width > out.window().text_width() {
            out.end_line();
            column = 0;
        }
        let gap = if column > 0 { GAP } else { 0 };
        print_sign(out.spaces(gap), sign);
        out.letter(' ').text(meaning);
        column += gap + width;
    }
    if column > 0 {
        out.end_line();
    }
}
