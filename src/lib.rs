//! A server for Empire, the multiplayer war game played by typed commands.
//!
//! The `empired` program is [`main`]. To run a game inside another program, such as a test with its own [`Clock`],
//! load a [`Config`] and start a [`Server`]. `docs/architecture.md` is a map of everything behind them.

mod accounts;
mod advice;
mod bots;
mod cli;
mod commands;
mod config;
mod credentials;
mod engine;
mod english;
mod export;
mod history;
mod journal;
mod net;
mod notices;
mod rules;
mod server;
mod store;
mod syntax;
#[cfg(any(fuzzing, test))]
mod testing;
mod view;
mod weather;
mod webhook;
mod world;
mod worldgen;

pub use cli::main;
pub use config::{Config, ConfigError};
pub use engine::Clock;
pub use server::{Error, Server};
#[cfg(fuzzing)]
pub use testing::fuzzing;
