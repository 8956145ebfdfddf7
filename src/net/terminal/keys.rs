//! The bytes that a terminal sends, read as keys.

use vte::{Params, Parser, Perform};

const ESCAPE: u8 = 0x1b;
const DELETE: u8 = 0x7f;

/// A key, by what it does. The bindings are readline's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Char(char),
    Enter,
    Tab,
    Interrupt,
    /// Ctrl-D: the end of input on an empty line, and otherwise [`Key::Delete`].
    DeleteOrEnd,
    Backspace,
    Delete,
    Move(Span),
    /// Cuts the text between the cursor and there, for [`Key::Yank`].
    Kill(Span),
    Yank,
    Transpose,
    Undo,
    Older,
    Newer,
    Oldest,
    Newest,
    SearchOlder,
    SearchNewer,
    CancelSearch,
    /// Types the last word of the line before.
    LastWord,
    PageDown,
    ClearScreen,
}

/// Where a key reaches from the cursor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Span {
    Left,
    Right,
    WordLeft,
    WordRight,
    /// Back to a blank, so that `-2,4` is one word.
    ArgumentLeft,
    Start,
    End,
}

/// Turns bytes into keys. Its line ends have already been made `\n`.
#[derive(Default)]
pub struct KeyReader {
    parser: Box<Parser>,
    is_after_escape: bool,
}

impl KeyReader {
    /// The keys that this byte completes: two if it also shows that the character before it was broken.
    pub fn push(&mut self, byte: u8) -> Vec<Key> {
        let mut keys = Keys::default();
        // The parser reads what programs write, where some bytes after an escape open a string that swallows all that
        // follows. From a keyboard they are a key with Alt, so the parser is given only the sequences of named keys.
        match (std::mem::take(&mut self.is_after_escape), byte) {
            (_, ESCAPE) => self.is_after_escape = true,
            (true, b'[' | b'O') => self.parser.advance(&mut keys, b"\x1b["),
            (true, _) if with_alt(byte).is_some() => keys.0.extend(with_alt(byte)),
            _ => self.parser.advance(&mut keys, &[byte]),
        }
        if byte.is_ascii_control() && byte != ESCAPE {
            // A sequence that was cut short must not go on to take a letter.
            *self.parser = Parser::new();
        }
        keys.0
    }
}

fn with_alt(byte: u8) -> Option<Key> {
    Some(match byte {
        b'b' => Key::Move(Span::WordLeft),
        b'f' => Key::Move(Span::WordRight),
        b'd' => Key::Kill(Span::WordRight),
        DELETE | 8 => Key::Kill(Span::WordLeft),
        b'<' => Key::Oldest,
        b'>' => Key::Newest,
        b'.' | b'_' => Key::LastWord,
        _ => return None,
    })
}

fn with_control(byte: u8) -> Option<Key> {
    Some(match byte ^ 0x40 {
        b'A' => Key::Move(Span::Start),
        b'B' => Key::Move(Span::Left),
        b'C' => Key::Interrupt,
        b'D' => Key::DeleteOrEnd,
        b'E' => Key::Move(Span::End),
        b'F' => Key::Move(Span::Right),
        b'G' => Key::CancelSearch,
        b'H' => Key::Backspace,
        b'I' => Key::Tab,
        b'J' => Key::Enter,
        b'K' => Key::Kill(Span::End),
        b'L' => Key::ClearScreen,
        b'N' => Key::Newer,
        b'P' => Key::Older,
        b'R' => Key::SearchOlder,
        b'S' => Key::SearchNewer,
        b'T' => Key::Transpose,
        b'U' => Key::Kill(Span::Start),
        b'W' => Key::Kill(Span::ArgumentLeft),
        b'Y' => Key::Yank,
        b'_' => Key::Undo,
        _ => return None,
    })
}

#[derive(Default)]
struct Keys(Vec<Key>);

impl Perform for Keys {
    fn print(&mut self, letter: char) {
        self.0.push(match letter {
            '\x7f' => Key::Backspace,
            _ if letter.is_control() => Key::Char(char::REPLACEMENT_CHARACTER),
            _ => Key::Char(letter),
        });
    }

    /// A byte above 127 comes here if it is not UTF-8.
    fn execute(&mut self, byte: u8) {
        self.0.extend(if byte.is_ascii() { with_control(byte) } else { Some(Key::Char(char::REPLACEMENT_CHARACTER)) });
    }

    fn csi_dispatch(&mut self, params: &Params, _: &[u8], _: bool, action: char) {
        let mut numbers = params.iter().flatten().copied();
        let (code, modifier) = (numbers.next().unwrap_or(0), numbers.next().unwrap_or(0));
        // 1 is no modifier, and 2 is Shift.
        let is_by_word = modifier > 2;
        self.0.push(match (action, code) {
            ('A', _) => Key::Older,
            ('B', _) => Key::Newer,
            ('C', _) => Key::Move(if is_by_word { Span::WordRight } else { Span::Right }),
            ('D', _) => Key::Move(if is_by_word { Span::WordLeft } else { Span::Left }),
            ('H', _) | ('~', 1 | 7) => Key::Move(Span::Start),
            ('F', _) | ('~', 4 | 8) => Key::Move(Span::End),
            ('~', 3) if is_by_word => Key::Kill(Span::WordRight),
            ('~', 3) => Key::Delete,
            ('~', 6) => Key::PageDown,
            _ => return,
        });
    }
}
