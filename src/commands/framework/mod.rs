//! What every command is built from, and the loop that runs commands for one player.
//!
//! A command is an `async fn` in its session's task. It reads arguments and asks questions through a [`Context`],
//! and touches the game only in *steps*: closures that the world actor runs, with a [`Reply`] to print into.

mod admission;
mod arguments;
mod console;
mod context;
mod each;
mod leftovers;
mod login;
mod outcome;
mod output;
mod pager;
mod password;
mod player;
mod prompt;
mod questions;
mod reply;
mod report;
mod script;
mod steward;
mod strips;
mod style;
mod task;
mod time_limits;
mod transcript;
mod window;
mod wrap;

pub use admission::{lacks_capital, why_refused};
pub use console::{BoxFuture, Console, Editing, Input, Preferences, Prompt, Terminal};
pub use context::Context;
pub use each::Each;
pub use login::evict;
pub use outcome::{Ending, Outcome, Stop};
pub(super) use outcome::{fail, usage};
pub use output::{Kind, Line, Look, Output};
pub(crate) use output::{heading, row, say};
pub use player::Player;
pub use reply::Reply;
pub use report::Report;
pub use script::{Answers, Nested, Script};
pub use style::Style;
pub use task::{Copied, Progress, Task, Worklist};
pub use window::{WIDTH, Window};
pub use wrap::wrap;
