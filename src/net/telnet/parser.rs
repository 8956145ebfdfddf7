//! Reading telnet's commands, a byte at a time.

use super::codes::*;

/// No more of a subnegotiation is kept. None that the server asks for is longer.
const MAX_SUBNEGOTIATION: usize = 64;
/// The option and a window's size. Any of these bytes may look like a line end.
const WINDOW_SIZE_BYTES: usize = 5;

/// What the bytes from an [`IAC`] on have turned out to be.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// A command of two bytes, such as [`INTERRUPT`].
    Simple(u8),
    /// [`WILL`], [`WONT`], [`DO`] or [`DONT`], and its option.
    Negotiation(u8, u8),
    /// An option and its parameters.
    Subnegotiation(Vec<u8>),
    /// Text after all: the byte 255, doubled or not.
    Text(Vec<u8>),
    /// A subnegotiation has run into this line end, and so has swallowed some of a line.
    Unended(u8),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Parser {
    #[default]
    InText,
    AfterIac,
    AfterVerb(u8),
    /// The bytes so far, with each 255 as it was sent.
    InSubnegotiation {
        bytes: Vec<u8>,
        is_after_iac: bool,
    },
}

impl Parser {
    /// Takes an [`IAC`], or the next byte of the command that one began.
    pub fn push(&mut self, byte: u8) -> Option<Command> {
        match (std::mem::take(self), byte) {
            (Parser::InText, _) => *self = Parser::AfterIac,
            (Parser::AfterIac, WILL..=DONT) => *self = Parser::AfterVerb(byte),
            (Parser::AfterIac, SUBNEGOTIATION) => {
                *self = Parser::InSubnegotiation { bytes: Vec::new(), is_after_iac: false }
            }
            (Parser::AfterIac, IAC) => return Some(Command::Text(vec![IAC])),
            (Parser::AfterIac, 0..END_OF_FILE) => return Some(Command::Text(vec![IAC, byte])),
            (Parser::AfterIac, _) => return Some(Command::Simple(byte)),
            (Parser::AfterVerb(verb), option) => return Some(Command::Negotiation(verb, option)),
            (Parser::InSubnegotiation { bytes, is_after_iac }, _) => return self.go_on(bytes, is_after_iac, byte),
        }
        None
    }

    fn go_on(&mut self, mut bytes: Vec<u8>, is_after_iac: bool, byte: u8) -> Option<Command> {
        let is_size = bytes.first() == Some(&WINDOW_SIZE);
        // Some clients forget to double a 255 in a window's size, so there the count of bytes decides.
        if is_size && byte == SUBNEGOTIATION_END && bytes.len() == WINDOW_SIZE_BYTES + 1 && bytes.ends_with(&[IAC]) {
            bytes.pop();
            return Some(Command::Subnegotiation(bytes));
        }
        let is_in_size = is_size && undoubled(&bytes).len() < WINDOW_SIZE_BYTES;
        match byte {
            SUBNEGOTIATION_END if is_after_iac => {
                bytes.pop();
                return Some(Command::Subnegotiation(undoubled(&bytes)));
            }
            // Any other command ends a subnegotiation too.
            END_OF_FILE..=DONT if is_after_iac && !is_size => {
                *self = Parser::AfterIac;
                return self.push(byte);
            }
            b'\r' | b'\n' if !is_in_size => return Some(Command::Unended(byte)),
            _ if bytes.len() < MAX_SUBNEGOTIATION => bytes.push(byte),
            _ => {}
        }
        *self = Parser::InSubnegotiation { bytes, is_after_iac: byte == IAC && !is_after_iac };
        None
    }
}

fn undoubled(bytes: &[u8]) -> Vec<u8> {
    let mut is_after_iac = false;
    let once = bytes.iter().filter(|&&byte| {
        let is_double = byte == IAC && is_after_iac;
        is_after_iac = byte == IAC && !is_double;
        !is_double
    });
    once.copied().collect()
}
