//! Which characters may be typed where. Orders, names and passwords are plain ASCII. Free text, such as a letter, is in
//! any script, but has nothing that its reader cannot see.

use std::fmt;

use unicode_width::UnicodeWidthChar;

/// The black flag, which tags turn into that of a region such as Scotland.
const FLAG: char = '\u{1f3f4}';
/// The most tags in a flag, its closing tag included.
const MAX_TAGS: usize = 8;
/// The most joiners and variation selectors in a row that any script or emoji needs.
const MAX_JOINERS: usize = 2;

/// Names a character so that any terminal can show which is meant: `"−" (U+2212)`, or `an invisible character (U+200B)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Named(pub char);

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            char::REPLACEMENT_CHARACTER => f.write_str("a byte that is not UTF-8")?,
            letter if letter.is_control() => f.write_str("a control character")?,
            letter if is_invisible(letter) => f.write_str("an invisible character")?,
            letter if letter.is_whitespace() => f.write_str("a special space")?,
            letter if letter.width() == Some(0) => f.write_str("an accent")?,
            letter => write!(f, "\"{letter}\"")?,
        }
        write!(f, " (U+{:04X})", u32::from(self.0))
    }
}

impl Named {
    /// What to type in the character's place, as a sentence.
    pub fn remedy(self) -> String {
        let meant = match self.0 {
            '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
            '\u{2018}' | '\u{2019}' => Some('\''),
            '\u{201c}'..='\u{201e}' => Some('"'),
            // The full-width forms are in the order of ASCII.
            wide @ '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(wide) - 0xff01 + u32::from('!')),
            _ => None,
        };
        match meant {
            Some(meant) => format!("Type a plain {meant} in its place."),
            None if self.0 == char::REPLACEMENT_CHARACTER => {
                "Set your terminal or client to UTF-8, or type it again in ASCII.".to_owned()
            }
            None if is_invisible(self.0) => "Type it again, rather than pasting it.".to_owned(),
            None if self.0.is_whitespace() => "Type a plain space in its place.".to_owned(),
            None => "Use plain ASCII letters, digits and signs.".to_owned(),
        }
    }
}

/// The first character that an order cannot have: one that is neither printable ASCII nor a tab.
pub fn first_not_plain(text: &str) -> Option<Named> {
    text.chars().find(|letter| !matches!(letter, ' '..='~' | '\t')).map(Named)
}

/// The mark that stands in a line for bytes that were not UTF-8, if it has one. Not even free text can.
pub fn first_undecoded(text: &str) -> Option<Named> {
    text.contains(char::REPLACEMENT_CHARACTER).then_some(Named(char::REPLACEMENT_CHARACTER))
}

/// Whether every Empire client can send a name or password at login. Some put it in double quotes and some do not, and
/// only some send more than ASCII. `what` is the subject of the error's sentence.
pub fn check_sendable(what: &str, text: &str) -> Result<(), String> {
    let culprit = match text.chars().find(|&letter| !letter.is_ascii_graphic() || letter == '"') {
        None => return Ok(()),
        Some(' ') => "a space".to_owned(),
        Some('"') => "a double quote".to_owned(),
        Some(letter) => Named(letter).to_string(),
    };
    Err(format!(
        "{what} cannot have {culprit}: some clients could not send it. Use plain ASCII letters, digits and signs."
    ))
}

/// Whether a character shows nothing itself. These are the controls but for tab, the separators of lines, and what
/// Unicode calls default ignorable, which includes all that changes the direction of text.
pub fn is_invisible(letter: char) -> bool {
    (letter.is_control() && letter != '\t')
        || matches!(letter,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
            | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}'
            | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fffb}'
            | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

/// Whether an invisible character is part of how `base` is written. `run` counts the invisible ones between the two.
fn shapes(base: char, run: usize, letter: char) -> bool {
    match letter {
        '\u{e0020}'..='\u{e007f}' => base == FLAG && run < MAX_TAGS,
        // Thai, Lao, Burmese and Khmer have no spaces, and part their words with this.
        '\u{200b}' => {
            run == 0 && matches!(base, '\u{e00}'..='\u{eff}' | '\u{1000}'..='\u{109f}' | '\u{1780}'..='\u{17ff}')
        }
        // The emoji of a key begins with the key's own character.
        '\u{fe0f}' if base.is_ascii() => run == 0 && matches!(base, '0'..='9' | '#' | '*'),
        '\u{200c}' | '\u{200d}' | '\u{180b}'..='\u{180f}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}' => {
            !base.is_ascii() && run < MAX_JOINERS
        }
        _ => false,
    }
}

/// One line of free text without what could disguise it, and the first character that was left out.
///
/// Accents, and the joiners and selectors that scripts and emoji are written with, stay where they follow a character
/// that they can belong to.
pub fn visible(line: &str) -> (String, Option<Named>) {
    let mut kept = String::with_capacity(line.len());
    let mut left_out = None;
    let mut base = None;
    let mut run = 0;
    for letter in line.chars() {
        let is_hidden = is_invisible(letter);
        let stays = match base {
            Some(base) => !is_hidden || shapes(base, run, letter),
            None => !is_hidden && letter.width() != Some(0),
        };
        if !stays {
            left_out = left_out.or(Some(Named(letter)));
            continue;
        }
        kept.push(letter);
        if is_hidden {
            run += 1;
        } else {
            base = Some(letter).filter(|letter| !letter.is_whitespace());
            run = 0;
        }
    }
    (kept, left_out)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_that_unicode_calls_ignorable_or_a_control_of_direction_is_invisible() {
        let hidden = regex::Regex::new(r"[\p{Default_Ignorable_Code_Point}\p{Bidi_Control}\p{Zl}\p{Zp}]").unwrap();
        let all: String = ('\0'..=char::MAX).collect();
        let found: Vec<char> = hidden.find_iter(&all).flat_map(|found| found.as_str().chars()).collect();
        assert!(found.len() > 4000);
        assert!(found.into_iter().all(is_invisible));
    }

    #[test]
    fn an_accent_or_a_joiner_needs_something_to_belong_to() {
        assert_eq!(visible("\u{301}> a \u{200d}\u{301}> b\u{200d}c"), ("> a > bc".to_owned(), Some(Named('\u{301}'))));
        assert_eq!(visible(&format!("\u{e9}{}", "\u{200d}".repeat(9))).0, "\u{e9}\u{200d}\u{200d}");
    }
}
