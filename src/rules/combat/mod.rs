//! War on the ground: what fights, how strongly, and what the winner takes.

pub mod conquest;
mod events;
pub mod scouting;
mod strength;

pub use events::{CombatEvent, Fate};
pub use strength::{defense_level, sector_strength};
