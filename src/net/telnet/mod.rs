//! People at a terminal, on telnet or `nc`.

mod codec;
mod login;
mod negotiation;

pub use codec::TelnetCodec;
pub use login::log_in;
pub use negotiation::{IAC, Meaning, Telnet};
