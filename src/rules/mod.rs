//! What happens in a game. Rules are plain synchronous code: they take ids, change the world,
//! and report through typed results and [`Event`]s. The words are somebody else's job.

pub mod advice;
pub mod air;
#[allow(dead_code)]
pub mod audit;
pub mod bridges;
pub mod btu;
pub mod calendar;
pub mod combat;
pub mod convoy;
pub mod countries;
pub mod damage;
pub mod divine;
mod events;
mod game;
pub mod handover;
pub mod levels;
pub mod logistics;
pub mod lookout;
pub mod lost;
pub mod mail;
pub mod march;
pub mod market;
pub mod math;
pub mod mines;
pub mod missiles;
pub mod missions;
pub mod news;
pub mod nukes;
pub mod orders;
pub mod party;
pub mod paths;
pub mod politics;
pub mod power;
pub mod radar;
pub mod relations;
pub mod retreat;
pub mod sea;
pub mod sectors;
pub mod settle;
pub mod sight;
pub mod space;
pub mod start;
pub mod supply;
pub mod time;
pub mod timetable;
pub mod trip;
pub mod units;
pub mod update;
pub mod weather;
pub mod worldgen;

pub use events::Event;
pub use game::{Cause, Game};
