//! The ways in. A [`Transport`](transport::Transport) turns its protocol into typed input and output, and the one
//! [`Session`](session::Session) does the rest: time limits, signals, and committing before anything is sent.

mod empire;
mod entrance;
mod lines;
mod listeners;
mod lobby;
mod login;
mod port;
mod session;
mod ssh;
mod telnet;
mod terminal;
mod terminal_types;
mod transport;
mod web;
mod wire;

pub use entrance::Entrance;
pub use listeners::Listeners;
#[cfg(any(fuzzing, test))]
pub use {
    empire::{EmpireCodec, Id, client_line},
    lines::LineReader,
    telnet::{Listing, Telnet, TelnetCodec},
    terminal::{Mode, Tty},
    transport::{Incoming, Outgoing},
    web::Request as WebRequest,
    wire::Codec,
};
#[cfg(test)]
pub use {web::everything_of as public_pages_of, wire::Stream};
