//! The queries behind a page's panels. Each tells what a report does, from the same gathering.

mod advice;
mod dashboard;
mod mail;
mod manual;
mod nations;
mod table;

pub use advice::{advice, digest, steward};
pub use dashboard::{Whose, balance, dashboard, history};
pub use mail::{Mailbox, mail};
pub use manual::{Topic, manual};
pub use nations::{diplomacy, news, standings};
pub use table::{Wanted, table};

use super::{Answer, Asker, check_open};
use crate::commands::prelude::*;

impl Asker {
    /// Copies what a report would print, if its command is open to the country.
    async fn read_as<T: Send + 'static>(
        &self,
        command: &'static str,
        copy: impl FnOnce(&mut Game, Viewer) -> Outcome<T> + Send + 'static,
    ) -> Answer<T> {
        self.read(move |game, viewer| {
            check_open(game, viewer.country, command)?;
            copy(game, viewer).map_err(|stop| stop.reason().to_owned())
        })
        .await
    }
}
