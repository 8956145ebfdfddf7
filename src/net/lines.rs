//! Bytes from the other end, turned into lines, for whoever edits a line before sending it: a client, or a person
//! without the server's line editor.

use std::borrow::Cow;

use bytes::{Buf, BytesMut};

use super::transport::{Flaw, Incoming};
use crate::commands::Input;

pub const CTRL_C: u8 = 3;
pub const CTRL_D: u8 = 4;
const BACKSPACE: u8 = 8;
pub const CTRL_U: u8 = 0x15;
const CTRL_W: u8 = 0x17;
const ESCAPE: u8 = 0x1b;
pub const DELETE: u8 = 0x7f;

/// Takes CR LF, CR NUL, CR and LF each for one line end.
#[derive(Debug, Default)]
pub struct LineEnds {
    is_after_return: bool,
    /// Whether a line has ended with a CR, alone or not.
    pub has_had_return: bool,
    /// Whether a line has ended as telnet's do, in CR LF or CR NUL.
    pub has_had_pair: bool,
}

impl LineEnds {
    /// Takes the next byte off the front of `input`, or all of a line end, for which it gives `\n`.
    pub fn take(&mut self, input: &mut BytesMut) -> Option<u8> {
        let byte = input.try_get_u8().ok()?;
        if std::mem::take(&mut self.is_after_return) && matches!(byte, b'\n' | 0) {
            self.has_had_pair = true;
            return None;
        }
        if byte != b'\r' {
            return Some(byte);
        }
        // A file whose line ends were converted twice has CR CR LF.
        let rest = [&b"\n"[..], b"\0", b"\r\n"].into_iter().find(|rest| input.starts_with(rest));
        input.advance(rest.map_or(0, <[u8]>::len));
        self.is_after_return = rest.is_none();
        self.has_had_return = true;
        self.has_had_pair |= rest.is_some();
        Some(b'\n')
    }
}

/// How far into an arrow key's or other escape sequence a person's input is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Escape {
    #[default]
    Outside,
    Begun,
    Parameters,
}

#[derive(Debug, Default)]
pub struct LineReader {
    /// A client has no keys: its control characters are text.
    pub is_client: bool,
    pub ends: LineEnds,
    /// A longer line is refused whole: it is never cut short and run.
    max_line_bytes: usize,
    line: Vec<u8>,
    is_too_long: bool,
    escape: Escape,
}

impl LineReader {
    pub fn new(max_line_bytes: usize) -> LineReader {
        LineReader { max_line_bytes, ..LineReader::default() }
    }

    pub fn max_line_bytes(&self) -> usize {
        self.max_line_bytes
    }

    pub fn is_empty(&self) -> bool {
        self.line.is_empty()
    }

    /// What there is of the line so far.
    pub fn typed(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.line)
    }

    /// What there is of the line so far, which is then forgotten.
    pub fn take_typed(&mut self) -> String {
        let typed = self.typed().into_owned();
        self.clear();
        typed
    }

    pub fn set_typed(&mut self, text: &str) {
        self.line = text.into();
    }

    pub fn clear(&mut self) {
        self.line.clear();
        self.is_too_long = false;
        self.escape = Escape::Outside;
    }

    /// Takes the next byte, or line end, off the front of `input`.
    pub fn take(&mut self, input: &mut BytesMut) -> Option<Incoming> {
        let byte = self.ends.take(input)?;
        self.push(byte)
    }

    /// Takes all the printable ASCII off the front of `input`, or if there is none works as [`LineReader::take`] does.
    pub fn take_run(&mut self, input: &mut BytesMut) -> Option<Incoming> {
        let length = input.iter().take_while(|byte| matches!(byte, b' '..=b'~')).count();
        if length == 0 || self.escape != Escape::Outside {
            return self.take(input);
        }
        let room = self.max_line_bytes.saturating_sub(self.line.len());
        self.line.extend_from_slice(&input[..length.min(room)]);
        self.is_too_long |= length > room;
        self.ends.is_after_return = false;
        input.advance(length);
        None
    }

    /// Takes a few bytes, of which only the last may end a line.
    pub fn take_all(&mut self, bytes: &[u8]) -> Option<Incoming> {
        bytes.iter().filter_map(|&byte| self.take(&mut BytesMut::from(&[byte][..]))).last()
    }

    /// Takes a byte that has been through [`LineEnds`].
    pub fn push(&mut self, byte: u8) -> Option<Incoming> {
        match byte {
            b'\n' => return Some(self.end_line()),
            0 => {}
            _ if self.is_client => self.keep(byte),
            _ => return self.press(byte),
        }
        None
    }

    /// Takes a byte as a person's key.
    pub fn press(&mut self, byte: u8) -> Option<Incoming> {
        match (std::mem::take(&mut self.escape), byte) {
            (_, CTRL_C) => {
                self.clear();
                return Some(Incoming::Input(Input::Interrupt));
            }
            (_, CTRL_D) if self.line.is_empty() => return Some(Incoming::Input(Input::End)),
            (_, CTRL_D) => {}
            (_, CTRL_U) => self.clear(),
            (_, CTRL_W) => self.rub_out_word(),
            (_, BACKSPACE | DELETE) => self.rub_out(),
            (_, ESCAPE) => self.escape = Escape::Begun,
            (Escape::Begun, b'[' | b'O') | (Escape::Parameters, b' '..=b'?') => self.escape = Escape::Parameters,
            (Escape::Parameters, b'@'..=b'~') => {}
            _ => self.keep(byte),
        }
        None
    }

    fn keep(&mut self, byte: u8) {
        if self.line.len() < self.max_line_bytes {
            self.line.push(byte);
        } else {
            self.is_too_long = true;
        }
    }

    /// Erases the last character, for terminals that send each key as it is pressed.
    fn rub_out(&mut self) {
        // A character has four bytes at most. Each byte that is not UTF-8 counts as one.
        let tail = &self.line[self.line.len().saturating_sub(4)..];
        let whole = tail.utf8_chunks().last().filter(|chunk| chunk.invalid().is_empty());
        let bytes = whole.and_then(|chunk| chunk.valid().chars().next_back()).map_or(1, char::len_utf8);
        self.line.truncate(self.line.len().saturating_sub(bytes));
    }

    fn rub_out_word(&mut self) {
        let blank = self.line.trim_ascii_end().iter().rposition(u8::is_ascii_whitespace);
        self.line.truncate(blank.map_or(0, |blank| blank + 1));
    }

    fn end_line(&mut self) -> Incoming {
        let is_too_long = self.is_too_long;
        let line = self.take_typed();
        if is_too_long { Incoming::Flawed(Flaw::TooLong) } else { finished(line) }
    }
}

/// What a whole line means. Wolfpack's client sends two words for the keys Ctrl-C and Ctrl-D.
pub fn finished(line: String) -> Incoming {
    match line.as_str() {
        "aborted" => Incoming::Input(Input::Interrupt),
        "ctld" => Incoming::Input(Input::End),
        _ => Incoming::Input(Input::Line(line)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAX_LINE_BYTES: usize = 4096;

    /// What these reads, one after another, come to. That must be the same whether they are taken by bytes or in runs.
    fn read(is_client: bool, reads: &[&[u8]]) -> Vec<Incoming> {
        let [by_bytes, in_runs] = [LineReader::take, LineReader::take_run].map(|take| {
            let mut reader = LineReader { is_client, ..LineReader::new(MAX_LINE_BYTES) };
            let mut incoming = Vec::new();
            for mut input in reads.iter().copied().map(BytesMut::from) {
                while !input.is_empty() {
                    incoming.extend(take(&mut reader, &mut input));
                }
            }
            incoming
        });
        assert_eq!(by_bytes, in_runs);
        in_runs
    }

    fn line(text: &str) -> Incoming {
        Incoming::Input(Input::Line(text.to_owned()))
    }

    #[test]
    fn each_kind_of_line_end_ends_one_line() {
        for is_client in [false, true] {
            let reads: [&[u8]; 3] = [b"a\r\nb\r\0c\nd\re\r\r\nf\r", b"\ng\r", b"\r"];
            assert_eq!(read(is_client, &reads), ["a", "b", "c", "d", "e", "f", "g", ""].map(line));
        }
    }

    #[test]
    fn a_client_has_no_keys() {
        assert_eq!(read(true, &[b"a\x1b[A\x04\tb\xc3\xa9\n"]), [line("a\x1b[A\x04\tb\u{e9}")]);
    }

    #[test]
    fn a_person_loses_arrow_keys_and_can_rub_out() {
        assert_eq!(read(false, &[b"ma\x1b[1;5Ax\x7fp\x04\r\n\x04"]), [line("map"), Incoming::Input(Input::End)]);
        assert_eq!(read(false, &[b"no\x15map -2,0 \x17#\xc3\xa9\x08\xe9\x7f\n"]), [line("map #")]);
    }

    #[test]
    fn a_long_line_is_refused_whole_and_bytes_that_are_not_utf_8_are_marked() {
        let bytes = format!("{}\r\n{}\nok\n", "x".repeat(MAX_LINE_BYTES), "x".repeat(MAX_LINE_BYTES + 1));
        let not_utf8 = line("\u{fffd}l");
        assert_eq!(
            read(true, &[bytes.as_bytes(), b"\xd6l\n"]),
            [line(&"x".repeat(MAX_LINE_BYTES)), Incoming::Flawed(Flaw::TooLong), line("ok"), not_utf8]
        );
    }
}
