//! War on land.

pub mod anti;
pub mod attack;
pub mod battle;
pub mod boarding;
pub mod conquest;
pub mod defense;
pub mod occupation;
pub mod paradrop;
mod reserves;
pub mod sabotage;
pub mod side;
pub mod strength;
pub mod support;
