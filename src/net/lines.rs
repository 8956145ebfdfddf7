//! Bytes from the other end, turned into lines and signals.

use super::telnet::{IAC, Meaning, Telnet};

const CTRL_C: u8 = 3;
const CTRL_D: u8 = 4;
const BACKSPACE: u8 = 8;
const ESCAPE: u8 = 0x1b;
const DELETE: u8 = 0x7f;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Manner {
    /// Until the first line.
    #[default]
    Unknown,
    Client,
    Person,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Decoded {
    Line(String),
    TooLong,
    Interrupt,
    End,
    /// The terminal may have lost the prompt.
    Redraw,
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
pub struct Decoder {
    pub manner: Manner,
    pub is_utf8: bool,
    /// The other end has shown itself to be telnet, by its first byte or its first line end. `nc` never does.
    pub is_telnet: bool,
    pub telnet: Telnet,
    /// A longer line is refused whole: it is never cut short and run.
    pub max_line_bytes: usize,
    line: Vec<u8>,
    /// With the bytes that were dropped.
    length: usize,
    after_return: bool,
    escape: Escape,
    interrupted: bool,
}

impl Decoder {
    pub fn new(max_line_bytes: usize) -> Decoder {
        Decoder { max_line_bytes, ..Decoder::default() }
    }

    /// Takes bytes off the front of `input` until they make something. Telnet's answers are added to `replies`.
    pub fn decode(&mut self, input: &mut &[u8], replies: &mut Vec<u8>) -> Option<Decoded> {
        while let Some((&byte, rest)) = input.split_first() {
            let is_first_byte = self.manner == Manner::Unknown && self.length == 0;
            let is_command = self.telnet.is_mid_command() || (byte == IAC && (self.is_telnet || is_first_byte));
            // An interrupt waits for the timing mark that follows it, since telnet shows nothing until that is answered.
            if self.interrupted && !is_command {
                break;
            }
            *input = rest;
            let decoded = if is_command { self.command(byte, replies) } else { self.text(byte) };
            if decoded.is_some() {
                return decoded;
            }
        }
        std::mem::take(&mut self.interrupted).then_some(Decoded::Interrupt)
    }

    fn command(&mut self, byte: u8, replies: &mut Vec<u8>) -> Option<Decoded> {
        self.is_telnet = true;
        match self.telnet.push(byte, replies) {
            Meaning::Nothing => None,
            Meaning::Text(byte) => {
                self.keep(IAC);
                if byte == IAC { None } else { self.text(byte) }
            }
            Meaning::Interrupt => self.interrupt(),
            Meaning::End => Some(Decoded::End),
            Meaning::TimingMark if std::mem::take(&mut self.interrupted) => Some(Decoded::Interrupt),
            Meaning::TimingMark => Some(Decoded::Redraw),
        }
    }

    fn interrupt(&mut self) -> Option<Decoded> {
        (self.length, self.interrupted) = (0, true);
        self.line.clear();
        None
    }

    fn text(&mut self, byte: u8) -> Option<Decoded> {
        let after_return = std::mem::replace(&mut self.after_return, byte == b'\r');
        if byte == b'\n' || (byte == 0 && after_return) {
            self.is_telnet |= after_return && self.manner == Manner::Unknown;
            return Some(self.end_line());
        }
        if self.manner == Manner::Client {
            self.keep(byte);
            return None;
        }
        match (std::mem::take(&mut self.escape), byte) {
            (_, CTRL_C) => return self.interrupt(),
            (_, CTRL_D) if self.length == 0 => return Some(Decoded::End),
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

    /// For terminals that send each key as it is pressed.
    fn rub_out(&mut self) {
        let is_continuation = |byte: u8| byte & 0xc0 == 0x80;
        if self.length <= self.max_line_bytes {
            while self.line.pop().is_some_and(is_continuation) {}
            self.length = self.line.len();
        }
    }

    fn end_line(&mut self) -> Decoded {
        let (bytes, length) = (std::mem::take(&mut self.line), std::mem::take(&mut self.length));
        self.escape = Escape::Outside;
        match bytes.as_slice() {
            _ if length > self.max_line_bytes => Decoded::TooLong,
            b"aborted" => Decoded::Interrupt,
            b"ctld" => Decoded::End,
            _ if self.is_utf8 => Decoded::Line(
                String::from_utf8_lossy(&bytes).replace(|letter: char| letter.is_control() && letter != '\t', ""),
            ),
            _ => {
                Decoded::Line(bytes.iter().map(|&byte| if byte.is_ascii() { char::from(byte) } else { '?' }).collect())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAX_LINE_BYTES: usize = 4096;

    /// What the bytes decode to and what is sent back.
    fn decode(manner: Manner, bytes: &[u8]) -> (Vec<Decoded>, Vec<u8>) {
        let mut decoder = Decoder { manner, is_telnet: manner == Manner::Person, ..Decoder::new(MAX_LINE_BYTES) };
        let (mut input, mut replies) = (bytes, Vec::new());
        (std::iter::from_fn(|| decoder.decode(&mut input, &mut replies)).collect(), replies)
    }

    fn line(text: &str) -> Decoded {
        Decoded::Line(text.to_owned())
    }

    #[test]
    fn each_kind_of_line_end_ends_one_line() {
        assert_eq!(decode(Manner::Person, b"a\r\nb\r\0c\nd\re\n").0, ["a", "b", "c", "de"].map(line));
    }

    #[test]
    fn a_client_loses_control_characters_and_top_bits() {
        assert_eq!(decode(Manner::Client, b"a\x1b[A\x04\tb\xff\xf4\n").0, [line("a[A\tb??")]);
    }

    #[test]
    fn a_person_loses_arrow_keys_and_can_rub_out() {
        assert_eq!(decode(Manner::Person, b"ma\x1b[1;5Ax\x7fp\x04\r\n\x04").0, [line("map"), Decoded::End]);
    }

    #[test]
    fn an_interrupt_comes_after_its_timing_mark_is_answered() {
        let (decoded, replies) = decode(Manner::Person, b"half\xff\xf4\xff\xfd\x06next\r\n");
        assert_eq!(decoded, [Decoded::Interrupt, line("next")]);
        assert_eq!(replies, b"\xff\xfb\x06");
    }

    #[test]
    fn requests_are_refused_and_subnegotiations_skipped() {
        let (decoded, replies) =
            decode(Manner::Unknown, b"\xff\xfd\x03\xff\xfb\x1f\xff\xfa\x1f\0\x50\xff\xff\n\xff\xf0\xff\xfe\x01x\r\n");
        assert_eq!(decoded, [line("x")]);
        assert_eq!(replies, b"\xff\xfc\x03\xff\xfe\x1f");
    }

    #[test]
    fn a_long_line_is_refused_whole() {
        let bytes = format!("{}\r\n{}\nok\n", "x".repeat(MAX_LINE_BYTES), "x".repeat(MAX_LINE_BYTES + 1));
        assert_eq!(
            decode(Manner::Client, bytes.as_bytes()).0,
            [line(&"x".repeat(MAX_LINE_BYTES)), Decoded::TooLong, line("ok")]
        );
    }
}
