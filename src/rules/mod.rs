//! What happens in a game.

pub mod calendar;
pub mod weather;
pub mod worldgen;
