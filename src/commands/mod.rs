//! The dialogue with a player: a folder for each topic, and a file for each command or small family.
//!
//! To add a command, write its `async fn` in a topic's folder, give it a row in that topic's `COMMANDS`,
//! and write its page in `info/commands/`. `framework` has what every command is built from,
//! and `chart` the gauges and charts that several topics draw.

mod about;
mod advice;
mod bot_wait;
pub(crate) mod bulk;
mod chart;
mod clock;
mod completion;
mod dumps;
mod economy;
mod flash_counts;
mod framework;
mod help;
mod history;
mod intel;
mod mail;
mod maps;
mod movement;
mod nation;
mod news;
pub mod public;
mod queries;
mod reload;
mod sensing;
mod services;
mod steward;
mod table;
mod tag;
mod units;
mod update;
mod war;
mod weather;

pub use completion::{Completer, Completion};
pub use framework::Kind as LineKind;
pub(crate) use framework::say;
pub use framework::{
    Answers, BoxFuture, Console, Editing, Ending, Input, Line, Look, Output, Player, Preferences, Prompt, Script,
    Terminal, Window, evict, wrap,
};
pub use help::custom_pages;
#[cfg(any(fuzzing, test))]
pub use help::page::{Page, Source};
pub use queries::{Asker, Query};
pub use reload::Reload;
pub use services::Services;
pub use table::wolfpacks_command;
#[cfg(test)]
pub use table::{COMMANDS, Command, Who};

/// What nearly every command needs.
mod prelude {
    pub use super::framework::{Context, Outcome, Output, Reply, Stop, Task};
    pub(super) use super::framework::{fail, heading, row, say, usage};
    pub use crate::english::{agree, count, with_article};
    pub use crate::notices::Reader;
    pub use crate::rules::Game;
    pub use crate::syntax::{Parse, Selection, SyntaxError};
    pub use crate::world::{Coord, CountryId, Place, Viewer, World};
}
