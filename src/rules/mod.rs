//! What happens in a game.

pub mod weather;
pub mod worldgen;
