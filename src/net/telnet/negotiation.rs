//! One connection's telnet: its commands taken out of the input, and what the server asks for and agrees to.
//!
//! A script gets only what it cannot do without: a request for its terminal's type, and hidden passwords. All else is
//! offered once the other end has itself negotiated.

use bytes::{Buf, BytesMut};

use super::codes::*;
use super::listing::Listing;
use super::options::{Options, Side, State};
use super::parser::{Command, Parser};
use super::peer::Peer;
use crate::commands::Window;
use crate::net::lines::{CTRL_D, CTRL_U, DELETE};
use crate::net::terminal::Mode;
use crate::world::Switch;

/// What is offered to whoever negotiates. Without BINARY, GNU telnet takes some bytes of UTF-8 for control keys.
const OFFERS: [(Side, u8); 7] = [
    (Side::Client, TERMINAL_TYPE),
    (Side::Client, WINDOW_SIZE),
    (Side::Client, BINARY),
    (Side::Server, BINARY),
    (Side::Server, END_OF_RECORD),
    (Side::Server, CHARSET),
    (Side::Server, MSSP),
];
const TYPE_IS: u8 = 0;
const SEND_TYPE: u8 = 1;
const CHARSET_REQUEST: &[u8] = b"\x01;UTF-8";

/// What the front of the input holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    /// Text, which is left in the input.
    Text,
    /// The text that a command stood for.
    Bytes(Vec<u8>),
    /// A command that stands for this editing key.
    Key(u8),
    Interrupt,
    /// Telnet has thrown output away since a key, and shows it again from here.
    TimingMark,
    AreYouThere,
    /// This line end, after some of its line has been lost.
    Garbled(u8),
    /// Negotiation, or part of a command.
    Nothing,
}

#[derive(Debug, Default)]
pub struct Telnet {
    /// Whether the other end is taken for telnet, by its first byte or its first line end. `nc` never is.
    pub is_expected: bool,
    /// Whether the other end has negotiated, and so knows telnet's commands for certain.
    pub has_spoken: bool,
    pub peer: Peer,
    pub window: Option<Window>,
    /// Only a person is offered options, and this is what one is told of the server.
    listing: Option<Listing>,
    parser: Parser,
    options: Options,
    is_interrupted: bool,
    /// The options whose parameters have been sent, which is done only once.
    told: Vec<u8>,
    editor: Switch,
    wants_hiding: bool,
    wants_characters: bool,
    wants_echo: bool,
}

impl Telnet {
    /// Begins to negotiate, now that the other end is known to be a person.
    pub fn welcome(&mut self, listing: Listing) {
        self.listing = Some(listing);
        if self.is_expected {
            self.options.request(Side::Client, TERMINAL_TYPE, true);
        }
    }

    /// Moves the commands that wait to be sent to `output`.
    pub fn take_replies(&mut self, output: &mut BytesMut) {
        output.extend_from_slice(&self.options.replies);
        self.options.replies.clear();
    }

    /// Takes the next byte off `input` if it belongs to a command. `None` if there is nothing more to do. From a peer
    /// that is not expected to speak telnet, only a 255 at the start of a line begins one.
    pub fn take(&mut self, input: &mut BytesMut, is_at_line_start: bool) -> Option<Token> {
        let is_command =
            |&byte: &u8| self.parser != Parser::InText || (byte == IAC && (self.is_expected || is_at_line_start));
        let Some(byte) = input.first().copied().filter(is_command) else {
            // An interrupt waits for the timing mark that follows it, since telnet shows nothing until that is answered.
            let interrupt = std::mem::take(&mut self.is_interrupted).then_some(Token::Interrupt);
            return interrupt.or((!input.is_empty()).then_some(Token::Text));
        };
        input.advance(1);
        Some(self.parser.push(byte).map_or(Token::Nothing, |command| self.obey(command)))
    }

    fn obey(&mut self, command: Command) -> Token {
        self.is_expected |= !matches!(command, Command::Text(_));
        match command {
            Command::Text(bytes) => return Token::Bytes(bytes),
            Command::Unended(line_end) => return Token::Garbled(line_end),
            Command::Simple(INTERRUPT | BREAK) => self.is_interrupted = true,
            Command::Simple(END_OF_FILE) => return Token::Key(CTRL_D),
            Command::Simple(ERASE_CHARACTER) => return Token::Key(DELETE),
            Command::Simple(ERASE_LINE) => return Token::Key(CTRL_U),
            Command::Simple(ARE_YOU_THERE) => return Token::AreYouThere,
            Command::Simple(_) => {}
            Command::Negotiation(DO, TIMING_MARK) => {
                self.options.replies.extend([IAC, WILL, TIMING_MARK]);
                return if std::mem::take(&mut self.is_interrupted) { Token::Interrupt } else { Token::TimingMark };
            }
            Command::Negotiation(verb, option) => self.negotiate(verb, option),
            Command::Subnegotiation(bytes) => self.learn(&bytes),
        }
        self.settle_echo();
        Token::Nothing
    }

    fn negotiate(&mut self, verb: u8, option: u8) {
        let side = if matches!(verb, DO | DONT) { Side::Server } else { Side::Client };
        let is_person = self.listing.is_some();
        let is_acceptable = match (side, option) {
            (Side::Server, ECHO) => self.wants_echo,
            (_, SUPPRESS_GO_AHEAD) => is_person,
            _ => is_person && OFFERS.contains(&(side, option)),
        };
        if self.options.hear(side, option, matches!(verb, DO | WILL), is_acceptable) && !self.told.contains(&option) {
            self.told.push(option);
            match (option, &self.listing) {
                (TERMINAL_TYPE, _) => self.options.subnegotiate(option, &[SEND_TYPE]),
                (CHARSET, _) => self.options.subnegotiate(option, CHARSET_REQUEST),
                (MSSP, Some(listing)) => self.options.subnegotiate(option, &listing.encode()),
                _ => {}
            }
        }
        self.peer.is_known |= (verb, option) == (WONT, TERMINAL_TYPE);
        if is_person && !std::mem::replace(&mut self.has_spoken, true) {
            for (side, option) in OFFERS.into_iter().filter(|&offer| offer != (side, option)) {
                self.options.request(side, option, true);
            }
        }
    }

    fn learn(&mut self, subnegotiation: &[u8]) {
        match *subnegotiation {
            [TERMINAL_TYPE, TYPE_IS, ref name @ ..] => {
                self.peer.learn(name);
                if !self.peer.is_known {
                    self.options.subnegotiate(TERMINAL_TYPE, &[SEND_TYPE]);
                }
            }
            [WINDOW_SIZE, columns_high, columns_low, rows_high, rows_low] => {
                let [columns, rows] = [[columns_high, columns_low], [rows_high, rows_low]].map(u16::from_be_bytes);
                self.window = Some(Window::new(columns.into(), rows.into()));
            }
            _ => {}
        }
    }

    /// Follows the player's `editor` toggle.
    pub fn prefer_editor(&mut self, editor: Switch) {
        self.editor = editor;
        self.settle_echo();
    }

    /// Asks the other end to hide what is typed, or to show it again.
    pub fn hide_typing(&mut self, is_wanted: bool) {
        self.wants_hiding = is_wanted && self.is_expected;
        self.settle_echo();
    }

    pub fn is_hiding(&self) -> bool {
        self.wants_hiding
    }

    /// Whether the line editor can be turned on at all.
    pub fn can_edit(&self) -> bool {
        self.has_spoken && self.peer.is_known && !self.peer.is_mud_client()
    }

    /// Whether the line editor is on unless it is turned off.
    pub fn edits_by_default(&self) -> bool {
        // A telnet that reads from a pipe agrees to give its window's size, and then gives none.
        let has_window = self.window.is_some() || self.options.state(Side::Client, WINDOW_SIZE) == State::Off;
        self.peer.is_terminal() && has_window
    }

    /// A server that offers to echo, and then does not, hides what is typed. With go-aheads suppressed as well, it gets
    /// each key as it is pressed. An offer that is refused is not made again.
    fn settle_echo(&mut self) {
        let wants_characters = self.can_edit() && self.editor.is_on(self.edits_by_default());
        if std::mem::replace(&mut self.wants_characters, wants_characters) != wants_characters {
            self.options.request(Side::Server, SUPPRESS_GO_AHEAD, wants_characters);
        }
        let may_get_characters = self.options.state(Side::Server, SUPPRESS_GO_AHEAD) != State::Off;
        let wants_echo = self.wants_hiding || (wants_characters && may_get_characters);
        if std::mem::replace(&mut self.wants_echo, wants_echo) != wants_echo {
            self.options.request(Side::Server, ECHO, wants_echo);
        }
    }

    pub fn mode(&self) -> Mode {
        let is_on = |option| self.options.is_on(Side::Server, option);
        match (self.wants_characters && is_on(ECHO), is_on(SUPPRESS_GO_AHEAD)) {
            (true, true) => Mode::Editor,
            (true, false) => Mode::Echo,
            (false, _) => Mode::Remote,
        }
    }

    /// Whether the other end sends and shows bytes as they are, and so may leave its cursor where Enter found it.
    pub fn is_binary(&self) -> bool {
        self.options.is_on(Side::Server, BINARY)
    }

    /// Whether the other end has answered the offer to mark prompts as records.
    pub fn knows_prompt_mark(&self) -> bool {
        self.has_spoken && self.options.state(Side::Server, END_OF_RECORD) != State::Asked
    }

    /// Marks the end of a prompt, by which a MUD client knows to show it though it has no line end.
    pub fn end_prompt(&mut self) {
        if self.options.is_on(Side::Server, END_OF_RECORD) {
            self.options.replies.extend([IAC, RECORD_ENDS]);
        } else if self.has_spoken && !self.options.is_on(Side::Server, SUPPRESS_GO_AHEAD) {
            self.options.replies.extend([IAC, GO_AHEAD]);
        }
    }
}
