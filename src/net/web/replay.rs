//! The last that a session has said, numbered, for the socket that has its seat and for the next one.

use std::collections::VecDeque;

use axum::extract::ws::Utf8Bytes;

/// How much is kept for a socket that may not have heard it.
const KEPT_BYTES: usize = 256 << 10;

#[derive(Default)]
pub struct Replay {
    kept: VecDeque<(u64, Utf8Bytes)>,
    bytes: usize,
    /// The number of the last message.
    last: u64,
    /// The number of the last message that is no longer kept.
    forgotten: u64,
    /// The number of the last message that the socket has been given.
    given: u64,
}

impl Replay {
    /// Gives a JSON object the next number, without keeping it.
    pub fn number(&mut self, object: &str) -> Utf8Bytes {
        self.last += 1;
        format!("{{\"n\":{},{}", self.last, object.trim_start_matches('{')).into()
    }

    /// Numbers and keeps a JSON object, and returns its number.
    pub fn push(&mut self, object: &str) -> u64 {
        let message = self.number(object);
        self.bytes += message.len();
        self.kept.push_back((self.last, message));
        self.last
    }

    /// Forgets the oldest messages beyond the limit. A socket that is there loses none that it has yet to be given.
    pub fn trim(&mut self, has_socket: bool) {
        while self.bytes > KEPT_BYTES
            && let Some((number, message)) = self.kept.front()
            && (*number <= self.given || !has_socket)
        {
            self.bytes -= message.len();
            self.forgotten = *number;
            self.kept.pop_front();
        }
    }

    pub fn is_full(&self) -> bool {
        self.bytes > KEPT_BYTES
    }

    /// Starts again after the last message that a new socket has heard. False if some that follow it are lost.
    pub fn rewind(&mut self, heard: u64) -> bool {
        self.given = heard.min(self.last);
        self.given >= self.forgotten
    }

    /// The number of the last message, if the socket has yet to be given it.
    pub fn last_waiting(&self) -> Option<u64> {
        self.kept.back().map(|&(number, _)| number).filter(|&number| number > self.given)
    }

    /// The next message for the socket.
    pub fn give(&mut self) -> Option<Utf8Bytes> {
        let next = self.kept.partition_point(|&(number, _)| number <= self.given);
        let (number, message) = self.kept.get(next)?.clone();
        self.given = number;
        self.trim(true);
        Some(message)
    }
}
