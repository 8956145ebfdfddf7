//! A real server on a loopback port, with a clock that the test moves, and a client to talk to it.
// Each test binary uses its own part of this.
#![allow(dead_code, unused_imports, clippy::unwrap_used)]

pub mod awkward;
mod client;
mod person;
mod process;
mod replica;
mod screen;
mod server;
mod ssh;
mod telnet;
mod tls;
pub mod web;

pub use client::{Client, Field, Line, Reply, Row};
pub use person::{PROMPT, Person};
pub use process::{Process, command, refusal};
pub use replica::Replica;
pub use screen::{Link, Screen};
pub use server::{DEITY, DEITY_PASSWORD, Game, START, WEB};
pub use ssh::{Proof, Ssh};
pub use telnet::{TelnetPeer, codes};
pub use tls::connect_tls;
pub use web::{Http, Page};

/// Waits for something that another process or thread brings about, and fails if it takes a minute.
#[track_caller]
pub fn wait_until(mut has_happened: impl FnMut() -> bool) {
    let started = std::time::Instant::now();
    while !has_happened() {
        assert!(started.elapsed().as_secs() < 60, "it did not happen");
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
}

/// Fails with the whole text if no line of it matches the pattern.
#[track_caller]
pub fn assert_shows(text: &str, pattern: &str) {
    assert!(regex::Regex::new(&format!("(?m){pattern}")).unwrap().is_match(text), "no {pattern:?} in:\n{text}");
}

#[track_caller]
pub fn assert_hides(text: &str, pattern: &str) {
    assert!(!regex::Regex::new(&format!("(?m){pattern}")).unwrap().is_match(text), "{pattern:?} is in:\n{text}");
}
