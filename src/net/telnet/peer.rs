//! What kind of program is at the other end, as far as the names of its terminal tell.
//!
//! A terminal gives one name again and again. A MUD client gives its own, then a terminal's, and then `MTTS` with a
//! number whose bits say what it can do.

use crate::net::terminal_types;

const MOST_NAMES: usize = 4;
const MTTS_COLOURS: u32 = 1 | 8 | 256;
/// Parts of the names of MUD clients that may not speak MTTS.
const MUD_CLIENTS: [&str; 12] =
    ["mud", "mush", "moo", "tintin", "fugue", "atlantis", "beip", "potato", "blowtorch", "kild", "savitar", "portal"];

#[derive(Debug, Default)]
pub struct Peer {
    /// In lower case.
    names: Vec<String>,
    /// Whether there is no more to ask.
    pub is_known: bool,
}

impl Peer {
    pub fn learn(&mut self, name: &[u8]) {
        if self.is_known {
            return;
        }
        let name = String::from_utf8_lossy(name).to_lowercase();
        // A client switches to the type that it named last (RFC 1091), and none that follows ANSI is better.
        let is_last =
            self.names.contains(&name) || name.starts_with("mtts") || (self.names.is_empty() && name == "ansi");
        self.names.push(name);
        self.is_known = is_last || self.names.len() == MOST_NAMES;
    }

    fn first_name(&self) -> &str {
        self.names.first().map_or("", String::as_str)
    }

    fn mtts(&self) -> Option<u32> {
        self.names.iter().find_map(|name| name.strip_prefix("mtts")?.trim().parse().ok())
    }

    pub fn has_colour(&self) -> bool {
        self.mtts().map_or_else(|| terminal_types::has_colour(self.first_name()), |bits| bits & MTTS_COLOURS != 0)
    }

    /// Whether it edits lines itself, and may hide all typing while the server offers to echo. A screen reader makes
    /// itself known by MTTS too.
    pub fn is_mud_client(&self) -> bool {
        self.mtts().is_some() || MUD_CLIENTS.iter().any(|part| self.first_name().contains(part))
    }

    /// Whether it is a terminal that the line editor can draw on.
    pub fn is_terminal(&self) -> bool {
        terminal_types::moves_cursor(self.first_name()) && !self.is_mud_client()
    }
}
