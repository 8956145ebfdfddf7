//! The server as its users meet it: over real sockets, with a real database.
#![allow(clippy::unwrap_used)]

mod about;
mod combat;
mod economy;
mod logistics;
mod manual;
mod post;
mod sectors;
#[path = "../support/mod.rs"]
mod support;
mod weather;
mod xdump;
