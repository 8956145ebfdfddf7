//! The little of the telnet protocol that a line-at-a-time game needs: hidden typing, the terminal's type, and Ctrl-C.

use bytes::BytesMut;

/// "Interpret as command": every telnet command begins with this byte.
pub const IAC: u8 = 255;
const DONT: u8 = 254;
const DO: u8 = 253;
const WONT: u8 = 252;
const WILL: u8 = 251;
const SUBNEGOTIATION: u8 = 250;
const INTERRUPT: u8 = 244;
const BREAK: u8 = 243;
const SUBNEGOTIATION_END: u8 = 240;
const END_OF_FILE: u8 = 236;

const ECHO: u8 = 1;
const TIMING_MARK: u8 = 6;
const TERMINAL_TYPE: u8 = 24;
const SEND: u8 = 1;
const MAX_SUBNEGOTIATION: usize = 64;

/// A server that offers to echo, and then does not, hides what is typed.
const HIDE_TYPING: [u8; 3] = [IAC, WILL, ECHO];
const SHOW_TYPING: [u8; 3] = [IAC, WONT, ECHO];

/// What a finished command means to the reader of lines.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    Nothing,
    /// The IAC began no command after all, and this byte is text.
    Text(u8),
    Interrupt,
    End,
    /// Telnet has thrown output away since the key that it is marking, and shows it again from here.
    TimingMark,
}

#[derive(Clone, Debug, Default, PartialEq)]
enum State {
    #[default]
    Text,
    Command,
    Option(u8),
    Subnegotiation {
        bytes: Vec<u8>,
        after_iac: bool,
    },
}

/// The state of one connection's negotiation.
#[derive(Debug, Default)]
pub struct Telnet {
    state: State,
    asked_for_type: bool,
    requested_type_name: bool,
    offered_echo: bool,
    pub has_colour: bool,
    /// The commands that wait to be sent.
    pub replies: Vec<u8>,
}

impl Telnet {
    pub fn is_mid_command(&self) -> bool {
        self.state != State::Text
    }

    pub fn ask_for_terminal_type(&mut self) {
        if !std::mem::replace(&mut self.asked_for_type, true) {
            self.replies.extend([IAC, DO, TERMINAL_TYPE]);
        }
    }

    pub fn hide_typing(&mut self) {
        self.offered_echo = true;
        self.replies.extend(HIDE_TYPING);
    }

    pub fn show_typing(&mut self) {
        self.replies.extend(SHOW_TYPING);
    }

    /// Moves the commands that wait to be sent to `output`.
    pub fn take_replies(&mut self, output: &mut BytesMut) {
        output.extend_from_slice(&self.replies);
        self.replies.clear();
    }

    /// Takes an [`IAC`], or the next byte of the command that one began.
    pub fn push(&mut self, byte: u8) -> Meaning {
        match (std::mem::take(&mut self.state), byte) {
            (State::Text, _) => self.state = State::Command,
            (State::Command, WILL..=DONT) => self.state = State::Option(byte),
            (State::Command, SUBNEGOTIATION) => {
                self.state = State::Subnegotiation { bytes: Vec::new(), after_iac: false }
            }
            (State::Command, INTERRUPT | BREAK) => return Meaning::Interrupt,
            (State::Command, END_OF_FILE) => return Meaning::End,
            (State::Command, IAC | 0..END_OF_FILE) => return Meaning::Text(byte),
            (State::Command, _) => {}
            (State::Option(verb), option) => return self.negotiate(verb, option),
            (State::Subnegotiation { bytes, after_iac: true }, SUBNEGOTIATION_END) => self.learn(&bytes),
            (State::Subnegotiation { mut bytes, after_iac }, _) => {
                if byte != IAC && bytes.len() < MAX_SUBNEGOTIATION {
                    bytes.push(byte);
                }
                self.state = State::Subnegotiation { bytes, after_iac: byte == IAC && !after_iac };
            }
        }
        Meaning::Nothing
    }

    /// Requests are refused, and answers are not answered, so negotiation cannot loop.
    fn negotiate(&mut self, verb: u8, option: u8) -> Meaning {
        match (verb, option) {
            (DO, TIMING_MARK) => {
                self.replies.extend([IAC, WILL, TIMING_MARK]);
                return Meaning::TimingMark;
            }
            (DO, ECHO) if self.offered_echo => {}
            (DO, _) => self.replies.extend([IAC, WONT, option]),
            (WILL, TERMINAL_TYPE) => {
                self.ask_for_terminal_type();
                if !std::mem::replace(&mut self.requested_type_name, true) {
                    self.replies.extend([IAC, SUBNEGOTIATION, TERMINAL_TYPE, SEND, IAC, SUBNEGOTIATION_END]);
                }
            }
            (WILL, _) => self.replies.extend([IAC, DONT, option]),
            _ => {}
        }
        Meaning::Nothing
    }

    fn learn(&mut self, subnegotiation: &[u8]) {
        if let [TERMINAL_TYPE, _, name @ ..] = subnegotiation {
            let name = String::from_utf8_lossy(name).to_lowercase();
            let is_plain = ["dumb", "unknown", "network", "vt"].iter().any(|plain| name.starts_with(plain));
            self.has_colour = !name.is_empty() && (!is_plain || name.contains("color") || name.starts_with("vte"));
        }
    }
}
