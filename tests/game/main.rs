//! The server as its users meet it: over real sockets, with a real database.
#![allow(clippy::unwrap_used)]

mod about;
mod manual;
#[path = "../support/mod.rs"]
mod support;
mod weather;
mod xdump;
