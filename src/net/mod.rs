//! The ways in. A [`Transport`](transport::Transport) turns its protocol into typed input and output, and the one
//! [`Session`](session::Session) does the rest: time limits, signals, and committing before anything is sent.

mod empire;
mod entrance;
mod lines;
mod lobby;
mod login;
mod port;
mod session;
mod telnet;
mod transport;
mod wire;

pub use entrance::{Entrance, bind};
pub use port::serve_port;
#[cfg(any(fuzzing, test))]
pub use {
    empire::{Id, client_line},
    lines::{LineDecoder, Protocol},
    transport::Incoming,
};
