//! The web port: the public pages, the browser client's files, and the WebSocket over which it plays.
//!
//! A request passes `connection`, `guard` and `routes`. A WebSocket then waits in `login` until it watches or has a
//! `seat`, which holds the session and outlives the socket. `docs/web-protocol.md` describes the messages.

mod assets;
mod client;
mod connection;
mod guard;
mod login;
mod looks;
mod playing;
mod public;
mod queries;
mod replay;
mod requests;
mod responses;
mod routes;
mod seat;
mod socket;
mod transport;
mod viewing;
mod watching;

use std::sync::Arc;

use tokio_util::task::TaskTracker;

use super::listeners::Addresses;
use super::lobby::Lobby;
use crate::commands::Services;
use crate::engine::Engine;
pub use client::Client;
pub use connection::serve_web;
#[cfg(test)]
pub use public::everything_of;
#[cfg(any(fuzzing, test))]
pub use requests::Request;
use seat::Seats;

/// What every request is served from.
#[derive(Clone)]
pub struct Site {
    pub engine: Engine,
    pub services: Arc<Services>,
    pub addresses: Addresses,
    pub lobby: Arc<Lobby>,
    public: Arc<public::Shared>,
    seats: Arc<Seats>,
    channels: Arc<viewing::Channels>,
    tasks: TaskTracker,
}
