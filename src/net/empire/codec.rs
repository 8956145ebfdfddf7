//! The codec for an Empire client.

use std::io;

use bytes::{BufMut, BytesMut};
use tokio_util::codec::{Decoder, Encoder};

use crate::commands::{Input, Line, Look, Prompt, Terminal};
use crate::net::lines::LineReader;
use crate::net::telnet::{Telnet, Token};
use crate::net::transport::{Flaw, Incoming, Outgoing};
use crate::net::wire::Codec;

/// Lafe drops the connection at a line of more than 2000 bytes. This leaves room for the id and the highlighting.
/// Only a dump's record may be longer.
const MAX_TEXT_BYTES: usize = 1990;
/// In UTF-8 these enclose highlighted text. In ASCII each of its bytes has the top bit set.
const HIGHLIGHT_ON: u8 = 0x0e;
const HIGHLIGHT_OFF: u8 = 0x0f;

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

/// It also reads a connection's first line, which may be a person's. And a person may speak a client's protocol from
/// telnet, so telnet's commands are understood, though all its options are refused.
pub struct EmpireCodec {
    pub lines: LineReader,
    pub telnet: Telnet,
    /// Whether the client has asked for its output in UTF-8.
    pub is_utf8: bool,
    /// Whether the login is over.
    pub is_playing: bool,
}

impl EmpireCodec {
    pub fn new(max_line_bytes: usize) -> EmpireCodec {
        let lines = LineReader::new(max_line_bytes);
        EmpireCodec { lines, telnet: Telnet::default(), is_utf8: false, is_playing: false }
    }

    fn read(&mut self, token: Token, input: &mut BytesMut) -> Option<Incoming> {
        match token {
            Token::Text => self.lines.take_run(input),
            Token::Bytes(bytes) => self.lines.take_all(&bytes),
            Token::Key(key) => self.lines.press(key),
            Token::Interrupt => {
                self.lines.clear();
                Some(Incoming::Input(Input::Interrupt))
            }
            Token::Garbled(line_end) => self.lines.take_all(&[line_end]).map(|_| Incoming::Flawed(Flaw::Garbled)),
            Token::TimingMark | Token::AreYouThere | Token::Nothing => None,
        }
    }
}

impl Decoder for EmpireCodec {
    type Item = Incoming;
    type Error = io::Error;

    fn decode(&mut self, input: &mut BytesMut) -> io::Result<Option<Incoming>> {
        while let Some(token) = self.telnet.take(input, false) {
            if let Some(incoming) = self.read(token, input) {
                self.telnet.is_expected |= !self.lines.is_client && self.lines.ends.has_had_pair;
                return Ok(Some(incoming));
            }
        }
        Ok(None)
    }
}

/// Any one line of the protocol, as the login needs.
impl Encoder<(Id, &str)> for EmpireCodec {
    type Error = io::Error;

    fn encode(&mut self, (id, text): (Id, &str), out: &mut BytesMut) -> io::Result<()> {
        client_line(out, id, text, self.is_utf8);
        Ok(())
    }
}

impl Encoder<Outgoing<'_>> for EmpireCodec {
    type Error = io::Error;

    fn encode(&mut self, outgoing: Outgoing, out: &mut BytesMut) -> io::Result<()> {
        let (id, text): (Id, &str) = match outgoing {
            Outgoing::Lines(output) => {
                // Each line gains an id, and few lines are shorter than 32 bytes.
                out.reserve(output.len() + output.len() / 16);
                for line in output.lines() {
                    let most_bytes = if output.is_dump && !line.is_prose() { usize::MAX } else { MAX_TEXT_BYTES };
                    data_line(out, &line, self.is_utf8, most_bytes);
                }
                return Ok(());
            }
            Outgoing::Prompt(Prompt::Command { minutes, btus }) => (Id::Prompt, &format!("{minutes} {btus}")),
            Outgoing::Prompt(Prompt::Question(text) | Prompt::Secret(text) | Prompt::More(text)) => {
                (Id::Question, text)
            }
            Outgoing::Prompt(Prompt::Batch(file)) => (Id::Execute, file),
            Outgoing::Refusal(why) => (if self.is_playing { Id::Data } else { Id::BadCommand }, why),
            Outgoing::Flash(text) if self.is_playing => (Id::Flash, text),
            Outgoing::Unread(0) => (Id::Inform, ""),
            Outgoing::Unread(1) => (Id::Inform, "[new tele]"),
            Outgoing::Unread(count) => (Id::Inform, &format!("[{count} new teles]")),
            Outgoing::Redirect(target) => (if target.starts_with('|') { Id::Pipe } else { Id::Redirect }, target),
            Outgoing::Exit(why) => (Id::Exit, why),
            // A client redraws its own prompt, and takes any line before it plays for the answer to its last.
            Outgoing::Prompt(Prompt::Silent) | Outgoing::StillWaiting(_) | Outgoing::Flash(_) => return Ok(()),
            Outgoing::Completion(_) | Outgoing::Preferences(_) => return Ok(()),
        };
        self.encode((id, text), out)
    }
}

impl Codec for EmpireCodec {
    fn terminal(&self) -> Terminal {
        Terminal::default()
    }

    fn can_redirect(&self, target: &str) -> bool {
        target.len() <= MAX_TEXT_BYTES
    }

    fn take_replies(&mut self, output: &mut BytesMut) {
        self.telnet.take_replies(output);
    }
}

/// Writes one line to a client. If it is too long, output runs on in further lines, and anything else is cut short.
pub fn client_line(out: &mut BytesMut, id: Id, text: &str, is_utf8: bool) {
    write_text(out, id, text, is_utf8, MAX_TEXT_BYTES);
}

#[inline]
fn write_text(out: &mut BytesMut, id: Id, text: &str, is_utf8: bool, most_bytes: usize) {
    // Folding, unlike `all`, has no early exit, which lets the compiler test many bytes at once.
    if text.len() <= most_bytes && text.bytes().fold(true, |plain, byte| plain & (b' '..=b'~').contains(&byte)) {
        out.extend_from_slice(&[id as u8, b' ']);
        out.extend_from_slice(text.as_bytes());
        out.extend_from_slice(b"\n");
    } else {
        write_letters(out, id, text.chars().map(|letter| (letter, false)), is_utf8, most_bytes);
    }
}

fn data_line(out: &mut BytesMut, line: &Line, is_utf8: bool, most_bytes: usize) {
    if line.is_plain() {
        return write_text(out, Id::Data, line.text, is_utf8, most_bytes);
    }
    let letters = line
        .stretches()
        .into_iter()
        .flat_map(|(text, look)| text.chars().map(move |letter| (letter, look == Some(Look::Highlight))));
    write_letters(out, Id::Data, letters, is_utf8, most_bytes);
}

/// Writes a line a character at a time. Each comes with whether it is highlighted.
fn write_letters(
    out: &mut BytesMut,
    id: Id,
    letters: impl Iterator<Item = (char, bool)>,
    is_utf8: bool,
    most_bytes: usize,
) {
    out.extend_from_slice(&[id as u8, b' ']);
    let mut start = out.len();
    let mut is_in_highlight = false;
    for (letter, is_highlighted) in letters {
        if letter.is_control() && letter != '\t' {
            continue;
        }
        if out.len() - start >= most_bytes {
            if !matches!(id, Id::Data | Id::Flash) {
                break;
            }
            if std::mem::take(&mut is_in_highlight) {
                out.put_u8(HIGHLIGHT_OFF);
            }
            out.extend_from_slice(&[b'\n', id as u8, b' ']);
            start = out.len();
        }
        if is_utf8 {
            if std::mem::replace(&mut is_in_highlight, is_highlighted) != is_highlighted {
                out.put_u8(if is_highlighted { HIGHLIGHT_ON } else { HIGHLIGHT_OFF });
            }
            out.extend_from_slice(letter.encode_utf8(&mut [0; 4]).as_bytes());
        } else {
            let ascii = u8::try_from(letter).ok().filter(u8::is_ascii).unwrap_or(b'?');
            out.put_u8(ascii | u8::from(is_highlighted) << 7);
        }
    }
    if is_in_highlight {
        out.put_u8(HIGHLIGHT_OFF);
    }
    out.put_u8(b'\n');
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Encodes a line in which each letter between `\x0e` and `\x0f` is highlighted.
    fn encode(text: &str, is_utf8: bool) -> Vec<u8> {
        let (mut output, mut is_highlighted) = (crate::commands::Output::default(), false);
        for letter in text.chars() {
            match letter {
                '\x0e' | '\x0f' => is_highlighted = letter == '\x0e',
                _ if is_highlighted => _ = output.highlighted(letter),
                _ => _ = output.letter(letter),
            }
        }
        output.end_line();
        let (mut codec, mut out) = (EmpireCodec::new(1), BytesMut::new());
        codec.is_utf8 = is_utf8;
        codec.encode(Outgoing::Lines(&output), &mut out).unwrap();
        out.to_vec()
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
