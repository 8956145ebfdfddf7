//! Text for the other end, turned into bytes.

use std::borrow::Cow;

use crate::commands::{HIGHLIGHT_OFF, HIGHLIGHT_ON};

/// Lafe drops the connection at a line of more than 2000 bytes. This leaves room for the id and the highlighting.
pub const MAX_TEXT_BYTES: usize = 1990;
const PROSE_WIDTH: usize = 79;
const BELL: char = '\x07';
const ESCAPE: char = '\x1b';

/// The character that begins each line to a client.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub enum Id {
    Ok = b'0',
    Data = b'1',
    Init = b'2',
    Exit = b'3',
    Question = b'4',
    Prompt = b'6',
    Redirect = b'8',
    Pipe = b'9',
    Error = b'a',
    BadCommand = b'b',
    Execute = b'c',
    Flash = b'd',
    Inform = b'e',
}

/// One line to a client. If it is too long, output runs on in further lines, and anything else is cut short.
pub fn client_line(out: &mut Vec<u8>, id: Id, text: &str, is_utf8: bool) {
    out.extend([id as u8, b' ']);
    // Folding, unlike `all`, has no early exit, which lets the compiler test many bytes at once.
    if text.len() <= MAX_TEXT_BYTES && text.bytes().fold(true, |plain, byte| plain & (b' '..=b'~').contains(&byte)) {
        out.extend_from_slice(text.as_bytes());
        return out.push(b'\n');
    }
    let (mut start, mut is_highlighted, mut in_run) = (out.len(), false, false);
    for letter in text.chars() {
        if letter == HIGHLIGHT_ON || letter == HIGHLIGHT_OFF {
            is_highlighted = letter == HIGHLIGHT_ON;
        }
        if letter.is_control() && letter != '\t' && letter != BELL {
            continue;
        }
        if out.len() - start >= MAX_TEXT_BYTES {
            if !matches!(id, Id::Data | Id::Flash) {
                break;
            }
            out.extend(std::mem::take(&mut in_run).then_some(HIGHLIGHT_OFF as u8));
            out.extend([b'\n', id as u8, b' ']);
            start = out.len();
        }
        if !is_utf8 {
            out.push(u8::try_from(letter).ok().filter(u8::is_ascii).unwrap_or(b'?') | u8::from(is_highlighted) << 7);
            continue;
        }
        if std::mem::replace(&mut in_run, is_highlighted) != is_highlighted {
            out.push(if is_highlighted { HIGHLIGHT_ON } else { HIGHLIGHT_OFF } as u8);
        }
        out.extend(letter.encode_utf8(&mut [0; 4]).bytes());
    }
    out.extend(in_run.then_some(HIGHLIGHT_OFF as u8));
    out.push(b'\n');
}

/// Text for a person. The only escape sequences in it are the server's own colours: none survives in a player's text.
pub fn person_text(out: &mut Vec<u8>, text: &str, is_telnet: bool) {
    for letter in text.chars() {
        match letter {
            '\n' if is_telnet => out.extend(b"\r\n"),
            '\n' | '\t' | BELL | ESCAPE => out.push(letter as u8),
            _ if letter.is_control() => {}
            _ => out.extend(letter.encode_utf8(&mut [0; 4]).bytes()),
        }
    }
}

/// Breaks sentences that are too long for a terminal at their spaces. Tables and maps, which end in no full stop, are left alone.
pub fn wrap_prose(line: &str) -> Cow<'_, str> {
    let is_prose = line.ends_with('.') && !line.ends_with(" .") && !line.starts_with(' ') && !line.contains(ESCAPE);
    if line.len() <= PROSE_WIDTH || !is_prose {
        return line.into();
    }
    let (mut wrapped, mut column) = (String::new(), 0);
    for word in line.split(' ') {
        let width = word.chars().count();
        if column > 0 {
            // A line that began with `>` would pass for a mail header.
            let fits = column + 1 + width <= PROSE_WIDTH || word.starts_with('>') || word.is_empty();
            wrapped.push(if fits { ' ' } else { '\n' });
            column = if fits { column + 1 } else { 0 };
        }
        wrapped.push_str(word);
        column += width;
    }
    wrapped.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn encode(text: &str, is_utf8: bool) -> Vec<u8> {
        let mut out = Vec::new();
        client_line(&mut out, Id::Data, text, is_utf8);
        out
    }

    #[test]
    fn highlighting_is_the_top_bit_or_a_closed_run() {
        assert_eq!(encode(". \x0ec\x0f \u{e9}", false), b"1 . \xe3 ?\n");
        assert_eq!(encode("\x0ea\x0f\x0eb\x0f \u{e9}\x0ec", true), "1 \x0eab\x0f \u{e9}\x0ec\x0f\n".as_bytes());
    }

    #[test]
    fn no_line_is_longer_than_2000_bytes() {
        let out = String::from_utf8(encode(&"\u{20ac}".repeat(2000), true)).unwrap();
        assert!(out.lines().all(|line| line.len() < 2000 && line.starts_with("1 ")));
        assert_eq!(out.matches('\u{20ac}').count(), 2000);
    }
}
