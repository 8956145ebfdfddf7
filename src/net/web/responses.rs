//! The messages that a page is sent, but for those of the view.

use serde::Serialize;
use serde_json::Value;

use super::looks::ShownLine;

/// It is raised only by a change that a program written for the last one could not ignore.
pub const PROTOCOL: u32 = 1;

/// What is said to one socket, and never again.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Response<'a> {
    Hello {
        protocol: u32,
        game: String,
        signup: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        why_closed: Option<String>,
        can_watch: bool,
        max_line_bytes: i32,
    },
    Refused(Refused),
    Welcome(Welcome),
    Answer {
        id: Value,
        #[serde(flatten)]
        outcome: Outcome,
    },
    Error {
        why: &'a str,
    },
    Pong,
    /// The end of watching.
    Exit {
        why: &'a str,
        reconnect: bool,
    },
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Value(Value),
    Error(String),
}

/// Why a socket has got no seat.
#[derive(Default, Serialize)]
pub struct Refused {
    pub why: String,
    /// The token or link is dead, and need not be tried again.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub expired: bool,
    /// Taking over would succeed.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub in_use: bool,
}

#[derive(Serialize)]
pub struct Welcome {
    pub token: String,
    pub seat: String,
    pub country: usize,
    pub name: String,
    pub deity: bool,
    pub resumed: bool,
    /// The last `seq` that the seat has accepted.
    pub taken: u64,
    /// Whether some of what has not been heard is no longer kept.
    pub missed: bool,
}

/// What a session says. Its seat gives each a number, and says it again to a socket that has not heard it.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Said {
    Output {
        lines: Vec<ShownLine>,
    },
    Prompt {
        /// The last `seq` that the session has read.
        taken: u64,
        kind: &'static str,
        text: String,
        #[serde(flatten)]
        budget: Option<Budget>,
    },
    Flash {
        text: String,
    },
    Unread {
        count: u16,
    },
    Refusal {
        text: String,
    },
    Exit {
        why: String,
        /// Whether the page should come back by itself.
        reconnect: bool,
    },
}

/// What the command prompt shows.
#[derive(Serialize)]
pub struct Budget {
    pub minutes: i32,
    pub btus: i32,
}

impl From<String> for Refused {
    fn from(why: String) -> Refused {
        Refused { why, ..Refused::default() }
    }
}

/// No message has a map with keys other than strings, which alone could fail.
pub fn to_json(message: &impl Serialize) -> String {
    serde_json::to_string(message).unwrap_or_default()
}
