//! What happens in a game. Rules are plain synchronous code: they take ids, change the world, and report through typed
//! results and [`Event`]s, which `commands` and `notices` put into words.
//!
//! The wings, lowest first, are [`core`], [`nation`], [`sensing`], [`movement`], [`economy`], [`war`], [`settle`],
//! [`update`], [`clock`] and [`audit`]. Each imports from those before it, but for the circles that the layer test
//! names.

pub mod attacks;
pub mod audit;
pub mod clock;
pub mod core;
pub mod economy;
mod events;
mod game;
mod milestones;
pub mod movement;
pub mod nation;
pub mod sensing;
pub mod settle;
mod sighted;
pub mod update;
pub mod war;

pub use events::{Event, Visitor};
pub use game::{Cause, Game};
pub use milestones::Milestone;
