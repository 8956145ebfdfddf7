//! The manual, and the commands that read it.
//!
//! A page is a Markdown file in `info/`. When the server starts, `placeholders` fills in this game's figures.
//! `markdown` turns the result into lines as wide as each reader's window.

mod apropos;
pub mod contents;
mod info;
mod layout;
mod list;
mod manual;
mod markdown;
pub mod page;
mod placeholders;
pub mod search;
#[cfg(test)]
mod tests;
pub mod tree;

pub use manual::{Manual, custom_pages};

crate::commands::table::commands! {
    "apropos", 0, Anybody, "<word> [<limit>]", apropos::apropos;
    "help", 0, Anybody, "[<topic>]", info::info;
    "info", 0, Anybody, "[<topic>]", info::info;
    "list", 0, Anybody, "", list::list;
}
