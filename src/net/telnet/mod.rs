//! People at a terminal.

pub mod login;
mod negotiation;

pub use negotiation::{IAC, Meaning, SHOW_TYPING, Telnet};
