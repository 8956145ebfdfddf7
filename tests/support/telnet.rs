//! A telnet client that negotiates, as a terminal or a MUD client does.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use super::{Game, Link, Person, Screen};
use codes::*;

pub mod codes {
    pub const IAC: u8 = 255;
    pub const DONT: u8 = 254;
    pub const DO: u8 = 253;
    pub const WONT: u8 = 252;
    pub const WILL: u8 = 251;
    pub const SB: u8 = 250;
    pub const GA: u8 = 249;
    pub const SE: u8 = 240;
    pub const EOR: u8 = 239;
    pub const BINARY: u8 = 0;
    pub const ECHO: u8 = 1;
    pub const SGA: u8 = 3;
    pub const TTYPE: u8 = 24;
    pub const RECORDS: u8 = 25;
    pub const NAWS: u8 = 31;
    pub const CHARSET: u8 = 42;
    pub const MSSP: u8 = 70;
}

/// No server knows this option, so a request for it is always answered.
const UNKNOWN_OPTION: u8 = 200;

pub struct TelnetPeer {
    stream: BufReader<TcpStream>,
    /// The terminal types still to give. The last is repeated.
    names: Vec<&'static str>,
    size: Option<(u16, u16)>,
    /// The options that it agrees to, on either side.
    willing: Vec<u8>,
    /// The options that are on at the server.
    pub servers: BTreeSet<u8>,
    own: BTreeSet<u8>,
    /// Every command that has arrived, without its IAC.
    pub commands: Vec<Vec<u8>>,
    text: Vec<u8>,
}

impl TelnetPeer {
    pub fn new(game: &Game, names: &[&'static str], size: Option<(u16, u16)>, also_willing: &[u8]) -> TelnetPeer {
        let stream = Person::telnet(game).stream;
        stream.set_nodelay(true).unwrap();
        TelnetPeer {
            stream: BufReader::new(stream),
            names: names.to_vec(),
            size,
            willing: [&[BINARY, ECHO, SGA, TTYPE, NAWS], also_willing].concat(),
            servers: BTreeSet::new(),
            own: BTreeSet::new(),
            commands: Vec::new(),
            text: Vec::new(),
        }
    }

    /// An xterm of this size, logged in.
    pub fn terminal(game: &Game, name: &str, password: &str, columns: u16, rows: u16) -> Screen<TelnetPeer> {
        TelnetPeer::new(game, &["XTERM-256COLOR"], Some((columns, rows)), &[]).log_in(name, password)
    }

    pub fn log_in(self, name: &str, password: &str) -> Screen<TelnetPeer> {
        let (columns, rows) = self.size.unwrap_or((100, 500));
        let mut screen = Screen::new(self, columns, rows);
        screen.press(format!("{name}\r\n")).shows("Password:");
        screen.link.settle();
        screen.press(format!("{password}\r\n")).prompts();
        screen.link.settle();
        screen
    }

    /// Reads until neither side has more to negotiate.
    pub fn settle(&mut self) {
        loop {
            let before = self.commands.len();
            self.write(&[IAC, DO, UNKNOWN_OPTION]);
            while !self.commands[before..].contains(&vec![WONT, UNKNOWN_OPTION]) {
                self.take_one().unwrap();
            }
            self.commands.pop();
            if self.commands.len() == before {
                return;
            }
        }
    }

    fn byte(&mut self) -> Option<u8> {
        let mut byte = [0];
        self.stream.read_exact(&mut byte).ok().map(|()| byte[0])
    }

    fn take_one(&mut self) -> Option<()> {
        let byte = self.byte()?;
        if byte != IAC {
            self.text.push(byte);
            return Some(());
        }
        let mut command = vec![self.byte()?];
        match command[0] {
            WILL..=DONT => command.push(self.byte()?),
            SB => {
                self.stream.read_until(SE, &mut command).ok()?;
                command.truncate(command.len() - 2);
            }
            _ => {}
        }
        self.answer(&command);
        self.commands.push(command);
        Some(())
    }

    fn answer(&mut self, command: &[u8]) {
        match *command {
            [WILL, option] if !self.willing.contains(&option) => self.write(&[IAC, DONT, option]),
            [DO, option] if !self.willing.contains(&option) => self.write(&[IAC, WONT, option]),
            [WILL, option] if self.servers.insert(option) => self.write(&[IAC, DO, option]),
            [WONT, option] if self.servers.remove(&option) => self.write(&[IAC, DONT, option]),
            [DO, option] if self.own.insert(option) => {
                self.write(&[IAC, WILL, option]);
                if let (NAWS, Some((columns, rows))) = (option, self.size) {
                    self.resize(columns, rows);
                }
            }
            [SB, TTYPE, 1] => {
                let name = if self.names.len() > 1 { self.names.remove(0) } else { self.names[0] };
                self.write(&[&[IAC, SB, TTYPE, 0], name.as_bytes(), &[IAC, SE]].concat());
            }
            _ => {}
        }
    }
}

impl Link for TelnetPeer {
    fn write(&mut self, bytes: &[u8]) {
        self.stream.get_mut().write_all(bytes).unwrap();
    }

    fn read(&mut self) -> Option<Vec<u8>> {
        while self.text.is_empty() || !self.stream.buffer().is_empty() {
            self.take_one()?;
        }
        Some(std::mem::take(&mut self.text))
    }

    fn resize(&mut self, columns: u16, rows: u16) {
        self.write(&[&[IAC, SB, NAWS][..], &columns.to_be_bytes(), &rows.to_be_bytes(), &[IAC, SE]].concat());
    }
}
