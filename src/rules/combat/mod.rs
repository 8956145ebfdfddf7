//! War: guns, ground combat, and what the winner takes.
//!
//! Every kind of ground combat forms two `side`s and hands them to `battle`, which fights and charges for it.
//! `attack`, `assault`, `paradrop`, `boarding` and `ship_boarding` add only what differs: who may join, at what price,
//! and what a win brings.
//! Every gun, whether it fires, answers or supports, goes through `gunnery`.

pub mod assault;
pub mod attack;
pub mod battle;
pub mod boarding;
pub mod conquest;
pub mod defense;
pub mod espionage;
mod events;
pub mod fire;
pub mod gunnery;
pub mod occupation;
pub mod paradrop;
pub mod raid;
mod reserves;
pub mod scouting;
pub mod ship_boarding;
mod side;
mod strength;
pub mod support;
pub mod torpedo;

pub use events::CombatEvent;
pub use strength::{attack_value, defense_level, sector_strength};
