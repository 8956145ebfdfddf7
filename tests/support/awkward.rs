//! One set of awkward inputs, for every place that takes text.

/// Characters that can be seen but are not ASCII. Most come from a word processor or another keyboard, and pass for
/// one that is.
pub const FOREIGN: [char; 12] = [
    '\u{2212}',  // minus sign
    '\u{2013}',  // en dash
    '\u{a0}',    // no-break space
    '\u{3000}',  // ideographic space
    '\u{201c}',  // opening double quote
    '\u{2019}',  // apostrophe
    '\u{ff12}',  // full-width 2
    '\u{663}',   // Arabic-Indic 3
    '\u{41e}',   // Cyrillic O
    '\u{d6}',    // O with diaeresis
    '\u{fffd}',  // what is left of a byte that was not UTF-8
    '\u{1f600}', // an emoji
];

/// Characters that cannot be seen, or that change the direction or the line of what follows.
pub const INVISIBLE: [char; 14] = [
    '\u{200b}',  // zero-width space
    '\u{200d}',  // zero-width joiner
    '\u{2060}',  // word joiner
    '\u{feff}',  // byte-order mark
    '\u{ad}',    // soft hyphen
    '\u{34f}',   // grapheme joiner
    '\u{3164}',  // Hangul filler
    '\u{e0041}', // tag letter
    '\u{200f}',  // right-to-left mark
    '\u{202e}',  // right-to-left override
    '\u{2067}',  // right-to-left isolate
    '\u{2028}',  // line separator
    '\u{85}',    // next line
    '\u{9b}',    // the start of a terminal's command
];

/// Control characters of ASCII that are no editing key.
pub const CONTROLS: [char; 3] = ['\u{1}', '\u{7}', '\u{e}'];

/// Real writing, which must reach its reader as it is. Each has at most 23 characters, and so fits a ship's name.
pub const WRITING: [&str; 12] = [
    "Übung für Zoë",
    "cafe\u{301}\u{a0}!",
    "Привет, мир",
    "你好，世界",
    "שלום עולם",
    "می\u{200c}خواهم",
    "क्\u{200d}ष नमस्ते",
    "ภาษา\u{200b}ไทย",
    "👩\u{200d}👩\u{200d}👧 👍🏽",
    "❤\u{fe0f}\u{200d}🔥 1\u{fe0f}\u{20e3}",
    "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f} 🇳🇴",
    "葛\u{e0100}城",
];

/// Plain ASCII that means something to a formatter, a shell, SQL, a file system or the protocol, and must stay text.
pub const SYNTAX: [&str; 8] = ["a%s%n{0}", "a\\040\\", "a';--", "a$(b)`c`", "a/../b", "a?b>c|d", "a*~#", "a=b&c:d"];

/// Words that begin as a number and mean another one, or none.
pub const FALSE_NUMBERS: [&str; 9] = ["1e3", "1,000", "1_000", "1.000.000", "0x10", "10k", "1O0", "5-3", "--5"];

/// Numbers that overflow 16, 32, 64 and 128 bits.
pub const HUGE_NUMBERS: [&str; 4] =
    ["65537", "4294967297", "18446744073709551617", "340282366920938463463374607431768211457"];

/// Every character of [`FOREIGN`], [`INVISIBLE`] and [`CONTROLS`].
pub fn characters() -> impl Iterator<Item = char> {
    FOREIGN.into_iter().chain(INVISIBLE).chain(CONTROLS)
}

/// How a message names a character, as in `U+2212`.
pub fn code_point(letter: char) -> String {
    format!("U+{:04X}", u32::from(letter))
}
