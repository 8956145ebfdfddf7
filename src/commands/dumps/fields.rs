//! How `xdump` writes a record: fields with one space between them, and none inside.

use crate::commands::prelude::*;
use crate::world::columns::{Column, Value};

const SIGNIFICANT_DIGITS: i32 = 6;
/// A fraction with a lower power of ten than this is written with an exponent.
const LOWEST_PLAIN_EXPONENT: i32 = -4;

/// Writes a record's fields, without the line end.
pub fn record<R: 'static>(out: &mut Output, columns: &[&Column<R>], row: &R, viewer: &Viewer) {
    out.is_dump = true;
    let mut is_first = true;
    for column in columns {
        column.visit_own(row, viewer, |value| match *value {
            // Most fields are one digit, and the call below would take longer than writing it.
            Value::Whole(digit @ 0..=9) if !is_first => _ = out.letter(' ').letter(b'0' + digit as u8),
            _ => field(out, value, &mut is_first),
        });
    }
}

fn field(out: &mut Output, value: &Value, is_first: &mut bool) {
    if !matches!(value, Value::List(_)) && !std::mem::take(is_first) {
        out.letter(' ');
    }
    match value {
        Value::Whole(number) => _ = out.number(*number, 0),
        Value::Real(number) => _ = out.text(&real(*number)),
        Value::Text(text) => quoted(out, text),
        Value::List(entries) => entries.iter().for_each(|entry| field(out, entry, is_first)),
    }
}

/// Writes a fraction as C's `%#g` does, which clients were written against.
fn real(number: f64) -> String {
    // Rounding may carry into the next power of ten, so the exponent is read from the rounded figure.
    let rounded = format!("{number:.*e}", SIGNIFICANT_DIGITS as usize - 1);
    let Some((digits, Ok(exponent))) = rounded.split_once('e').map(|(digits, power)| (digits, power.parse())) else {
        return rounded;
    };
    if (LOWEST_PLAIN_EXPONENT..SIGNIFICANT_DIGITS).contains(&exponent) {
        let decimals = (SIGNIFICANT_DIGITS - 1 - exponent) as usize;
        format!("{number:.decimals$}{}", if decimals == 0 { "." } else { "" })
    } else {
        format!("{digits}e{exponent:+03}")
    }
}

fn quoted(out: &mut Output, text: &str) {
    out.letter('"');
    for byte in text.bytes() {
        if byte.is_ascii_graphic() && byte != b'"' && byte != b'\\' {
            out.letter(byte);
        } else {
            out.format(format_args!("\\{byte:03o}"));
        }
    }
    out.letter('"');
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_fraction_has_six_significant_digits_and_always_a_point() {
        for (number, written) in [
            (0.0, "0.00000"),
            (294.41, "294.410"),
            (0.0012, "0.00120000"),
            (-0.0833333, "-0.0833333"),
            (0.0001, "0.000100000"),
            (0.00001, "1.00000e-05"),
            (9.999_999, "10.0000"),
            (600_000.0, "600000."),
            (999_999.7, "1.00000e+06"),
            (1e100, "1.00000e+100"),
        ] {
            assert_eq!(super::real(number), written);
        }
    }
}
