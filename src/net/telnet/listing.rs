//! What the server tells lists of games about itself, by the MUD Server Status Protocol.

use crate::world::Stamp;

const NAME: u8 = 1;
const VALUE: u8 = 2;

/// The server as a connection found it on arrival.
#[derive(Clone, Debug, Default)]
pub struct Listing {
    pub name: String,
    /// The sessions that are logged in.
    pub players: usize,
    pub started: Stamp,
}

impl Listing {
    /// The parameters of the subnegotiation.
    pub(super) fn encode(&self) -> Vec<u8> {
        let facts = [
            ("NAME", self.name.as_str()),
            ("PLAYERS", &self.players.to_string()),
            ("UPTIME", &self.started.0.to_string()),
            ("CODEBASE", concat!("empired ", env!("CARGO_PKG_VERSION"))),
            ("FAMILY", "Custom"),
            ("GAMEPLAY", "Strategy"),
            ("LANGUAGE", "English"),
            ("CHARSET", "UTF-8"),
            ("ANSI", "1"),
            ("UTF-8", "1"),
        ];
        facts.iter().flat_map(|(name, value)| [&[NAME], name.as_bytes(), &[VALUE], value.as_bytes()].concat()).collect()
    }
}
