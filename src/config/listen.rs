//! Where a way in listens.

use std::fmt;
use std::net::{Ipv4Addr, SocketAddr};
use std::str::FromStr;

/// An address and port, or none for a way in that is closed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Listen(pub Option<SocketAddr>);

impl Listen {
    /// A port that only this machine can reach.
    pub fn local(port: u16) -> Listen {
        Listen(Some((Ipv4Addr::LOCALHOST, port).into()))
    }
}

/// `localhost` will do for 127.0.0.1, and an empty text closes the way in.
impl FromStr for Listen {
    type Err = String;

    fn from_str(text: &str) -> Result<Listen, String> {
        if text.is_empty() {
            return Ok(Listen(None));
        }
        match text.to_lowercase().replace("localhost:", "127.0.0.1:").parse() {
            Ok(address) => Ok(Listen(Some(address))),
            Err(_) => Err(format!("\"{text}\" is not an address and a port, such as \"127.0.0.1:6665\"")),
        }
    }
}

impl fmt::Display for Listen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.map_or(Ok(()), |address| address.fmt(f))
    }
}
