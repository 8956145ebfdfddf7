//! War at sea: landings, boarding and torpedoes.

pub mod assault;
pub mod raid;
pub mod ship_boarding;
pub mod torpedo;
