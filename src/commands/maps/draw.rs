//! Printing pictures of the map. Clients parse the layouts.

use std::ops::Range;

use crate::commands::framework::{Style, Window};
use crate::commands::prelude::*;
use crate::rules::sensing::sight::{BLANK, Glimpse, Picture};
use crate::world::Rectangle;

/// The least width of a world in which an x can have three digits.
const WIDTH_FOR_HUNDREDS: i32 = 200;

/// Prints one sector's character, coloured by what it stands for.
pub fn print_letter(out: &mut Output, letter: u8) {
    if !out.has_colour() || letter == BLANK {
        out.letter(letter);
        return;
    }
    let style = match letter {
        b'.' => Style::BLUE,
        b'-' | b'~' => Style::GREEN,
        b'^' => Style::YELLOW,
        b'?' | b'\\' | b'x' | b'X' => Style::RED,
        b'A'..=b'Z' | b'0' | b'$' => Style::MAGENTA,
        _ => Style::BOLD,
    };
    out.styled(style, char::from(letter));
}

/// Prints the digits of each x, to be read downwards. `gap` goes before every character.
pub fn print_ruler(out: &mut Output, viewer: &Viewer, rectangle: Rectangle, indent: usize, gap: &str) {
    let (west, world_width) = (viewer.coord(rectangle.corner).x, rectangle.grid.width);
    let x_at = |column: i32| if west + column < world_width / 2 { west + column } else { west + column - world_width };
    let east = x_at(rectangle.width - 1);
    let width = rectangle.width;
    let has_hundreds = world_width >= WIDTH_FOR_HUNDREDS && (west + width > 100 || east - width < -100);
    let digit = |x: i32, unit: i32| if x < 0 && x > -unit { b'-' } else { b'0' + (x.abs() / unit % 10) as u8 };
    let columns: Vec<[u8; 3]> = (0..width).map(x_at).map(|x| [digit(x, 100), digit(x, 10), digit(x, 1)]).collect();
    for line in usize::from(!has_hundreds)..3 {
        out.spaces(indent);
        for digits in &columns {
            if !gap.is_empty() {
                out.text(gap);
            }
            out.letter(digits[line]);
        }
        out.end_line();
    }
}

/// Cuts a map's area into strips that fit the window, west to east. `frame` is the width of what stands beside a row,
/// and `cell` that of each x. Where the window's width is not known, there is one strip.
pub fn strips(window: Window, area: Rectangle, frame: usize, cell: usize) -> Vec<Rectangle> {
    let fitting = window.columns.map_or(area.width, |columns| (columns.saturating_sub(frame) / cell) as i32);
    if area.width <= fitting {
        return vec![area];
    }
    let width = (fitting & !1).max(2);
    let strip = |west: i32| Rectangle {
        corner: area.grid.offset(area.corner, west, 0),
        width: width.min(area.width - west),
        ..area
    };
    (0..area.width).step_by(width as usize).map(strip).collect()
}

/// Which characters of each of an area's rows a strip of it has.
pub fn columns_of(area: Rectangle, strip: Rectangle) -> Range<usize> {
    let (_, west) = area.locate(strip.corner).unwrap_or_default();
    west as usize..(west + strip.width) as usize
}

/// Prints a picture's rows without rulers, as radar shows them.
pub fn print_picture(out: &mut Output, picture: &Picture) {
    for (number, strip) in strips(out.window(), picture.rectangle, 0, 1).into_iter().enumerate() {
        if number > 0 {
            say!(out, "Further east:");
        }
        for letters in picture.rows() {
            print_row(out, &letters[columns_of(picture.rectangle, strip)]);
        }
    }
}

pub fn print_row(out: &mut Output, letters: &[u8]) {
    print_letters(out, letters);
    out.end_line();
}

pub fn print_letters(out: &mut Output, letters: &[u8]) {
    match std::str::from_utf8(letters) {
        Ok(plain) if !out.has_colour() => _ = out.text(plain),
        _ => {
            for &letter in letters {
                print_letter(out, letter);
            }
        }
    }
}

/// Prints a sector among its neighbours in three lines, with a text after each of the first two.
pub fn print_glimpse(out: &mut Output, glimpse: Glimpse, first: &str, second: &str) {
    let [here, up_right, right, down_right, down_left, left, up_left] = glimpse.0;
    let rows: [(usize, &[u8], &str); 3] =
        [(3, &[up_left, up_right], first), (2, &[left, here, right], second), (3, &[down_left, down_right], "")];
    for (indent, letters, text) in rows {
        out.spaces(indent);
        for &letter in letters {
            print_letter(out.letter(' '), letter);
        }
        out.text(text).end_line();
    }
}
