//! The query `complete`: what Tab does to a line.

use serde::{Deserialize, Serialize};

use super::{Answer, Asker};
use crate::commands::{Completer, Window};

#[derive(Debug, Deserialize)]
pub struct Typed {
    /// The line up to the cursor.
    text: String,
}

#[derive(Serialize)]
pub struct Completed {
    /// What is to stand before the cursor.
    text: String,
    /// The choices and the command's synopsis, as lines.
    help: Vec<String>,
}

pub async fn complete(asker: &Asker, typed: Typed) -> Answer<Completed> {
    let completer = Completer::new(asker.engine.clone(), asker.services.clone(), asker.country);
    let completion = completer.complete(typed.text, Window::default()).await;
    Ok(Completed { help: completion.help.lines().map(|line| line.text.to_owned()).collect(), text: completion.text })
}
