//! War: guns, ground combat, torpedoes, planes, missiles, nukes, satellites and missions.
//!
//! Every kind of ground combat forms two `side`s and hands them to `battle`, which fights and charges for it. `attack`,
//! `assault`, `paradrop`, `boarding` and `ship_boarding` add only what differs: who may join, at what price, and what a
//! win brings. Every gun, whether it fires, answers or supports, goes through `gunnery`.

pub mod air;
mod events;
pub mod fire;
pub mod ground;
pub mod gunnery;
pub mod missiles;
pub mod missions;
pub mod naval;
pub mod nukes;
pub mod space;

pub use events::WarEvent;
