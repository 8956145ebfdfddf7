//! The deity's tools for running a game.

mod reload;
