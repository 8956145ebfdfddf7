//! Which of telnet's options are on. Each has a state, as in RFC 1143, so that negotiation cannot go round in circles.

use std::collections::BTreeMap;

use super::codes::*;

/// The end that does what an option says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    Server,
    Client,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Off,
    /// The server has asked for it, and has no answer yet.
    Asked,
    On,
    /// The server has turned it off, and has no answer yet.
    Withdrawn,
}

/// One option's negotiation. The server's requests go on, off, on and so forth, so two figures say what they all were.
#[derive(Clone, Copy, Debug, Default)]
struct Talks {
    /// Whether the option is on, or will be if the last request is granted.
    is_on: bool,
    unanswered: usize,
}

#[derive(Debug, Default)]
pub struct Options {
    talks: BTreeMap<(Side, u8), Talks>,
    /// The commands that wait to be sent.
    pub replies: Vec<u8>,
}

impl Options {
    pub fn state(&self, side: Side, option: u8) -> State {
        match self.talks.get(&(side, option)).copied().unwrap_or_default() {
            Talks { is_on: false, unanswered: 0 } => State::Off,
            Talks { is_on: true, unanswered: 0 } => State::On,
            Talks { is_on: true, .. } => State::Asked,
            Talks { is_on: false, .. } => State::Withdrawn,
        }
    }

    pub fn is_on(&self, side: Side, option: u8) -> bool {
        self.state(side, option) == State::On
    }

    /// Asks for an option, or turns it off. It does not wait for an earlier answer, which a script never gives.
    pub fn request(&mut self, side: Side, option: u8, is_wanted: bool) {
        let talks = self.talks.entry((side, option)).or_default();
        if talks.is_on != is_wanted {
            *talks = Talks { is_on: is_wanted, unanswered: talks.unanswered + 1 };
            self.say(side, option, is_wanted);
        }
    }

    /// Takes the client's yes or no, and returns whether it has turned the option on.
    pub fn hear(&mut self, side: Side, option: u8, is_yes: bool, is_acceptable: bool) -> bool {
        let was_on = self.is_on(side, option);
        let talks = self.talks.entry((side, option)).or_default();
        let oldest_asked_for_on = talks.is_on == (talks.unanswered % 2 == 1);
        let mut answer = (is_yes && !talks.is_on && !is_acceptable).then_some(false);
        match (talks.unanswered, oldest_asked_for_on, is_yes) {
            (0, ..) if is_yes != talks.is_on && answer.is_none() => (talks.is_on, answer) = (is_yes, Some(is_yes)),
            (0, ..) | (_, false, true) => {}
            (1, true, false) => *talks = Talks::default(),
            // Having refused the option, the client has nothing to say to the request that turns it off again.
            (_, true, false) => talks.unanswered -= 2,
            _ => talks.unanswered -= 1,
        }
        if let Some(is_yes) = answer {
            self.say(side, option, is_yes);
        }
        self.is_on(side, option) && !was_on
    }

    fn say(&mut self, side: Side, option: u8, is_yes: bool) {
        let verb = match (side, is_yes) {
            (Side::Server, true) => WILL,
            (Side::Server, false) => WONT,
            (Side::Client, true) => DO,
            (Side::Client, false) => DONT,
        };
        self.replies.extend([IAC, verb, option]);
    }

    /// Sends an option's parameters, which must not hold the byte 255.
    pub fn subnegotiate(&mut self, option: u8, parameters: &[u8]) {
        self.replies.extend([&[IAC, SUBNEGOTIATION, option], parameters, &[IAC, SUBNEGOTIATION_END]].concat());
    }
}
