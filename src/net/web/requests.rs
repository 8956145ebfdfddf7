//! The messages that a page sends.

use serde::Deserialize;
use serde_json::Value;

use crate::commands::Query;

/// An explanation quotes what was sent, which may be long.
const MOST_LETTERS_OF_A_REASON: usize = 400;

pub enum Request {
    Enter(Entry),
    Act(Action),
    /// The error says what is wrong with the query.
    Ask {
        id: Value,
        query: Result<Query, String>,
    },
    /// Why a message cannot be understood.
    Malformed(String),
}

/// A way to get a seat.
#[derive(Deserialize)]
pub struct Entry {
    #[serde(flatten)]
    pub proof: Proof,
    /// Whether to end the country's sessions, if it has all that it may.
    #[serde(default)]
    pub take_over: bool,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Proof {
    Login {
        country: String,
        #[serde(default)]
        password: String,
    },
    Signup {
        country: String,
        password: String,
        code: Option<String>,
    },
    Link {
        code: String,
    },
    Resume {
        token: String,
        seat: Option<String>,
        heard: Option<u64>,
    },
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    Watch,
    Logout { token: Option<String> },
    Line { seq: u64, text: String },
    Abort { seq: u64 },
    End { seq: u64 },
    Window { columns: u32 },
    Ping,
}

impl Request {
    pub fn parse(text: &str) -> Request {
        let message: Value = match serde_json::from_str(text) {
            Ok(message) => message,
            Err(why) => return Request::Malformed(format!("That is not JSON: {why}.")),
        };
        let Some(kind) = message["type"].as_str() else {
            return Request::Malformed("A message is an object with a type, as in {\"type\":\"ping\"}.".to_owned());
        };
        let request = match kind {
            "login" | "signup" | "link" | "resume" => Entry::deserialize(&message).map(Request::Enter),
            "watch" | "logout" | "line" | "abort" | "end" | "window" | "ping" => {
                Action::deserialize(&message).map(Request::Act)
            }
            "ask" => return ask(&message),
            _ => return Request::Malformed(brief(format!("No message has the type \"{kind}\"."))),
        };
        request.unwrap_or_else(|why| Request::Malformed(brief(format!("That is no valid {kind}: {why}."))))
    }
}

fn ask(message: &Value) -> Request {
    let id = &message["id"];
    if !id.is_number() && !id.is_string() {
        return Request::Malformed("An ask needs an id, which is a number or a string.".to_owned());
    }
    let query = Query::deserialize(message).map_err(|why| brief(format!("That is no valid query: {why}.")));
    Request::Ask { id: id.clone(), query }
}

fn brief(mut why: String) -> String {
    if let Some((end, _)) = why.char_indices().nth(MOST_LETTERS_OF_A_REASON) {
        why.replace_range(end.., "...");
    }
    why
}
