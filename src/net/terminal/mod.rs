//! A person at a terminal, whichever way in they came by. All of it but the login is a pure state machine.
//!
//! ```text
//! bytes ─▶ keys ─▶ editor ─▶ lines        Tty joins them, and draws the line that is being typed
//! ```

mod drawing;
mod editor;
mod history;
mod keys;
mod line;
mod login;
#[cfg(test)]
mod tests;
mod text;
mod tty;

pub use login::{Way, join, log_in};
pub use text::printable;
pub use tty::{Mode, Tty};
