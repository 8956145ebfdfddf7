//! A person at a terminal.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use super::Game;

pub const PROMPT: &str = "] Command: ";

/// Bytes are shown as the characters of the same number, so telnet's 255 is `\u{ff}`.
pub struct Person {
    pub stream: TcpStream,
    line_end: &'static str,
}

impl Person {
    pub fn new(game: &Game, line_end: &'static str) -> Person {
        Person::over(TcpStream::connect(game.address()).unwrap(), line_end)
    }

    pub fn over(stream: TcpStream, line_end: &'static str) -> Person {
        let mut person = Person::ungreeted(stream, line_end);
        assert_eq!(person.until("\n"), "2 Empire server ready\n");
        person
    }

    /// For a way in that does not greet as the plain port does.
    pub fn ungreeted(stream: TcpStream, line_end: &'static str) -> Person {
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        Person { stream, line_end }
    }

    pub fn telnet(game: &Game) -> Person {
        Person::new(game, "\r\n")
    }

    pub fn press(&mut self, bytes: &[u8]) -> &mut Person {
        self.stream.write_all(bytes).unwrap();
        self
    }

    pub fn enter(&mut self, line: &str) -> &mut Person {
        self.press(format!("{line}{}", self.line_end).as_bytes())
    }

    #[track_caller]
    pub fn until(&mut self, ending: &str) -> String {
        let (mut text, mut byte) = (String::new(), [0]);
        while !text.ends_with(ending) {
            assert!(self.stream.read_exact(&mut byte).is_ok(), "no {ending:?} after {text:?}");
            text.push(byte[0].into());
        }
        text
    }

    #[track_caller]
    pub fn run(&mut self, line: &str) -> String {
        self.enter(line).until(PROMPT)
    }

    pub fn log_in(&mut self, name: &str, password: &str) -> String {
        self.enter(name).until("Password: ");
        self.run(password)
    }
}
