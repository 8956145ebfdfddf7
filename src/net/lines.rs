//! Bytes from the other end, turned into lines. Both protocols of the plain port read them this way: a person may
//! speak a client's from telnet, and until the first line nobody knows which it will be.

use std::io;

use bytes::{Buf, BytesMut};
use tokio_util::codec::Decoder;

use super::telnet::{IAC, Meaning, Telnet};
use super::transport::Incoming;
use crate::commands::Input;

const CTRL_C: u8 = 3;
const CTRL_D: u8 = 4;
const BACKSPACE: u8 = 8;
const ESCAPE: u8 = 0x1b;
const DELETE: u8 = 0x7f;
const INTERRUPT: Incoming = Incoming::Input(Input::Interrupt);
const END: Incoming = Incoming::Input(Input::End);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Protocol {
    /// The first line has not come yet.
    #[default]
    Unknown,
    Client,
    Person,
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
pub struct LineDecoder {
    pub protocol: Protocol,
    pub is_utf8: bool,
    /// The other end has shown itself to be telnet, by its first byte or its first line end. `nc` never does.
    pub is_telnet: bool,
    pub telnet: Telnet,
    /// A longer line is refused whole: it is never cut short and run.
    max_line_bytes: usize,
    line: Vec<u8>,
    /// The length of the line so far, with the bytes that were dropped.
    length: usize,
    after_return: bool,
    escape: Escape,
    interrupted: bool,
}

impl LineDecoder {
    pub fn new(max_line_bytes: usize) -> LineDecoder {
        LineDecoder { max_line_bytes, ..LineDecoder::default() }
    }

    fn command(&mut self, byte: u8) -> Option<Incoming> {
        self.is_telnet = true;
        match self.telnet.push(byte) {
            Meaning::Nothing => None,
            Meaning::Text(byte) => {
                self.keep(IAC);
                if byte == IAC { None } else { self.text(byte) }
            }
            Meaning::Interrupt => self.interrupt(),
            Meaning::End => Some(END),
            Meaning::TimingMark if std::mem::take(&mut self.interrupted) => Some(INTERRUPT),
            Meaning::TimingMark => Some(Incoming::Redraw),
        }
    }

    fn interrupt(&mut self) -> Option<Incoming> {
        self.length = 0;
        self.interrupted = true;
        self.line.clear();
        None
    }

    fn text(&mut self, byte: u8) -> Option<Incoming> {
        let after_return = std::mem::replace(&mut self.after_return, byte == b'\r');
        if byte == b'\n' || (byte == 0 && after_return) {
            self.is_telnet |= after_return && self.protocol == Protocol::Unknown;
            return Some(self.end_line());
        }
        if self.protocol == Protocol::Client {
            self.keep(byte);
            return None;
        }
        match (std::mem::take(&mut self.escape), byte) {
            (_, CTRL_C) => return self.interrupt(),
            (_, CTRL_D) if self.length == 0 => return Some(END),
            (_, ESCAPE) => self.escape = Escape::Begun,
            (Escape::Begun, b'[' | b'O') | (Escape::Parameters, b' '..=b'?') => self.escape = Escape::Parameters,
            (Escape::Parameters, _) => {}
            (_, BACKSPACE | DELETE) => self.rub_out(),
            _ => self.keep(byte),
        }
        None
    }

    fn keep(&mut self, byte: u8) {
        self.length = self.length.saturating_add(usize::from(byte != b'\r'));
        if self.length <= self.max_line_bytes && (!byte.is_ascii_control() || byte == b'\t') {
            self.line.push(byte);
        }
    }

    /// Erases the last character, for terminals that send each key as it is pressed.
    fn rub_out(&mut self) {
        let is_continuation = |byte: u8| byte & 0xc0 == 0x80;
        if self.length <= self.max_line_bytes {
            while self.line.pop().is_some_and(is_continuation) {}
            self.length = self.line.len();
        }
    }

    fn end_line(&mut self) -> Incoming {
        let bytes = std::mem::take(&mut self.line);
        self.escape = Escape::Outside;
        if std::mem::take(&mut self.length) > self.max_line_bytes {
            return Incoming::TooLong;
        }
        let line = match bytes.as_slice() {
            b"aborted" => return INTERRUPT,
            b"ctld" => return END,
            _ if self.is_utf8 => {
                String::from_utf8_lossy(&bytes).replace(|letter: char| letter.is_control() && letter != '\t', "")
            }
            _ => bytes.iter().map(|&byte| if byte.is_ascii() { char::from(byte) } else { '?' }).collect(),
        };
        Incoming::Input(Input::Line(line))
    }
}

impl Decoder for LineDecoder {
    type Item = Incoming;
    type Error = io::Error;

    /// Takes bytes off the front of `input` until they make something.
    fn decode(&mut self, input: &mut BytesMut) -> io::Result<Option<Incoming>> {
        while let Some(&byte) = input.first() {
            let is_first_byte = self.protocol == Protocol::Unknown && self.length == 0;
            let is_command = self.telnet.is_mid_command() || (byte == IAC && (self.is_telnet || is_first_byte));
            // An interrupt waits for the timing mark that follows it, since telnet shows nothing until that is answered.
            if self.interrupted && !is_command {
                break;
            }
            input.advance(1);
            let incoming = if is_command { self.command(byte) } else { self.text(byte) };
            if incoming.is_some() {
                return Ok(incoming);
            }
        }
        Ok(std::mem::take(&mut self.interrupted).then_some(INTERRUPT))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAX_LINE_BYTES: usize = 4096;

    /// What the bytes decode to and what is sent back.
    fn decode(protocol: Protocol, bytes: &[u8]) -> (Vec<Incoming>, Vec<u8>) {
        let mut decoder =
            LineDecoder { protocol, is_telnet: protocol == Protocol::Person, ..LineDecoder::new(MAX_LINE_BYTES) };
        let mut input = BytesMut::from(bytes);
        let incoming = std::iter::from_fn(|| decoder.decode(&mut input).unwrap()).collect();
        (incoming, decoder.telnet.replies)
    }

    fn line(text: &str) -> Incoming {
        Incoming::Input(Input::Line(text.to_owned()))
    }

    #[test]
    fn each_kind_of_line_end_ends_one_line() {
        assert_eq!(decode(Protocol::Person, b"a\r\nb\r\0c\nd\re\n").0, ["a", "b", "c", "de"].map(line));
    }

    #[test]
    fn a_client_loses_control_characters_and_top_bits() {
        assert_eq!(decode(Protocol::Client, b"a\x1b[A\x04\tb\xff\xf4\n").0, [line("a[A\tb??")]);
    }

    #[test]
    fn a_person_loses_arrow_keys_and_can_rub_out() {
        assert_eq!(decode(Protocol::Person, b"ma\x1b[1;5Ax\x7fp\x04\r\n\x04").0, [line("map"), END]);
    }

    #[test]
    fn an_interrupt_comes_after_its_timing_mark_is_answered() {
        let (decoded, replies) = decode(Protocol::Person, b"half\xff\xf4\xff\xfd\x06next\r\n");
        assert_eq!(decoded, [INTERRUPT, line("next")]);
        assert_eq!(replies, b"\xff\xfb\x06");
    }

    #[test]
    fn requests_are_refused_and_subnegotiations_skipped() {
        let (decoded, replies) =
            decode(Protocol::Unknown, b"\xff\xfd\x03\xff\xfb\x1f\xff\xfa\x1f\0\x50\xff\xff\n\xff\xf0\xff\xfe\x01x\r\n");
        assert_eq!(decoded, [line("x")]);
        assert_eq!(replies, b"\xff\xfc\x03\xff\xfe\x1f");
    }

    #[test]
    fn a_long_line_is_refused_whole() {
        let bytes = format!("{}\r\n{}\nok\n", "x".repeat(MAX_LINE_BYTES), "x".repeat(MAX_LINE_BYTES + 1));
        assert_eq!(
            decode(Protocol::Client, bytes.as_bytes()).0,
            [line(&"x".repeat(MAX_LINE_BYTES)), Incoming::TooLong, line("ok")]
        );
    }
}
