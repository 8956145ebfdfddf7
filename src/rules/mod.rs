//! What happens in a game. Rules are plain synchronous code: they take ids, change the world,
//! and report through typed results and [`Event`]s. The words are somebody else's job.

pub mod audit;
pub mod clock;
pub mod core;
pub mod economy;
mod events;
mod game;
pub mod movement;
pub mod nation;
pub mod sensing;
pub mod settle;
pub mod update;
pub mod war;

pub use events::{Event, Visitor};
pub use game::{Cause, Game};
