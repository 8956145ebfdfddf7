//! The telnet protocol, for people on telnet, a MUD client or `nc`.

mod codec;
mod codes;
mod listing;
mod negotiation;
mod options;
mod parser;
mod peer;
#[cfg(test)]
mod tests;

pub use codec::TelnetCodec;
pub use codes::IAC;
pub use listing::Listing;
pub use negotiation::{Telnet, Token};
